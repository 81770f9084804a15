"""Tours through every page. Each step leaves a page on show, and yields a name for it."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLineEdit, QRadioButton

from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Setup
from rps_gui.game.moves import Move
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.game.strangers.habits import REPLIES
from rps_gui.system.folders import SAVE_NAME
from rps_gui.ui.game.game_page import GamePage
from rps_gui.ui.language import _
from rps_gui.ui.page import Place
from rps_gui.ui.window import Window
from tools.tour.autoplay import OTHERS, click, climb, play, play_in_cup

LONG_NAME = "Wolfeschlegelsteinhausenberger"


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
    controller = window.controller
    name = controller.players.name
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
    yield from _stranger_pages(window)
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
    window.controller.matches.start(rungs.Rung("grudge").setup)
    play(window, "LTWLLTWWWWWWLW")
    click(window, _("Hint"))
    yield "game-ladder"
    window.go(Place.MENU)
    yield "menu-ladder"
    window.go(Place.HIGH_SCORES)
    yield "ladder-board"
    window.controller.matches.start(rungs.RUNGS[-1].setup)
    play(window, "WLTWWW")
    yield "game-notebook"
    play(window, "WWWW")
    yield "game-mist"
    play(window, "WWW")
    window.go(Place.RESULT)
    yield "ending"


def _stranger_pages(window: Window) -> Iterator[str]:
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
    left = controller.players.find_or_add(controller.players.name)
    right = controller.players.find_or_add("Björn")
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


def _scrolled(window: Window, name: str) -> Iterator[str]:
    bar = window.page.scroller.verticalScrollBar()
    for number, _top in enumerate(range(0, bar.maximum(), bar.pageStep()), start=2):
        bar.setValue(bar.value() + bar.pageStep())
        yield f"{name}-{number}"


# Each tour comes with the name of its current player. With None, it starts without a save.
TOURS = ((empty_pages, None), (filled_pages, LONG_NAME))
