"""What a stranger's number hides."""

from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.moves import Move, Round
from rps_gui.game.strangers.habits import Clue, Habit, Trigger, counter_example

HEARTS = 8
MOST_ROUNDS = 40
COST_OF_A_WRONG_ANSWER = 2  # This is in hearts. A lost round costs one.


class Puzzle(NamedTuple):
    """A stranger's habit and first move, what the player is told, and how a solver did."""

    habit: Habit
    opening: Move
    triggers: tuple[Trigger, ...]  # The player is told that the habit's trigger is one of these.
    solver_hearts: int

    def check(self, answer: Habit, rounds: Sequence[Round]) -> Clue | None:
        """Where the answer goes wrong, or None if it plays as the habit does from here on."""
        return counter_example(self.habit, answer, self.start_after(rounds))

    def start_after(self, rounds: Sequence[Round]) -> Sequence[Round]:
        """The situations from which play goes on: the last round, or else any first one."""
        return rounds[-1:] or [Round(move, self.opening) for move in Move]
