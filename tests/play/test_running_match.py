import itertools

import pytest

from rps_gui import Move, SaveError
from rps_gui.game.match import Match, Setup
from rps_gui.game.rules.classic import Series
from rps_gui.play.running_match import RunningMatch
from rps_gui.play.seats import ComputerSeat
from tests.helpers import P, R, S, counts, full_disk, play, posix_only
from tests.storage.running_copy import RunningCopy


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
    running = RunningMatch(series(3), ComputerSeat(fickle))
    for move in (R, P, S):
        assert running.right.seal.text.startswith(move.label)
        assert play(running, R) == [(R, move)]
    assert next(fickle.asked) == 3


def test_a_match_that_is_over_takes_no_round():
    running = RunningMatch(series(1), ComputerSeat(Fickle()))
    play(running, R)
    with pytest.raises(ValueError, match="over"):
        play(running, R)


@posix_only
def test_nothing_advances_until_the_round_is_saved(save):
    game = RunningCopy(save)
    game.create("Ann")
    running = game.start("Ann", Setup("random", Series(3)))
    before = running.match, running.right.seal
    winning_move = running.right.move.counter
    with full_disk(), pytest.raises(SaveError, match="full"):
        play(running, winning_move)
    assert (running.match, running.right.seal) == before
    play(running, winning_move)
    assert running.match.score == running.user.score == counts(save, "Ann") == (1, 0, 0)
