"""The rule of a match against a stranger: name its habit before the hearts run out."""

import re
from typing import Final, NamedTuple

from rps_gui.game.moves import ROUNDS, Move, Outcome
from rps_gui.game.rules.classic import Rule
from rps_gui.game.score import Score
from rps_gui.game.strangers.habits import REPLIES, TRIGGERS, Clue, Habit
from rps_gui.game.strangers.puzzle import COST_OF_A_WRONG_ANSWER, HEARTS, MOST_ROUNDS
from rps_gui.game.words.message import Message, counted, message

# The save keeps an answer as a word like "4=right" or "407=52". Before the = are the places in
# their lists of the usual reply, the trigger and the triggered reply. After it is the clue that
# a wrong answer earned: the place of its situation in ROUNDS, and the stranger's move.
_SAVED_ANSWER = re.compile(r"([0-8](?:[0-8][0-8])?)=(right|[0-8][0-2])")
_LOST = "lost"


class Answer(NamedTuple):
    """A habit that the player has named."""

    habit: Habit
    clue: Clue | None  # This shows where it is wrong. A right answer has none.


class Naming(Rule):
    """A lost round costs a heart and a wrong answer two. A right answer wins.

    Whoever loses the last heart in a round still has one answer. The rule holds the answers so
    far, so each answer makes a new rule:

        score = Score(wins=3, ties=0, losses=1)
        rule = Naming().with_answer(Answer(habit, clue), score)
        rule.hearts(score)  # 5
    """

    kind = "stranger"

    def __init__(
        self, length: int = MOST_ROUNDS, answers: tuple[Answer, ...] = (), is_lost: bool = False
    ) -> None:
        super().__init__(length)
        self.answers: Final = answers
        self.is_named: Final = any(answer.clue is None for answer in answers)
        self.is_lost: Final = is_lost  # The player gave up, or a wrong answer left no heart.

    @classmethod
    def restore(cls, length: int, details: str) -> "Naming":
        answers = tuple(_read_answer(*found) for found in _SAVED_ANSWER.findall(details))
        return cls(length, answers, is_lost=_LOST in details)

    @property
    def details(self) -> str:
        words = [_write_answer(answer) for answer in self.answers]
        if self.is_lost:
            words.append(_LOST)
        return " ".join(words)

    @property
    def name(self) -> Message:
        # Translators: a computer opponent whose habit the player has to find out.
        return message("Stranger")

    @property
    def aim(self) -> Message:
        return message("Name its habit")

    @property
    def clues(self) -> list[Clue]:
        """One for each wrong answer."""
        return [answer.clue for answer in self.answers if answer.clue]

    def with_answer(self, answer: Answer, score: Score) -> "Naming":
        rule = Naming(self.length, (*self.answers, answer), self.is_lost)
        return rule.given_up() if answer.clue and rule.hearts(score) == 0 else rule

    def given_up(self) -> "Naming":
        return Naming(self.length, self.answers, is_lost=True)

    def hearts(self, score: Score) -> int:
        if self.is_lost:
            return 0
        return max(0, HEARTS - score.losses - COST_OF_A_WRONG_ANSWER * len(self.clues))

    def standing(self, score: Score) -> Message:
        return counted("{count} heart left", "{count} hearts left", self.hearts(score))

    def remark(self, score: Score) -> Message:
        return self.standing(score)

    def title(self, opponent: str | Message) -> Message:
        return message("{name} the stranger", name=opponent)

    def is_over(self, score: Score) -> bool:
        return self.is_named or self.is_lost

    def has_rounds_left(self, score: Score) -> bool:
        return score.rounds < self.length and self.hearts(score) > 0

    def verdict(self, score: Score) -> Outcome:
        return Outcome.WIN if self.is_named else Outcome.LOSS

    def match_point(self, score: Score) -> tuple[bool, bool]:
        return False, False


def _write_answer(answer: Answer) -> str:
    usual, trigger, triggered = answer.habit
    habit = str(REPLIES.index(usual))
    if trigger and triggered:
        habit += f"{TRIGGERS.index(trigger)}{REPLIES.index(triggered)}"
    if answer.clue is None:
        return f"{habit}=right"
    return f"{habit}={ROUNDS.index(answer.clue.last)}{answer.clue.move.value}"


def _read_answer(habit_digits: str, clue_digits: str) -> Answer:
    places = [int(digit) for digit in habit_digits]
    habit = Habit(REPLIES[places[0]])
    if len(places) == 3:
        habit = Habit(habit.usual, TRIGGERS[places[1]], REPLIES[places[2]])
    if clue_digits == "right":
        return Answer(habit, None)
    return Answer(habit, Clue(ROUNDS[int(clue_digits[0])], Move(int(clue_digits[1]))))
