"""The name and version that Windows shows in a program's properties and in Task Manager."""

from pathlib import Path

from rps_gui.game.words.texts import TITLE
from rps_gui.version import VERSION
from tools.bundle import ROOT

# PyInstaller reads this form. 0409 and 04B0 stand for US English and Unicode.
_TEMPLATE = """VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [{strings}])]),
        VarFileInfo([VarStruct("Translation", [0x0409, 0x04B0])]),
    ],
)"""


def write(folder: Path, program: str) -> Path:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    facts = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": next(line for line in licence if line.startswith("Copyright")),
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct({name!r}, {text!r})" for name, text in facts.items())
    major, minor, patch = map(int, VERSION.split("."))
    text = _TEMPLATE.format(numbers=(major, minor, patch, 0), strings=strings)
    path = folder / f"{program}-version.txt"
    path.write_text(text, encoding="utf-8")
    return path
