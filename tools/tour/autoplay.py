"""Opens the window on a made-up save, and plays in it for the other tools and the tests."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from rps_gui.controller import Controller
from rps_gui.game.ladder import rungs
from rps_gui.game.moves import Move
from rps_gui.opponents import CATALOGUE
from rps_gui.system.folders import SAVE_NAME
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window
from tools.tour import sample_save

OTHERS = [("Stephanie", 2), ("Björn", 120), ("John", 6), ("Mei", 214), ("Ann Lee", 34), ("Zoë", 0)]


@contextmanager
def opened(theme: str, size: QSize, name: str | None, language: str = "en") -> Iterator[Window]:
    """A window on a made-up save whose last player is `name`, or on no save at all."""
    with tempfile.TemporaryDirectory(prefix="rps-") as folder:
        if name:
            sample_save.build(Path(folder) / SAVE_NAME, [(name, 320), *OTHERS])
        with closing(Controller(Path(folder), CATALOGUE, seeds=lambda: 7)) as controller:
            controller.preferences.change(theme=theme, sound=False, animation="instant")
            controller.preferences.change(language=language)
            window = Window(controller, Speaker(RESOURCES / "sounds"))
            window.resize(size)
            window.show()
            window.activateWindow()
            settle(window)
            yield window
            window.close()
            window.deleteLater()


def settle(window: Window) -> None:
    """Wait until every job is done, and the page is laid out."""
    QTest.qWait(10)
    while not window.controller.jobs.idle:
        QTest.qWait(10)
    for _turn in range(12):  # Nested layouts adjust to each other by one level in each turn.
        QApplication.processEvents()


def sealed_move(window: Window) -> Move:
    """The computer's coming move, which no page can see."""
    move = window.controller.playing.table.right.move
    assert move is not None
    return move


def play(window: Window, outcomes: str) -> None:
    """Play rounds that end as given, in W, T and L, by peeking at the computer's move."""
    playing = window.controller.playing
    for outcome in outcomes:
        playing.pick(sealed_move(window).shifted("TWL".index(outcome)))


def click(window: Window, label: str) -> None:
    buttons = window.page.findChildren(QPushButton)
    next(it for it in buttons if it.text() == label and not it.isHidden()).click()


def climb(window: Window, count: int) -> None:
    """Beat the lowest rungs, each a little more slowly than the last."""
    for number, rung in enumerate(rungs.RUNGS[:count]):
        window.controller.matches.start(rung.setup)
        play(window, "T" * (4 + 8 * number % 26) + "W" * 10)


def play_in_cup(window: Window) -> None:
    window.controller.cups.play_next()
    for moves in ((0, 2), (1, 2), (2, 1)):
        for side, move in enumerate(moves):
            window.controller.playing.pick(Move(move), side)
