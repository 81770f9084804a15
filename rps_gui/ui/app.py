"""Starts the window, and ends it cleanly however it is asked to."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.game.computer.opponent import Catalogue
from rps_gui.ui.qt_failure import explaining_failure
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window

_APP_ID = "rps-gui"  # Desktops match the window to the .desktop file of this name.


def run(folder: Path, catalogue: Catalogue) -> int:
    app = create_application()
    controller = Controller(folder, catalogue)
    speaker = Speaker(RESOURCES / "sounds")
    window = Window(controller, speaker)
    sys.excepthook = lambda _kind, error, _traceback: controller.report_crash(error)
    # Unlike closeEvent, this signal comes on every way out.
    app.aboutToQuit.connect(window.placement.remember)
    app.aboutToQuit.connect(controller.close)
    app.aboutToQuit.connect(speaker.close)
    quit_on_signals(app)
    window.show()
    if app.platformName() == "xcb":
        window.activateWindow()  # On X with no window manager, nothing else would do it.
    return app.exec()


def create_application() -> QApplication:
    QApplication.setApplicationName(_APP_ID)
    QApplication.setDesktopFileName(_APP_ID)
    with explaining_failure(), reaching_fcitx():
        app = QApplication([_APP_ID, "-style", "fusion"])
    app.setCursorFlashTime(0)  # A blinking text cursor would keep waking an idle window.
    # The game brings its own icons, and a search through the desktop's would hold up the calendar.
    QIcon.setThemeSearchPaths([str(RESOURCES / "art")])
    return app


def quit_on_signals(app: QCoreApplication) -> None:
    """Let Ctrl+C, SIGTERM and the closing of its terminal end the game as cleanly as Exit does."""
    # Python runs signal handlers only while Python code runs, and an idle Qt loop runs none.
    # So the signal is written to a socket that Qt is watching.
    wake_up, waker = socket.socketpair()
    waker.setblocking(False)
    signal.set_wakeup_fd(waker.fileno())
    notifier = QSocketNotifier(wake_up.fileno(), QSocketNotifier.Type.Read, app)
    notifier.activated.connect(lambda: wake_up.recv(64))
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP"):  # Windows has no SIGHUP.
            signal.signal(number, lambda *_: QTimer.singleShot(0, app.quit))

    def close_sockets() -> None:
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        wake_up.close()
        waker.close()

    app.aboutToQuit.connect(close_sockets)


@contextmanager
def reaching_fcitx() -> Iterator[None]:
    """Let fcitx5 type Chinese, Japanese or Korean. Make the QApplication inside this block.

    PySide6 has no plugin for fcitx5, but one for IBus, whose portal fcitx5 also answers.
    """
    changes = {}
    module = os.environ.get("QT_IM_MODULE", "")
    # With no module named, Wayland brings the input method by itself.
    on_x11 = "WAYLAND_DISPLAY" not in os.environ
    if "fcitx" in module or (not module and on_x11 and "fcitx" in os.environ.get("XMODIFIERS", "")):
        changes = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:  # The file manager that the game opens must get the player's own settings.
        for name in changes:
            del os.environ[name]
        os.environ.update(before)
