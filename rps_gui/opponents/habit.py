"""Creature of Habit: it draws one secret habit, and follows it about four times in five."""

import random
from collections.abc import Callable
from typing import NamedTuple

from rps_gui.game.message import Message, message
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.opponent import Secret

LOYALTY = 0.8


class Habit(NamedTuple):
    does: Message
    beat_it: Message
    next_move: Callable[[Round], Move]  # from the round before


def _stay_after_winning(last: Round) -> Move:
    it_won = last.outcome is Outcome.LOSS
    return last.computer if it_won else last.computer.counter


# A stored match holds only the seed, so a change to this table changes its habit on resuming.
HABITS = (
    Habit(
        message(
            "Its habit: it repeats a winning move, "
            "and otherwise moves on from Rock to Paper to Scissors."
        ),
        message(
            "To beat it, after it wins, play what beats its last move; "
            "otherwise play what loses to it."
        ),
        _stay_after_winning,
    ),
    Habit(
        message("Its habit: it cycles Rock, Paper, Scissors."),
        message("To beat it, play what loses to its last move."),
        lambda last: last.computer.shifted(1),
    ),
    Habit(
        message("Its habit: it cycles backwards: Scissors, Paper, Rock."),
        message("To beat it, play its last move."),
        lambda last: last.computer.shifted(-1),
    ),
    Habit(
        message("Its habit: it copies your last move."),
        message("To beat it, play what beats your own last move."),
        lambda last: last.player,
    ),
    Habit(
        message("Its habit: it counters your last move."),
        message("To beat it, play what loses to your own last move."),
        lambda last: last.player.counter,
    ),
    Habit(
        message("Its habit: it plays what your last move would have beaten."),
        message("To beat it, keep playing the same move."),
        lambda last: last.player.shifted(-1),
    ),
    Habit(
        message("Its habit: it sticks with its last move."),
        message("To beat it, play what beats its last move."),
        lambda last: last.computer,
    ),
)


class CreatureOfHabit:
    def __init__(self, seed: int | None) -> None:
        # Only random() is promised to give the same numbers in every version of Python.
        self._draw = random.Random(seed).random
        self._habit = HABITS[int(self._draw() * len(HABITS))]
        self._move = Move(int(self._draw() * 3))

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._move = self._habit.next_move(Round(Move(player_move), Move(own_move)))
        if self._draw() >= LOYALTY:
            self._move = self._move.shifted(1 if self._draw() < 0.5 else -1)

    def reveal(self) -> Secret:
        return Secret(self._habit.does, self._habit.beat_it)
