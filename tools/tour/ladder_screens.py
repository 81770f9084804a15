"""The screens of the ladder."""

from rps_gui.game.ladder.rungs import RUNGS, setup_for
from rps_gui.ui.language import _
from rps_gui.ui.page import PageId
from rps_gui.ui.window import Window
from tools.tour.autoplay import click, go, play


def climb(window: Window, count: int) -> None:
    """Beat the lowest rungs, each a little more slowly than the last."""
    for number, rung in enumerate(RUNGS[:count]):
        window.controller.playing.start(setup_for(rung))
        play(window, ("LT" + "T" * number + "WWWW") * 3)


def ladder(window: Window) -> None:
    climb(window, 3)
    go(window, PageId.LADDER)


def ladder_game(window: Window) -> None:
    window.controller.playing.start(setup_for("grudge"))
    play(window, "LWWLWWWWTLWW")
    click(window, _("Hint"))


def ladder_knockdown(window: Window) -> None:
    window.controller.playing.start(setup_for("chameleon"))
    play(window, "LTWLWWWWTLWWWW")


def ladder_notebook(window: Window) -> None:
    window.controller.playing.start(setup_for(RUNGS[-1]))
    play(window, "LWWWWW")


def ladder_result(window: Window) -> None:
    window.controller.playing.start(setup_for("grudge"))
    play(window, "LWWLWWWW" * 3)
    go(window, PageId.RESULT)


def ladder_crown(window: Window) -> None:
    window.controller.playing.start(setup_for(RUNGS[-1]))
    play(window, "LWWWW" * 3)
    go(window, PageId.RESULT)


def ladder_board(window: Window) -> None:
    climb(window, 1)
    go(window, PageId.HIGH_SCORES)


SCREENS = [
    ladder,
    ladder_game,
    ladder_knockdown,
    ladder_notebook,
    ladder_result,
    ladder_crown,
    ladder_board,
]
