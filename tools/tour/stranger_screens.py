"""The screens of the strangers."""

from datetime import timedelta

from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.numbers import number_of_day
from rps_gui.game.strangers.record import setup_for
from rps_gui.ui.page import PageId
from rps_gui.ui.strangers.naming_page import HintButton
from rps_gui.ui.widgets.choices import DropDown
from rps_gui.ui.window import Window
from tools.tour.autoplay import go, play


def _meet(window: Window, number: int, outcomes: str, today: int = 0) -> None:
    window.controller.playing.start(setup_for(number, today))
    play(window, outcomes)


def _answer(window: Window, number: int) -> None:
    """Answer with this number's habit."""
    playing = window.controller.playing
    playing.answer(Evidence(playing.snapshot.match).answer(habit_of(number)))


def _choose(window: Window, *indexes: int) -> None:
    choices = [it for it in window.page.findChildren(DropDown) if it.isVisibleTo(window)]
    for choice, index in zip(choices, indexes, strict=True):
        choice.setCurrentIndex(index)


def stranger_game(window: Window) -> None:
    _meet(window, 204816, "TLWLT")


def name_it(window: Window) -> None:
    stranger_game(window)
    go(window, PageId.NAME_IT)


def name_it_easy(window: Window) -> None:
    _meet(window, 100003, "TLWWT")
    go(window, PageId.NAME_IT)
    _choose(window, 0, 1)


def name_it_hard(window: Window) -> None:
    """It has all that the page can hold: a hint, and a wrong answer."""
    _meet(window, 314159, "TLWW")
    go(window, PageId.NAME_IT)
    _choose(window, 2, 1, 2, 2, 0)
    window.page.confirm()
    window.page.findChildren(HintButton)[0].click()


def stranger_result(window: Window) -> None:
    today = number_of_day(window.controller.today())
    _meet(window, today, "TLWWTLWW", today)
    _answer(window, today)
    go(window, PageId.RESULT)


def strangers(window: Window) -> None:
    """The last days were named, played late, given up, and left unfinished."""
    today = window.controller.today()
    for days_ago in range(12, 0, -1):
        number = number_of_day(today - timedelta(days_ago))
        _meet(window, number, "TWWWL"[: days_ago % 3 + 3], number + (days_ago % 5 == 0))
        if days_ago == 7:
            window.controller.playing.answer(Answer())
        elif days_ago != 4:
            _answer(window, number)
    go(window, PageId.STRANGERS)


def strangers_at_first(window: Window) -> None:
    go(window, PageId.STRANGERS)


SCREENS = [
    stranger_game,
    name_it,
    name_it_easy,
    name_it_hard,
    stranger_result,
    strangers,
    strangers_at_first,
]
