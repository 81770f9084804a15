"""Finding a player's strongest habit. It is named only if luck cannot explain it."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.moves import Move, Round
from rps_gui.game.words.message import Message, counted
from rps_gui.insight.player_habits import HABITS, Habit

FALSE_HABITS = 0.04  # A player who moves at random may be told of a habit this often.
_EXACT_UP_TO = 10_000  # With more trials, the bell curve is as good, and far quicker.
_ABOUT_EQUAL = 10  # Of habits whose chances are within this factor, the simplest is named.

# This counts how often each kind of round was followed, some rounds later, by each move.
_Pairs = Counter[tuple[Round, Move]]


class HabitCount(NamedTuple):
    """How often a habit could have shown in some rounds, and how often it did."""

    habit: Habit
    hits: int
    trials: int

    @property
    def chance(self) -> float:
        """The chance that luck alone gives as many hits as this."""
        return chance_of_at_least(self.hits, self.trials, self.habit.share_by_luck)

    @property
    def sentence(self) -> Message:
        return count_in_words(self.hits, self.trials, self.habit.share_by_luck)

    def shown_in(self, rounds: Sequence[Round]) -> frozenset[int]:
        """The rounds that show the habit, counted from 0."""
        back = self.habit.looks_back
        return frozenset(
            index
            for index in range(back, len(rounds))
            if self.habit.shows(rounds[index - back], rounds[index].player)
        )


def strongest_habit(rounds: Sequence[Round]) -> HabitCount | None:
    distances = {habit.looks_back for habit in HABITS}
    pairs = {back: _pairs(rounds, back) for back in distances}
    candidates = [_count(habit, pairs[habit.looks_back]) for habit in HABITS]
    # Looking for dozens of habits gives luck dozens of tries, so each gets only its share.
    least = min(count.chance for count in candidates)
    limit = min(FALSE_HABITS / len(HABITS), _ABOUT_EQUAL * least)
    return next((count for count in candidates if count.chance <= limit), None)


def count_in_words(hits: int, trials: int, share_by_luck: float) -> Message:
    # Translators: it follows a sentence such as "You kept playing Rock."
    return counted(
        "{count} time out of {total}. Luck alone gives about {luck}.",
        "{count} times out of {total}. Luck alone gives about {luck}.",
        hits,
        total=trials,
        luck=round(trials * share_by_luck),
    )


def _pairs(rounds: Sequence[Round], back: int) -> _Pairs:
    later_moves = [played.player for played in rounds[back:]]
    return Counter(zip(rounds, later_moves, strict=False))


def _count(habit: Habit, pairs: _Pairs) -> HabitCount:
    answers: Counter[bool | None] = Counter()
    for (earlier, move), times in pairs.items():
        answers[habit.shows(earlier, move)] += times
    return HabitCount(habit, answers[True], answers[True] + answers[False])


def chance_of_at_least(hits: int, trials: int, probability: float) -> float:
    """The chance of `hits` or more in `trials`, when each hits with `probability`."""
    if hits <= 0:
        return 1.0
    mean = trials * probability
    if trials > _EXACT_UP_TO:
        spread = math.sqrt(mean * (1 - probability))
        return math.erfc((hits - 0.5 - mean) / spread / math.sqrt(2)) / 2
    if hits < mean:  # Add up the other side, whose terms shrink from the first on.
        return 1 - chance_of_at_least(trials - hits + 1, trials, 1 - probability)
    total = 0.0
    term = _chance_of_exactly(hits, trials, probability)
    while term > total * 1e-12:  # The rest is too small to matter.
        total += term
        term *= (trials - hits) / (hits + 1) * probability / (1 - probability)
        hits += 1
    return total


def _chance_of_exactly(hits: int, trials: int, probability: float) -> float:
    misses = trials - hits
    log_of_ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(misses + 1)
    return math.exp(log_of_ways + hits * math.log(probability) + misses * math.log(1 - probability))
