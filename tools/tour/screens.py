"""Every screen that the game can show, for screenshots and for the tests of fit and access.

A screen is a function that brings a newly opened window to it. The window's save has some players
in it, unless the function's name begins with `empty`. Each page has a screen whose name begins with
the page's own.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox

from rps_gui.game.match import PERSON, Mode, Setup
from rps_gui.game.moves import Move
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.system.files import SAVE_NAME
from rps_gui.ui.language import _
from rps_gui.ui.page import LOAD_GAME, NEW_GAME, PageId, Visit
from rps_gui.ui.window import Window
from tools.tour import ladder_screens, stranger_screens
from tools.tour.autoplay import LONG_NAME, click, go, play, play_in_cup, play_two, settle, type_in

Screen = Callable[[Window], None]


def empty_stats(window: Window) -> None:
    window.controller.roster.create(LONG_NAME)
    go(window, PageId.STATS)


def empty_game(window: Window) -> None:
    window.controller.roster.create(LONG_NAME)
    window.controller.playing.start(Setup())


def name_taken(window: Window) -> None:
    window.go(NEW_GAME)
    type_in(window, "john")


def deleted(window: Window) -> None:
    window.go(LOAD_GAME)
    window.controller.roster.delete(window.controller.saved_players.listed()[1])


def offered_back(window: Window) -> None:
    deleted(window)
    window.go(NEW_GAME)
    type_in(window, "ann lee")


def delete_for_good(window: Window) -> None:
    deleted(window)
    click(window, _("Recently Deleted"))
    click(window, _("Delete For Good"))


def game(window: Window) -> None:
    window.controller.playing.start(Setup("mind-reader", FirstTo(5)))
    play(window, "WLTLWWW")


def game_series(window: Window) -> None:
    window.controller.playing.start(Setup("predictable", Series(1000), 42))
    play(window, "WLT" * 9 + "L")


def classic_unfinished(window: Window) -> None:
    game_series(window)
    go(window, PageId.CLASSIC)


def menu_unfinished(window: Window) -> None:
    game(window)
    go(window, PageId.MENU)


def help_with_seals(window: Window) -> None:
    game(window)
    go(window, PageId.HELP)


def result(window: Window) -> None:
    window.controller.playing.start(Setup("mind-reader", Series(12)))
    for _round in range(12):
        window.controller.playing.pick(Move.ROCK)
    go(window, PageId.RESULT)


def past_match(window: Window) -> None:
    window.go(Visit(PageId.RESULT, past_match=1))


def game_two(window: Window) -> None:
    people = window.controller.saved_players.listed(most=2)
    window.controller.playing.start(Setup(PERSON, FirstTo(3), mode=Mode.FRIENDS), *people)
    play_two(window, "WLTW")
    window.controller.playing.pick(Move.ROCK, 0)


def friends_pair(window: Window) -> None:
    game_two(window)
    go(window, PageId.FRIENDS)


def result_two(window: Window) -> None:
    game_two(window)
    play_two(window, "LL")
    go(window, PageId.RESULT)


def friends_offered_back(window: Window) -> None:
    deleted(window)
    go(window, PageId.FRIENDS)
    window.page.findChildren(QComboBox)[1].setEditText("Ann Lee")
    click(window, _("Play"))


def cup_of_five(window: Window) -> None:
    people = window.controller.saved_players.listed(most=5)
    window.controller.cups.draw(people, 2)
    play_in_cup(window)
    cup = window.controller.saved_cups.latest()
    assert cup
    window.controller.saved_cups.leave(cup, cup.contenders[-1])
    window.go(Visit(PageId.CUP, cup=cup.uid))


def cup_of_eight(window: Window) -> None:
    window.controller.saved_players.create("John 2")
    window.controller.cups.draw(window.controller.saved_players.listed(), 2)


def friends_eight(window: Window) -> None:
    cup_of_eight(window)
    go(window, PageId.FRIENDS)


def champion(window: Window) -> None:
    window.controller.cups.draw(window.controller.saved_players.listed(most=4), 2)
    for _match in range(3):
        play_in_cup(window)
    go(window, PageId.RESULT)
    click(window, _("Lift the Cup"))


def friends_board(window: Window) -> None:
    champion(window)
    go(window, PageId.HIGH_SCORES)


def backups(window: Window) -> None:
    go(window, PageId.BACKUPS)
    window.controller.backups.back_up_now()
    settle(window)


def damaged_save(window: Window) -> None:
    (window.controller.folder / SAVE_NAME).write_bytes(b"")
    go(window, PageId.MENU)


_AS_THEY_OPEN = (PageId.MENU, PageId.PLAYERS, PageId.HIGH_SCORES, PageId.FRIENDS)
_FUNCTIONS: list[Screen] = [
    empty_stats,
    empty_game,
    name_taken,
    deleted,
    offered_back,
    delete_for_good,
    game,
    game_series,
    classic_unfinished,
    menu_unfinished,
    help_with_seals,
    result,
    past_match,
    game_two,
    friends_pair,
    result_two,
    friends_offered_back,
    cup_of_five,
    cup_of_eight,
    friends_eight,
    champion,
    friends_board,
    backups,
    damaged_save,
    *ladder_screens.SCREENS,
    *stranger_screens.SCREENS,
]

SCREENS: dict[str, Screen] = {screen.__name__: screen for screen in _FUNCTIONS}
for _page in (*_AS_THEY_OPEN, PageId.BACKUPS):
    SCREENS[f"empty_{_page.name.lower()}"] = partial(go, page=_page)
for _page in (*_AS_THEY_OPEN, PageId.FACE, PageId.STATS, PageId.SETTINGS):
    SCREENS[_page.name.lower()] = partial(go, page=_page)
