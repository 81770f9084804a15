"""What a player can say to a stranger, and how the save writes that down."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rps_gui.game.moves import ROUNDS, Move
from rps_gui.game.strangers.habits import REPLIES, TRIGGERS, Clue, Habit

# The save keeps an answer as a word like "4=right@5" or "407=52@6". Before the = are the indexes
# of the usual reply, the trigger and the triggered reply. After it is the clue that a wrong answer
# earned: the index of its situation in ROUNDS, and the stranger's move. A hint is its name, and
# giving up is "lost". After the @ come the rounds played by then, which older saves do not have.
_WORD = re.compile(
    r"(?:([0-8](?:[0-8][0-8])?)=(right|[0-8][0-2])|(experiment|pointer)|lost)(?:@([0-9]{1,3}))?"
)


class Hint(StrEnum):
    """No hint tells the whole habit, so that the rounds still have to be read."""

    EXPERIMENT = "experiment"  # While several habits fit, it leads to a round that parts them.
    POINTER = "pointer"  # Once only one fits, it says what one half of that habit looks at.


class Answer(NamedTuple):
    """A habit that the player has named, or a hint that they took. With neither, it gives up."""

    habit: Habit | None = None
    clue: Clue | None = None  # This shows where the habit is wrong.
    hint: Hint | None = None
    rounds: int = 0  # This many had been played when it was given.

    @property
    def is_right(self) -> bool:
        return self.habit is not None and self.clue is None


def write_answers(answers: Iterable[Answer]) -> str:
    return " ".join(f"{_write(answer)}@{answer.rounds}" for answer in answers)


def read_answers(text: str) -> tuple[Answer, ...]:
    return tuple(_read(*pieces) for pieces in _WORD.findall(text))


def _write(answer: Answer) -> str:
    if answer.habit is None:
        return answer.hint or "lost"
    usual, trigger, triggered = answer.habit
    habit = str(REPLIES.index(usual))
    if trigger and triggered:
        habit += f"{TRIGGERS.index(trigger)}{REPLIES.index(triggered)}"
    if answer.clue is None:
        return f"{habit}=right"
    return f"{habit}={ROUNDS.index(answer.clue.last)}{answer.clue.move.value}"


def _read(habit_digits: str, clue_digits: str, hint: str, rounds: str) -> Answer:
    answer = Answer(hint=Hint(hint) if hint else None, rounds=int(rounds or 0))
    if not habit_digits:
        return answer
    indexes = [int(digit) for digit in habit_digits]
    habit = Habit(REPLIES[indexes[0]])
    if len(indexes) == 3:
        habit = Habit(habit.usual, TRIGGERS[indexes[1]], REPLIES[indexes[2]])
    if clue_digits == "right":
        return answer._replace(habit=habit)
    clue = Clue(ROUNDS[int(clue_digits[0])], Move(int(clue_digits[1])))
    return answer._replace(habit=habit, clue=clue)
