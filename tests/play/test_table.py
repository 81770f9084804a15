import itertools

import pytest

from rps_gui import Move
from rps_gui.game.matches.match import Match, Setup
from rps_gui.game.rules.classic import Series
from rps_gui.opponents import create
from rps_gui.play.running_match import Table
from rps_gui.play.seats import ComputerSeat, PersonSeat
from tests.helpers import P, R, S, play


def series(rounds):
    return Match(Setup(rule=Series(rounds)))


class Fickle:
    """Gives another move each time it is asked."""

    def __init__(self):
        self.asked = itertools.count()

    def choose(self):
        return Move(next(self.asked) % 3)

    def observe(self, own_move, player_move):
        pass


def test_a_seat_asks_once_and_plays_the_sealed_move():
    fickle = Fickle()
    table = Table(series(3), PersonSeat(), ComputerSeat(fickle))
    for move in (R, P, S):
        assert table.right.seal.text.startswith(move.label)
        assert play(table, R) == [(R, move)]
    assert next(fickle.asked) == 3


def test_a_round_needs_both_moves_and_an_open_match():
    table = Table(series(1), PersonSeat(), PersonSeat())
    with pytest.raises(ValueError, match="two moves"):
        play(table, R)
    table.right.move = S
    assert table.play_round() == (R, S)
    with pytest.raises(ValueError, match="open match"):
        table.play_round()


def test_each_of_two_computers_sees_the_rounds_from_its_own_side():
    def net_wins(left, right):
        seats = ComputerSeat(create(left, 1)), ComputerSeat(create(right, 1))
        score = Table(series(200), *seats).play_to_the_end().score
        return score.wins - score.losses

    assert net_wins("mind-reader", "habit") == -net_wins("habit", "mind-reader") > 80
