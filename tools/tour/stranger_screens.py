"""The screens of the strangers."""

from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.game.strangers.record import setup_for
from rps_gui.ui.page import PageId
from rps_gui.ui.window import Window
from tools.tour.autoplay import go, play

_NUMBER = 204816


def stranger_game(window: Window) -> None:
    window.controller.playing.start(setup_for(_NUMBER, today=0))
    play(window, "TLWWTLWW")


def name_it(window: Window) -> None:
    stranger_game(window)
    go(window, PageId.NAME_IT)


def stranger_result(window: Window) -> None:
    stranger_game(window)
    window.controller.playing.answer(Answer(habit_of(_NUMBER)))
    go(window, PageId.RESULT)


def strangers(window: Window) -> None:
    stranger_result(window)
    go(window, PageId.STRANGERS)


SCREENS = [stranger_game, name_it, stranger_result, strangers]
