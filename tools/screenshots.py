"""Renders every page in both themes, at the smallest size and a large one, with a long name.

python -m tools.screenshots FOLDER      all of them, into FOLDER
python -m tools.screenshots FOLDER --language de --size 640x480 --theme dark
"""

import argparse
import itertools
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QRadioButton

from rps_gui.controller import Controller
from rps_gui.game import ladder
from rps_gui.game.match import Setup
from rps_gui.game.moves import Move
from rps_gui.game.rules import FirstTo, Series
from rps_gui.game.strangers.habits import REPLIES
from rps_gui.opponents import CATALOGUE
from rps_gui.system.folders import SAVE_NAME
from rps_gui.ui import app
from rps_gui.ui.language import _, languages
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from rps_gui.ui.match.game_page import GamePage
from rps_gui.ui.page import Place
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window
from tools import pseudo_language, sample_save

LONG_NAME = "Wolfeschlegelsteinhausenberger"
OTHERS = [("Stephanie", 2), ("Björn", 120), ("John", 6), ("Mei", 214), ("Ann Lee", 34), ("Zoë", 0)]
_SIZES = [SMALLEST_WINDOW, QSize(2560, 1440)]
_THEMES = ["light", "dark"]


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
    QTest.qWait(10)
    while not window.controller.jobs.idle:
        QTest.qWait(10)
    for _turn in range(12):  # nested layouts adjust to each other one level a turn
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


def climb(window: Window, rungs: int) -> None:
    """Beat the lowest rungs, each a little more slowly than the last."""
    for number, rung in enumerate(ladder.RUNGS[:rungs]):
        window.controller.matches.start(rung.setup)
        play(window, "T" * (4 + 8 * number % 26) + "W" * 10)


def empty_pages(window: Window) -> Iterator[str]:
    for place in (
        Place.MENU,
        Place.LOAD_GAME,
        Place.HIGH_SCORES,
        Place.FRIENDS,
        Place.BACKUPS,
        Place.NEW_GAME,
    ):
        window.go(place)
        yield f"empty-{place.name}"
    window.controller.players.create(LONG_NAME)
    window.go(Place.SETUP)
    yield "empty-setup"
    window.go(Place.LADDER)
    yield "empty-ladder"
    window.controller.matches.start(Setup())
    yield "empty-game"
    for place in (Place.PLAYER, Place.STATS):
        window.go(place)
        yield f"empty-{place.name}"


def filled_pages(window: Window) -> Iterator[str]:
    controller, name = window.controller, window.controller.players.name
    for place in (Place.MENU, Place.LOAD_GAME, Place.HIGH_SCORES, Place.SETTINGS):
        window.go(place)
        yield place.name
    window.go(Place.NEW_GAME)
    field = window.page.findChildren(QLineEdit)[0]
    field.setText("john")
    window.page.confirm()
    yield "name-taken"

    controller.players.load(name)
    controller.matches.start(Setup("mind-reader", FirstTo(5)))
    play(window, "WLTLWWW")
    yield "game"
    for place in (Place.PLAYER, Place.PAST_MATCHES, Place.STATS):
        window.go(place)
        yield place.name
    yield from _scrolled(window, "stats")
    window.go(Place.HELP)
    yield "help"
    yield from _scrolled(window, "help")
    controller.matches.start(Setup("predictable", Series(1000), 42))
    play(window, "WLT" * 50 + "L")
    yield "game-series"
    window.go(Place.SETUP)
    yield "setup"
    controller.matches.start(Setup("habit", FirstTo(5)))
    play(window, "WLTLWWTTLW" + "W")
    window.go(Place.RESULT)
    yield "summary"
    window.go(Place.REVIEW, 1)
    yield "past-match"

    yield from _ladder_pages(window)
    yield from stranger_pages(window)
    yield from _two_player_pages(window)
    yield from _cup_pages(window)

    window.go(Place.LOAD_GAME)
    controller.deleting.delete(controller.players.find_or_add("John"))
    yield "deleted"
    window.go(Place.BACKUPS)
    yield "backups"
    (controller.folder / SAVE_NAME).write_bytes(b"")
    window.go(Place.MENU)
    yield "recovery"


def _ladder_pages(window: Window) -> Iterator[str]:
    climb(window, 3)
    window.go(Place.RESULT)
    yield "summary-ladder"
    window.go(Place.LADDER)
    yield "ladder"
    window.controller.matches.start(ladder.Rung("grudge").setup)
    play(window, "LTWLLTWWWWWWLW")
    click(window, _("Hint"))
    yield "game-ladder"
    window.go(Place.MENU)
    yield "menu-ladder"
    window.go(Place.HIGH_SCORES)
    yield "ladder-board"
    window.controller.matches.start(ladder.RUNGS[-1].setup)
    play(window, "WLTWWW")
    yield "game-notebook"
    play(window, "WWWW")
    yield "game-mist"
    play(window, "WWW")
    window.go(Place.RESULT)
    yield "ending"


def stranger_pages(window: Window) -> Iterator[str]:
    strangers = window.controller.strangers
    window.go(Place.STRANGERS)
    yield "strangers-new"
    strangers.meet(204816)
    play(window, "T")
    habit = strangers.puzzle().habit
    strangers.answer(habit._replace(triggered=REPLIES[0]))
    play(window, "LWWTLWW")
    yield "game-stranger"
    window.go(Place.NAME_IT)
    choices = window.page.findChildren(QRadioButton)
    choices[4].setChecked(True)
    choices[15].setChecked(True)
    choices[15].setFocus()
    yield "name-it"
    strangers.meet(strangers.today())
    play(window, "TLWWLTWW")
    strangers.answer(strangers.puzzle().habit)
    window.go(Place.RESULT)
    yield "summary-stranger"
    strangers.meet(314159)
    play(window, "WTWWL" * 4)
    window.go(Place.NAME_IT)
    yield "name-it-hard"
    window.go(Place.STRANGERS)
    yield "strangers"


def _two_player_pages(window: Window) -> Iterator[str]:
    controller = window.controller
    left, right = (
        controller.players.find_or_add(name) for name in (controller.players.name, "Björn")
    )
    controller.matches.start_two(left, right, Setup.for_two(FirstTo(5)))
    for moves in ((0, 2), (1, 2), (1, 1), (0, 1), (2, 1), (2, 0)):
        for side, move in enumerate(moves):
            controller.playing.pick(Move(move), side)
    yield "game-two"
    controller.playing.pick(Move.ROCK, 0)
    yield "game-two-ready"
    assert isinstance(window.page, GamePage)
    window.page.two.take_turns.click()
    yield "game-two-hand-over"
    window.page.two.hand_over.click()
    yield "game-two-turn"
    for _round in range(2):
        controller.playing.pick(Move.PAPER, 1)
        controller.playing.pick(Move.ROCK, 0)
    window.go(Place.RESULT)
    yield "summary-two"
    window.go(Place.FRIENDS)
    yield "two-players"


def _cup_pages(window: Window) -> Iterator[str]:
    controller = window.controller
    names = [controller.players.name, *(name for name, _rounds in OTHERS), "John 2"]
    company = [controller.players.find_or_add(name) for name in names]
    for size in (5, 8):
        controller.cups.draw(company[:size], 2)
        for _match in range(size // 2 - 1):
            play_in_cup(window)
        controller.cups.leave(company[1])
        controller.cups.open(controller.cups.shown().uid)
        yield f"cup-{size}"
    controller.cups.draw(company, 2)
    window.go(Place.FRIENDS)
    yield "friends"
    for _match in range(7):
        play_in_cup(window)
    window.go(Place.RESULT)
    yield "summary-cup"
    window.go(Place.CUP)
    yield "champion"
    window.go(Place.HIGH_SCORES)
    yield "friends-board"


def play_in_cup(window: Window) -> None:
    window.controller.cups.play_next()
    for moves in ((0, 2), (1, 2), (2, 1)):
        for side, move in enumerate(moves):
            window.controller.playing.pick(Move(move), side)


def _scrolled(window: Window, name: str) -> Iterator[str]:
    bar = window.page.scroller.verticalScrollBar()
    for number, _top in enumerate(range(0, bar.maximum(), bar.pageStep()), start=2):
        bar.setValue(bar.value() + bar.pageStep())
        yield f"{name}-{number}"


TOURS = ((empty_pages, None), (filled_pages, LONG_NAME))


def render_all(folder: Path, themes: list[str], sizes: list[QSize], language: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for theme, size, (tour, name) in itertools.product(themes, sizes, TOURS):
        with opened(theme, size, name, language) as window:
            for page in tour(window):
                settle(window)
                window.grab().save(str(folder / f"{size.width()}-{theme}-{page.lower()}.png"))


def _size(text: str) -> QSize:
    width, height = text.split("x")
    return QSize(int(width), int(height))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en", help="a code such as de, or pseudo")
    parser.add_argument("--size", type=_size, action="append", help="such as 640x480")
    parser.add_argument("--theme", choices=_THEMES, action="append")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.create_application()
    with pseudo_language.installed():
        codes = [language.code for language in languages.available()]
        if arguments.language not in codes:
            parser.error(f"the languages are {', '.join(codes)}")
        themes = arguments.theme or _THEMES
        render_all(arguments.folder, themes, arguments.size or _SIZES, arguments.language)
    QApplication.quit()


if __name__ == "__main__":
    main()
