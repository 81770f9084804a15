"""Starts the window, and ends it cleanly however it is asked to."""

import gc
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.game.opponent import Catalogue
from rps_gui.ui.keyboard.input_method import reaching_fcitx
from rps_gui.ui.qt_failure import explaining_failure
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window

_APP_ID = "rps-gui"  # desktops match the window to the .desktop file of this name


def run(folder: Path, catalogue: Catalogue) -> int:
    app = create_application()
    controller = Controller(folder, catalogue)
    speaker = Speaker(RESOURCES / "sounds")
    window = Window(controller, speaker)
    sys.excepthook = lambda _kind, error, _traceback: controller.report_crash(error)
    app.aboutToQuit.connect(controller.close)  # unlike closeEvent, this comes on every way out
    app.aboutToQuit.connect(speaker.close)
    window.first_frame.connect(lambda: _finish_starting(app))
    window.show()
    if app.platformName() == "xcb":
        window.activateWindow()  # on X with no window manager, nobody else would
    return app.exec()


def _finish_starting(app: QApplication) -> None:
    from rps_gui.ui.shutdown import quit_on_signals  # here, as sockets take 8 ms to load

    quit_on_signals(app)
    gc.collect()
    gc.freeze()  # later collections skip what start-up made
    gc.enable()  # cli.py has paused them


def create_application() -> QApplication:
    QApplication.setApplicationName(_APP_ID)
    QApplication.setDesktopFileName(_APP_ID)
    with explaining_failure(), reaching_fcitx():
        app = QApplication([_APP_ID, "-style", "fusion"])
    app.setCursorFlashTime(0)  # a blinking text cursor would keep waking an idle window
    return app
