"""Gathers the licences of everything in the bundle into one file.

They come from the installed packages, Debian's copyright files and resources/licences/, where
ICU's and Microsoft's texts are from the conda-forge packages `icu` and `vc14_runtime`.

Run as a program, it checks that the copied notices are those of the installed Qt and Python.
"""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import qVersion

from rps_gui.game.words.texts import TITLE
from tools.bundle import ROOT, WINDOWS, Entry

TEXTS = ROOT / "resources" / "licences"  # those that no installed package brings
_PACKAGES = ("platformdirs", "miniaudio", "cffi", "pycparser", "chardet", "pyinstaller")
# Debian's notices point to the longer licences instead of quoting them.
_COMMON_LICENCE = r"/usr/share/common-licenses/[\w.-]*\w"

Notice = tuple[str, Path]  # a heading, and the file that holds the text


def write(folder: Path, files: list[Entry]) -> Path:
    notices = [
        (TITLE, ROOT / "LICENSE"),
        (f"Qt, PySide6 and Shiboken6 {metadata.version('shiboken6')}", TEXTS / "Qt.txt"),
        ("GNU Lesser General Public License 3", TEXTS / "LGPL-3.0.txt"),
        ("GNU General Public License 3", TEXTS / "GPL-3.0.txt"),
        ("ICU, which Qt includes on Linux", TEXTS / "ICU.txt"),
        ("Code of other authors inside Qt", TEXTS / "inside-Qt.txt"),
        _of_python(),
        ("Code of other authors inside Python", TEXTS / "inside-Python.txt"),
        *_of_packages(),
        *_of_system_libraries(files),
    ]
    if WINDOWS:
        notices.append(("Microsoft's C and C++ runtime", TEXTS / "Microsoft.txt"))
        notices.append(("Microsoft's terms", TEXTS / "Microsoft-runtime.txt"))
        notices.append(("Python's conditions for that runtime", TEXTS / "Microsoft-conditions.txt"))
    rule = "=" * 80
    parts = [f"{rule}\n{name}\n{rule}\n\n{text.read_text('utf-8')}\n" for name, text in notices]
    path = folder / "LICENCES.txt"
    path.write_text("\n".join(parts), encoding="utf-8")
    return path


def check_versions() -> None:
    origins = {
        "inside-Qt.txt": f"qtbase-everywhere-src-{qVersion()}.",
        "inside-Python.txt": f"Python-{sysconfig.get_python_version()}.",
    }
    for name, origin in origins.items():
        if f"Copied from {origin}" not in (TEXTS / name).read_text(encoding="utf-8"):
            sys.exit(f"{name} is not copied from {origin} Renew it with copy_licences.py.")


def _of_python() -> Notice:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # the second is conda's
            if Path(folder, name).exists():
                return f"Python {platform.python_version()}", Path(folder, name)
    raise SystemExit(f"The Python in {sys.base_prefix} brings no licence text.")


def _of_packages() -> Iterator[Notice]:
    for name in _PACKAGES:
        package = metadata.distribution(name)
        texts = [file for file in package.files or [] if re.match("LICEN[CS]E|COPYING", file.name)]
        if not texts:
            raise SystemExit(f"The package {name} brings no licence text.")
        for text in texts:
            yield f"{name} {package.version}", Path(text.locate())


def _of_system_libraries(files: list[Entry]) -> Iterator[Notice]:
    """On Linux some libraries come from the machine that builds. Debian keeps a notice for each."""
    referred_to: set[Path] = set()
    for path, source, kind in sorted(files):
        if kind != "BINARY" or not re.match(r"(/usr)?/lib.*/lib[^/]+$", source):
            continue
        if text := _debian_notice(Path(source)):
            yield path, text
            referred_to.update(map(Path, re.findall(_COMMON_LICENCE, text.read_text("utf-8"))))
        else:
            print(f"No licence text was found for {path}; add it yourself.", file=sys.stderr)
    for text in sorted(referred_to):
        yield f"{text}, to which a notice above refers", text


def _debian_notice(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    text = Path("/usr/share/doc", package, "copyright")
    return text if text.exists() else None


if __name__ == "__main__":
    check_versions()
