"""What the tests of the review and of the stats share: matches to look back on, and eyes."""

from PySide6.QtGui import QColor

from rps_gui import Move, Users
from rps_gui.game.matches.match import Setup
from rps_gui.game.rules.classic import Series
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from tests.helpers import player
from tools.tour import autoplay

MOVES = {move.label[0]: move for move in Move}


def series(opponent, rounds):
    return Setup(opponent, Series(rounds))


def begin(person, setup):
    person.window.controller.matches.start(setup)


def play_to_result(person, setup, outcomes="", moves=""):
    begin(person, setup)
    autoplay.play(person.window, outcomes)
    person.press(*moves)
    open_result(person)


def open_result(person):
    person.press("Esc")  # which skips the last look at the game
    assert person.place == "RESULT"
    wait_for_review(person)


def play_to_review(person, setup, outcomes="", moves=""):
    play_to_result(person, setup, outcomes, moves)
    open_review(person)


def open_review(person):
    person.click("Review")
    wait_for_review(person)


def wait_for_review(person):
    autoplay.settle(person.window)


def store_two(save, left, right, rounds):
    """A finished match between two saved players. `rounds` is like "RS PP"."""
    users, pairs = Users(save), rounds.split()
    people = player(users, left), player(users, right)
    table = Host(users, CATALOGUE).start_two(*people, Setup.for_two(Series(len(pairs))))
    for pair in pairs:
        table.left.move, table.right.move = (MOVES[letter] for letter in pair)
        table.play_round()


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
