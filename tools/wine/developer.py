"""A Windows machine with Python, on which tools/run.py tests and builds the game."""

import shutil
import subprocess

from tools.wine import ROOT, SOURCE, downloads
from tools.wine.prefix import Prefix


def test(display: str, arguments: list[str]) -> None:
    prefix = _prepare(display)
    with prefix.running():
        _python(prefix, "tools/run.py", "test", "--timeout=600", "-rf", "--tb=short", *arguments)


def build(display: str) -> None:
    prefix = _prepare(display)
    shutil.rmtree(SOURCE / "dist", ignore_errors=True)
    with prefix.running():
        _python(prefix, "tools/run.py", "build")
        prefix.run(SOURCE / ".venv/Scripts/python.exe", "-m", "tools.bundle.check", folder=SOURCE)
    (ROOT / "dist").mkdir(exist_ok=True)
    for file in SOURCE.glob("dist/*.zip*"):
        print(f"Copied to {shutil.copy(file, ROOT / 'dist')}.")


def _prepare(display: str) -> Prefix:
    downloads.fetch_python()
    downloads.fetch_wheels()
    _copy_source()
    prefix = Prefix("developer", display)
    prefix.environment |= {  # drive Z is the whole Linux machine
        "WINEPATH": f"Z:{downloads.PYTHON}/Library/bin",  # for sqlite3.dll and its like
        "PIP_FIND_LINKS": f"Z:{downloads.WHEELS}",
        "PIP_NO_INDEX": "1",
        "PIP_QUIET": "1",
        "PIP_COMPILE": "0",
    }
    return prefix


def _python(prefix: Prefix, *arguments: str) -> None:
    prefix.run(downloads.PYTHON / "python.exe", *arguments, folder=SOURCE)


def _copy_source() -> None:
    """The files as they are now, committed or not. Only .venv and dist stay from the last run."""
    for old in SOURCE.glob("*"):
        if old.is_file():
            old.unlink()
        elif old.name not in (".venv", "dist"):
            shutil.rmtree(old)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, SOURCE / name)
