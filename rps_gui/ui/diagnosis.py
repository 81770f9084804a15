"""Says why the window cannot start, also when Qt itself cannot be loaded."""

import ctypes
import re
import sys

from rps_gui.game.words.texts import TITLE

_ERROR_ICON = 0x10  # This is the flag that gives a message box on Windows its red cross.


def tell(sentence: str) -> None:
    """Say it without Qt. After a double-click on Windows there is no terminal to print to."""
    print(sentence, file=sys.stderr, flush=True)
    if sys.platform == "win32" and sys.__stderr__ is None:
        ctypes.windll.user32.MessageBoxW(None, sentence, TITLE, _ERROR_ICON)


def explain_import_error(error: ImportError) -> str:
    if getattr(sys, "frozen", False):  # This is the download, which brings its own PySide6.
        return missing_library(str(error)) or incomplete_download(str(error))
    return missing_library(str(error)) or (
        f"The window needs PySide6-Essentials, which cannot be loaded ({error}); "
        "`python3 tools/run.py play` installs it."
    )


def missing_library(loader_error: str) -> str | None:
    found = re.search(r"(lib[\w.+-]+?)\.so\.(\d+): ", loader_error)
    if found is None:
        return None
    name = found[1].lower()
    version = found[2]
    if name in ("libglib-2.0", "libgthread-2.0", "libgobject-2.0", "libgio-2.0"):
        package = "libglib2.0-0"
    else:  # This is how Debian names a library's package.
        package = f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}"
    return (
        f"The window needs the system library {found[1]}.so.{version}; "
        f"on Debian or Ubuntu, install it with: sudo apt-get install {package}"
    )


def incomplete_download(detail: str) -> str:
    return (
        "The game cannot start, because one of its files is missing or damaged. Unpack the whole "
        "download again into a new folder, and keep its files together. If that does not help, "
        "see whether a virus scanner has removed one. Your saved games are not affected.\n\n"
        f"Details: {detail}"
    )
