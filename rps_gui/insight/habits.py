"""A player's strongest habit, and whether their record is just luck. Both need real evidence."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.moves import Move, Round
from rps_gui.game.score import Score
from rps_gui.game.words.message import Message, counted, message
from rps_gui.insight.chance import chance_of_at_least
from rps_gui.insight.patterns import PATTERNS, Pattern

# A player who moves at random may be told this often of a habit, and of more than luck.
FALSE_HABITS = 0.04
FALSE_LUCK = 0.05
ENOUGH_FOR_LUCK = 30  # With fewer rounds than this, nothing is said about luck.
_ABOUT_EQUAL = 10  # Of habits whose chances are within this factor, the simplest is named.
_FALSE_PRAISE = 0.01  # A habit that is still there may be called gone about this often.
_LIKE_LUCK = 0.15  # A count that luck gives this often is nothing special.

# This counts how often each kind of round was followed, some rounds later, by each move.
_Pairs = Counter[tuple[Round, Move]]


class Habit(NamedTuple):
    """A pattern, with how often it could have shown in some rounds, and how often it did."""

    pattern: Pattern
    hits: int
    trials: int

    @property
    def chance(self) -> float:
        """The chance that luck alone gives as many hits as this."""
        return chance_of_at_least(self.hits, self.trials, self.pattern.share_by_luck)

    @property
    def evidence(self) -> Message:
        # Translators: it follows a sentence such as "You kept playing Rock."
        return counted(
            "{count} time out of {total}. Luck alone gives about {luck}.",
            "{count} times out of {total}. Luck alone gives about {luck}.",
            self.hits,
            total=self.trials,
            luck=round(self.trials * self.pattern.share_by_luck),
        )

    def shown_in(self, rounds: Sequence[Round]) -> frozenset[int]:
        """The rounds that show the habit, counted from 0."""
        back = self.pattern.looks_back
        return frozenset(
            index
            for index in range(back, len(rounds))
            if self.pattern.shows(rounds[index - back], rounds[index].player)
        )

    def counted_in(self, rounds: Sequence[Round]) -> "Habit":
        """The same pattern, with the counts of other rounds."""
        return _count(self.pattern, _pairs(rounds, self.pattern.looks_back))

    def has_gone_in(self, rounds: Sequence[Round]) -> bool:
        """Whether later rounds look like luck, and are too many for the habit to be hiding."""
        now = self.counted_in(rounds)
        # A habit is named when it has had a lucky day, so its real share is taken to be lower.
        share = (3 * self.hits / self.trials + self.pattern.share_by_luck) / 4
        chance_of_so_few = chance_of_at_least(now.trials - now.hits, now.trials, 1 - share)
        return chance_of_so_few <= _FALSE_PRAISE and now.chance >= _LIKE_LUCK


def strongest_habit(rounds: Sequence[Round]) -> Habit | None:
    distances = {pattern.looks_back for pattern in PATTERNS}
    pairs = {back: _pairs(rounds, back) for back in distances}
    habits = [_count(pattern, pairs[pattern.looks_back]) for pattern in PATTERNS]
    chances = [habit.chance for habit in habits]
    # Looking for dozens of habits gives luck dozens of tries, so each gets only its share.
    limit = min(FALSE_HABITS / len(PATTERNS), _ABOUT_EQUAL * min(chances))
    for habit, chance in zip(habits, chances, strict=True):
        if chance <= limit:
            return habit
    return None


def habit_to_watch(matches: Sequence[Sequence[Round]]) -> Habit | None:
    """The last habit that these matches' reviews named, unless a later one said it had gone."""
    watched = None
    for rounds in matches:
        if named := strongest_habit(rounds):
            watched = named
        elif watched and watched.has_gone_in(rounds):
            watched = None
    return watched


def _pairs(rounds: Sequence[Round], back: int) -> _Pairs:
    later_moves = [played.player for played in rounds[back:]]
    return Counter(zip(rounds, later_moves, strict=False))


def _count(pattern: Pattern, pairs: _Pairs) -> Habit:
    answers: Counter[bool | None] = Counter()
    for (earlier, move), times in pairs.items():
        answers[pattern.shows(earlier, move)] += times
    return Habit(pattern, answers[True], answers[True] + answers[False])


def more_than_luck(score: Score) -> Message:
    if score.rounds < ENOUGH_FOR_LUCK:
        return message("Too few classic rounds to tell skill from luck.")
    # Ties favour nobody. By luck alone, every other round is the toss of a coin.
    larger = max(score.wins, score.losses)
    decided = score.wins + score.losses
    if 2 * chance_of_at_least(larger, decided, 1 / 2) > FALSE_LUCK:
        return message("This could just be luck.")
    if score.wins > score.losses:
        return message("This record is very likely more than luck.")
    return message("This record is very likely more than bad luck.")
