"""What a player can say to a stranger, and how the save writes that down."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rps_gui.game.moves import ROUNDS, Move
from rps_gui.game.strangers.habits import REPLIES, TRIGGERS, Clue, Habit

# The save keeps an answer as a word like "4=right" or "407=52". Before the = are the indexes of
# the usual reply, the trigger and the triggered reply. After it is the clue that a wrong answer
# earned: the index of its situation in ROUNDS, and the stranger's move. Giving up is "lost".
_WORD = re.compile(r"([0-8](?:[0-8][0-8])?)=(right|[0-8][0-2])|lost")


class Answer(NamedTuple):
    """A habit that the player has named. With no habit, it gives up."""

    habit: Habit | None = None
    clue: Clue | None = None  # This shows where the habit is wrong.

    @property
    def is_right(self) -> bool:
        return self.habit is not None and self.clue is None


def write_answers(answers: Iterable[Answer]) -> str:
    return " ".join(_write(answer) for answer in answers)


def read_answers(text: str) -> tuple[Answer, ...]:
    return tuple(_read(*digits) for digits in _WORD.findall(text))


def _write(answer: Answer) -> str:
    if answer.habit is None:
        return "lost"
    usual, trigger, triggered = answer.habit
    habit = str(REPLIES.index(usual))
    if trigger and triggered:
        habit += f"{TRIGGERS.index(trigger)}{REPLIES.index(triggered)}"
    if answer.clue is None:
        return f"{habit}=right"
    return f"{habit}={ROUNDS.index(answer.clue.last)}{answer.clue.move.value}"


def _read(habit_digits: str, clue_digits: str) -> Answer:
    if not habit_digits:
        return Answer()
    indexes = [int(digit) for digit in habit_digits]
    habit = Habit(REPLIES[indexes[0]])
    if len(indexes) == 3:
        habit = Habit(habit.usual, TRIGGERS[indexes[1]], REPLIES[indexes[2]])
    if clue_digits == "right":
        return Answer(habit)
    return Answer(habit, Clue(ROUNDS[int(clue_digits[0])], Move(int(clue_digits[1]))))
