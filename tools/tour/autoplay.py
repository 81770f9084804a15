"""Opens the window on a made-up save, and plays in it for the other tools and the tests."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from rps_gui.controller import Controller
from rps_gui.game.moves import Move
from rps_gui.opponents import CATALOGUE
from rps_gui.system.files import SAVE_NAME
from rps_gui.ui.page import PageId, Visit
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window
from tools.tour import sample_save

LONG_NAME = "Wolfeschlegelsteinhausenberger"
OTHERS = [("Stephanie", 2), ("Björn", 120), ("John", 6), ("Mei", 214), ("Ann Lee", 34), ("Zoë", 0)]


@contextmanager
def opened(theme: str, size: QSize, is_empty: bool, language: str = "en") -> Iterator[Window]:
    """A window on a made-up save whose last player has a long name, or on no save at all."""
    with tempfile.TemporaryDirectory(prefix="rps-") as folder:
        if not is_empty:
            sample_save.build(Path(folder) / SAVE_NAME, [(LONG_NAME, 320), *OTHERS])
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
    running = window.controller.playing.running
    assert running and running.right.move is not None
    return running.right.move


def play(window: Window, outcomes: str) -> None:
    """Play rounds that end as given, in W, T and L, by peeking at the computer's move."""
    playing = window.controller.playing
    for outcome in outcomes:
        playing.pick(sealed_move(window).shifted("TWL".index(outcome)))


def play_two(window: Window, outcomes: str) -> None:
    """Like `play`, between two people. The outcomes are the left one's."""
    for number, outcome in enumerate(outcomes):
        move = Move(number % 3)
        window.controller.playing.pick(move.shifted("TWL".index(outcome)), 0)
        window.controller.playing.pick(move, 1)


def play_in_cup(window: Window) -> None:
    """Play the next match of a cup in which two wins are needed."""
    cup = window.controller.saved_cups.latest()
    assert cup
    window.controller.cups.play_next(cup.uid)
    play_two(window, "WLW")


def go(window: Window, page: PageId) -> None:
    window.go(Visit(page))


def click(window: Window, label: str) -> None:
    buttons = window.page.findChildren(QAbstractButton)
    next(it for it in buttons if it.text() == label and it.isVisibleTo(window)).click()


def type_in(window: Window, text: str) -> None:
    """Type into the page's first field, and press Enter."""
    window.page.findChildren(QLineEdit)[0].setText(text)
    window.page.confirm()
