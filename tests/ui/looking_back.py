"""What the tests of the result and of the stats share: matches to look back on, and eyes."""

from PySide6.QtGui import QColor

from rps_gui import Move, Users
from rps_gui.game.match import PERSON, Match, Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import Series
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import MatchStarter
from tests.helpers import player
from tools.tour import autoplay

MOVES = {move.label[0]: move for move in Move}


def series(opponent, rounds):
    return Setup(opponent, Series(rounds))


def begin(person, setup):
    person.window.controller.playing.start(setup)


def play_to_result(person, setup, outcomes="", moves=""):
    begin(person, setup)
    autoplay.play(person.window, outcomes)
    person.press(*moves)
    open_result(person)


def open_result(person):
    person.press("Esc")  # which skips the last look at the game
    assert person.page_name == "RESULT"
    autoplay.settle(person.window)


def store_two(save, left, right, rounds):
    """A finished match between two saved players. `rounds` is like "RS PP"."""
    users = Users(save)
    pairs = rounds.split()
    sides = [Side.of(player(users, name)) for name in (left, right)]
    setup = Setup(PERSON, Series(len(pairs)), mode=Mode.FRIENDS)
    running = MatchStarter(users, CATALOGUE).start(Match(setup, *sides))
    for mine, theirs in pairs:
        running.play(Round(MOVES[mine], MOVES[theirs]))


def places_of(widget, colour, box=None):
    """Every point at which the widget has painted one of the theme's colours."""
    image, box = widget.grab().toImage(), box or widget.rect()
    wanted = QColor(getattr(widget.window().theme.colours, colour)).rgb()
    return [
        (x, y)
        for x in range(box.left(), box.right() + 1)
        for y in range(box.top(), box.bottom() + 1)
        if image.pixel(x, y) == wanted
    ]
