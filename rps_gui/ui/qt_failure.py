"""Catches Qt giving up. Left alone, it aborts and blames libxcb-cursor0, whatever the cause."""

import ctypes
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

from rps_gui.ui.diagnosis import incomplete_download, missing_library, tell


@contextmanager
def explaining_failure() -> Iterator[None]:
    """If Qt gives up inside this block, print the real cause and exit with status 1."""
    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message)
        # On Windows, Qt would show a box of its own before it gives up.
        hopeless = sys.platform == "win32" and 'platform plugin "windows"' in message
        if kind is QtMsgType.QtFatalMsg or hopeless:
            tell(_cause(said[0]))
            os._exit(1)  # Qt would abort as soon as this returns.

    previous = qInstallMessageHandler(listen)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
    for message in said:
        print(message, file=sys.stderr)


def _cause(first_message: str) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if getattr(sys, "frozen", False) and sys.platform != "linux" and not platform:
        return incomplete_download(first_message)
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
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    for plugin in plugins.glob(f"libq{platform}*.so"):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return missing_library(str(error)) or f"The window cannot open: {error}"
    return None
