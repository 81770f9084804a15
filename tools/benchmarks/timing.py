"""What the window's benchmarks share: a window to drive, and a stopwatch."""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.opponents import CATALOGUE
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window
from tools.tour.autoplay import settle

Action = Callable[[], object]


@contextmanager
def opened(folder: Path) -> Iterator[Window]:
    with (
        closing(Controller(folder, CATALOGUE, seeds=lambda: 7)) as controller,
        closing(Speaker(RESOURCES / "sounds")) as speaker,
    ):
        controller.preferences.change(animation="instant")
        window = Window(controller, speaker)
        window.show()
        window.activateWindow()
        run_loop(1)
        settle(window)
        os.sync()  # Without this, the first commit would wait for the new copy and its backup.
        yield window
        window.close()


def timed(action: Action) -> float:
    """Milliseconds until the action is done, and what it changed is laid out and painted."""
    started = time.perf_counter()
    action()
    for _ in range(3):  # A layout asks for the next, and the last for a paint.
        QApplication.processEvents()
    return (time.perf_counter() - started) * 1000


def press(window: Window, key: Qt.Key) -> float:
    return timed(partial(QTest.keyClick, window.windowHandle(), key))


def run_loop(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def spread(times: list[float]) -> str:
    """The median and the 99th percentile."""
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    return f"{percentiles[49]:.1f} / {percentiles[98]:.1f} ms"
