"""Starts the window, and ends it cleanly however it is asked to."""

import os
import signal
import socket
import sys
from pathlib import Path

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.game import texts
from rps_gui.ui import diagnosis
from rps_gui.ui.sound import Speaker
from rps_gui.ui.theme import RESOURCES
from rps_gui.ui.window import Window

_APP_ID = "rps-gui"  # desktops match the window to the .desktop file of this name


def run(folder: Path) -> int:
    app = create_application()
    controller = Controller(folder)
    speaker = Speaker(RESOURCES / "sounds")
    window = Window(controller, speaker)
    sys.excepthook = lambda _kind, error, _traceback: controller.report_crash(error)
    app.aboutToQuit.connect(controller.close)  # unlike closeEvent, this comes on every way out
    app.aboutToQuit.connect(speaker.close)
    window.show()
    if app.platformName() == "xcb":
        window.activateWindow()  # on X with no window manager, nobody else would
    wake_up, waker = socket.socketpair()
    with wake_up, waker:
        _quit_on_signals(app, wake_up, waker)
        return app.exec()


def create_application() -> QApplication:
    _restore_library_path()
    QApplication.setApplicationName(_APP_ID)
    QApplication.setApplicationDisplayName(texts.TITLE)
    QApplication.setDesktopFileName(_APP_ID)
    with diagnosis.explaining_failure():
        app = QApplication([_APP_ID, "-style", "fusion"])
    app.setWindowIcon(QIcon(str(RESOURCES / "art" / "icon.svg")))
    return app


def _quit_on_signals(app: QApplication, wake_up: socket.socket, waker: socket.socket) -> None:
    # Python runs signal handlers only while Python code runs, and an idle Qt loop runs none.
    # So the signal is written to a socket that Qt is watching.
    waker.setblocking(False)
    signal.set_wakeup_fd(waker.fileno())
    notifier = QSocketNotifier(wake_up.fileno(), QSocketNotifier.Type.Read, app)
    notifier.activated.connect(lambda: wake_up.recv(64))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.quit))


def _restore_library_path() -> None:
    """A bundle points this at its own libraries. The file manager that we open needs its own."""
    if getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
