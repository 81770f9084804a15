"""A player's strongest habit, and whether their record is just luck. Both need real evidence."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.message import Message, counted, message
from rps_gui.game.moves import Move, Round
from rps_gui.game.score import Score
from rps_gui.insight.chance import chance_of_at_least
from rps_gui.insight.patterns import PATTERNS, Pattern

# How often a player who picks at random may be told of a habit, and of more than luck.
FALSE_HABITS = 0.04
FALSE_LUCK = 0.05
ENOUGH_FOR_LUCK = 30  # rounds
_ABOUT_EQUAL = 10  # of habits whose chances are within this factor, the simplest is named

# How often each kind of round had each move of the player's so many rounds later.
_Pairs = Counter[tuple[Round, Move]]


class Habit(NamedTuple):
    pattern: Pattern
    hits: int
    trials: int

    @property
    def chance(self) -> float:
        """That luck alone gives a count as striking as this."""
        if self.pattern.avoids:
            return chance_of_at_least(self.trials - self.hits, self.trials, 2 / 3)
        return chance_of_at_least(self.hits, self.trials, 1 / 3)

    @property
    def evidence(self) -> Message:
        # Translators: it follows a sentence such as "You kept playing Rock."
        return counted(
            "{count} time in {total}, where chance would be about {chance}.",
            "{count} times in {total}, where chance would be about {chance}.",
            self.hits,
            total=self.trials,
            chance=round(self.trials / 3),
        )

    def shown_in(self, rounds: Sequence[Round]) -> frozenset[int]:
        """The rounds that show the habit, from 0."""
        pattern, back = self.pattern, self.pattern.looks_back
        wanted = not pattern.avoids
        return frozenset(
            index
            for index in range(back, len(rounds))
            if pattern.test(rounds[index - back], rounds[index].player) is wanted
        )


def strongest_habit(rounds: Sequence[Round], false_alarms: float = FALSE_HABITS) -> Habit | None:
    moves = [played.player for played in rounds]
    distances = {pattern.looks_back for pattern in PATTERNS}
    pairs = {back: Counter(zip(rounds, moves[back:], strict=False)) for back in distances}
    habits = [_count(pattern, pairs[pattern.looks_back]) for pattern in PATTERNS]
    chances = [habit.chance for habit in habits]
    # Looking for dozens of habits gives luck dozens of tries, so each gets only its share.
    limit = min(false_alarms / len(PATTERNS), _ABOUT_EQUAL * min(chances))
    return next((it for it, chance in zip(habits, chances, strict=True) if chance <= limit), None)


def _count(pattern: Pattern, pairs: _Pairs) -> Habit:
    answers: Counter[bool | None] = Counter()
    for (earlier, move), times in pairs.items():
        answers[pattern.test(earlier, move)] += times
    return Habit(pattern, answers[True], answers[True] + answers[False])


def more_than_luck(score: Score) -> Message:
    if score.rounds < ENOUGH_FOR_LUCK:
        return message("Too few rounds to tell skill from luck.")
    # Ties favour nobody. By luck alone, every other round is the toss of a coin.
    larger, decided = max(score.wins, score.losses), score.wins + score.losses
    if 2 * chance_of_at_least(larger, decided, 1 / 2) > FALSE_LUCK:
        return message("This record is within what luck alone would give.")
    if score.wins > score.losses:
        return message("This record is very likely more than luck.")
    return message("This record is very likely more than bad luck.")
