"""Says why Qt cannot start. Left alone, Qt aborts and blames libxcb-cursor0, whatever the cause."""

import ctypes
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rps_gui.game.texts import TITLE

_ERROR_ICON = 0x10  # of a message box on Windows


def tell(sentence: str) -> None:
    """Say it without Qt. After a double-click on Windows there is no terminal to print to."""
    print(sentence, file=sys.stderr, flush=True)
    if sys.platform == "win32" and sys.__stderr__ is None:
        ctypes.windll.user32.MessageBoxW(None, sentence, TITLE, _ERROR_ICON)


def explain_import_error(error: ImportError) -> str:
    if getattr(sys, "frozen", False):  # the download, which brings its own PySide6
        return missing_library(str(error)) or _incomplete_download(str(error))
    return missing_library(str(error)) or (
        f"The window needs PySide6-Essentials, which cannot be loaded ({error}); "
        "`python3 tools/run.py play` installs it."
    )


def missing_library(loader_error: str) -> str | None:
    found = re.search(r"(lib[\w.+-]+?)\.so\.(\d+): ", loader_error)
    if found is None:
        return None
    name, version = found[1].lower(), found[2]
    if name in ("libglib-2.0", "libgthread-2.0", "libgobject-2.0", "libgio-2.0"):
        package = "libglib2.0-0"
    else:  # Debian's rule for naming a library's package
        package = f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}"
    return (
        f"The window needs the system library {found[1]}.so.{version}; "
        f"on Debian or Ubuntu, install it with: sudo apt-get install {package}"
    )


@contextmanager
def explaining_failure() -> Iterator[None]:
    """If Qt gives up inside this block, print the real cause and exit with status 1."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message)
        # On Windows, Qt would show a box of its own before it gives up.
        hopeless = sys.platform == "win32" and 'platform plugin "windows"' in message
        if kind is QtMsgType.QtFatalMsg or hopeless:
            tell(_cause(said[0]))
            os._exit(1)  # Qt would abort as soon as this returns

    previous = qInstallMessageHandler(listen)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
    for message in said:
        print(message, file=sys.stderr)


def _incomplete_download(detail: str) -> str:
    return (
        "The game cannot start, because one of its files is missing or damaged. Unpack the whole "
        "download again into a new folder, and keep its files together. If that does not help, "
        "see whether a virus scanner has removed one. Your saved games are not affected.\n\n"
        f"Details: {detail}"
    )


def _cause(first_message: str) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if getattr(sys, "frozen", False) and sys.platform != "linux" and not platform:
        return _incomplete_download(first_message)
    if sys.platform != "linux" or not re.match(r"$|xcb|wayland", platform):
        return f"The window cannot open: {first_message.splitlines()[0]}"
    displays = {"xcb": os.environ.get("DISPLAY"), "wayland": os.environ.get("WAYLAND_DISPLAY")}
    tried = {name: display for name, display in displays.items() if display}
    if not tried:
        return (
            "The window needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set; "
            "the command `classic` plays in the terminal."
        )
    for name in tried:
        if problem := _plugin_problem(name):
            return problem
    return f"The window cannot connect to the display {' or '.join(tried.values())}."


def _plugin_problem(platform: str) -> str | None:
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    for plugin in plugins.glob(f"libq{platform}*.so"):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return missing_library(str(error)) or f"The window cannot open: {error}"
    return None
