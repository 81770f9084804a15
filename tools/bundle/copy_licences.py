"""Copies the licences that Qt and Python keep only in their source code to resources/licences/.

usage: .venv/bin/python -m tools.bundle.copy_licences QTBASE QTSVG PYTHON [PYTHON ...]

Each argument is a folder of unpacked source code, under the name that its archive gives it.
Name each Python that a download is built with.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from tools.bundle.licences import TEXTS

# The modules of Qt that the download holds. Wayland's protocols are filed under its compositor.
_MODULES = {"qtcore", "qtdbus", "qtgui", "qtsvg", "qtwaylandcompositor", "qtwidgets"}
_PYTHONS_HEADING = "Licenses and Acknowledgements for Incorporated Software"
# The code behind hashlib, and the file that has its notice. Each Python has one of the two.
_NOT_IN_PYTHONS_MANUAL = {
    "HACL*": "Modules/_hacl/Hacl_Hash_SHA2.c",
    "tiny_sha3": "Modules/_sha3/LICENSE",
}

Part = dict[str, Any]  # one entry of a qt_attribution.json


def main(qtbase: Path, qtsvg: Path, *pythons: Path) -> None:
    _write("inside-Qt.txt", f"{inside_qt(qtbase)}\n\n{inside_qt(qtsvg)}")
    _write("inside-Python.txt", inside_pythons(pythons))
    _write("Microsoft-conditions.txt", _read(pythons[-1] / "PC" / "crtlicense.txt"))


def inside_qt(source: Path) -> str:
    """Each licence text once, under the names and copyrights of all the parts that use it."""
    users: dict[str, list[str]] = {}
    for file in sorted(source.glob("src/**/qt_attribution.json")):
        for part in _as_list(json.loads(_read(file), strict=False)):
            if part["QDocModule"] in _MODULES and not part["Id"].startswith("android"):
                text = _licence(part, file.parent, source)
                users.setdefault(text, []).append(_credit(part, file.parent))
    sections = ["\n\n".join(["-" * 80, *credits, text]) for text, credits in users.items()]
    return "\n\n".join([f"Copied from {source.name}.", *sections])


def inside_pythons(sources: tuple[Path, ...]) -> str:
    """A section that several versions of Python share is given once."""
    origins = [f"Copied from {source.name}." for source in sources]
    sections = [section for source in sources for section in _sections_of_python(source)]
    return "\n\n".join(dict.fromkeys(origins + sections))


def _sections_of_python(source: Path) -> list[str]:
    manual = _read(source / "Doc" / "license.rst")
    chapter = manual[manual.index(_PYTHONS_HEADING) :]
    sections = re.split(r"\n+(?=\w.*\n-{4,}\n)", chapter)  # A heading is underlined with dashes.
    for name, path in _NOT_IN_PYTHONS_MANUAL.items():
        if (source / path).exists():
            notice = _read(source / path).partition("*/")[0]  # In C code, it is the first comment.
            sections.append(f"{name}\n{'-' * len(name)}\n\n{notice.rstrip()}")
    return sections


def _credit(part: Part, folder: Path) -> str:
    if "CopyrightFile" in part:
        owners = [_read(folder / part["CopyrightFile"])]
    else:
        owners = _as_list(part["Copyright"])
    return "\n".join([f"{part['Name']} ({part['LicenseId']})", *owners])


def _licence(part: Part, folder: Path, source: Path) -> str:
    """A part either has licence files of its own, or names standard ones."""
    if own := part.get("LicenseFile") or part.get("LicenseFiles"):
        files = [folder / name for name in _as_list(own)]
    else:
        names = re.split(" AND | OR ", part["LicenseId"])
        files = [source / "LICENSES" / f"{name}.txt" for name in names]
    return "\n\n".join(map(_read, files))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip("\n")


def _write(name: str, text: str) -> None:
    (TEXTS / name).write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*(Path(word).resolve() for word in sys.argv[1:]))
