"""Two ways to turn many hints into one forecast."""

from collections.abc import Iterable, Sequence
from operator import mul
from typing import Protocol

from rps_gui.game.computer.forecast import NO_IDEA, Forecast
from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader.arrows import ARROWS, from_chances, to_chances

BOLDNESS = 2.3  # A jury makes a leaning this strong of a perfect record.
DOUBT = 3.5  # It counts this many rounds extra, so that a few lucky ones do not look perfect.


class Adviser(Protocol):
    """Turns hints into a forecast, and learns from how that went."""

    def advise(self, hints: Sequence[complex]) -> Forecast:
        """Its forecast for the coming round."""

    def learn(self, player_move: Move) -> None:
        """Compare its latest advice with what the player then did."""


class Jury:
    """A vote among the hints, led by the few that have been most right.

    Every hint has a record: the sum of the turns from the hint to the player's real move, with
    old rounds fading away. A hint that is always right has a long record that points straight
    ahead. A hint that the player always counters has one just as long, turned by a third.
    Multiplying a hint by its record corrects it, so "they counter it" and "they counter the
    counter" need no code of their own. A useless hint's turns cancel out, and its record is short.
    """

    def __init__(self, size: int, fade: float, bar: float) -> None:
        """A record must be longer than `bar` times the longest for its hint to have a say."""
        self._fade = fade
        self._bar = bar
        self._hints: Sequence[complex] = [0j] * size
        self._records = [0j] * size
        self._longest_possible = 0.0

    def advise(self, hints: Sequence[complex]) -> Forecast:
        self._hints = hints
        lengths = list(map(abs, self._records))
        bar = self._bar * max(lengths)
        says = {index: length - bar for index, length in enumerate(lengths) if length > bar}
        if not says:
            return NO_IDEA
        votes = [hints[index] * self._records[index] * say for index, say in says.items()]
        average = sum(votes) / sum(says.values())
        return Forecast(to_chances(average * BOLDNESS / (self._longest_possible + DOUBT)))

    def learn(self, player_move: Move) -> None:
        actual = ARROWS[player_move]
        self._records = [
            record * self._fade + actual * hint.conjugate()
            for record, hint in zip(self._records, self._hints, strict=True)
        ]
        self._longest_possible = self._longest_possible * self._fade + 1


class Mixer:
    """A weighted sum of the hints, which finds what several of them say only together.

    A weight is an arrow too, so it can both stretch a hint and turn it. Statisticians call this
    logistic regression.
    """

    def __init__(self, weights: Iterable[complex], pace: float) -> None:
        self.weights = list(weights)
        self._pace = pace  # This says how far one round moves the weights.
        self._hints: Sequence[complex] = [0j] * len(self.weights)
        self._forecast = NO_IDEA

    def advise(self, hints: Sequence[complex]) -> Forecast:
        self._hints = hints
        self._forecast = Forecast(to_chances(sum(map(mul, self.weights, hints))))
        return self._forecast

    def learn(self, player_move: Move) -> None:
        """Nudge every weight, so that the same hints would lean more towards the real move."""
        nudge = self._pace * (ARROWS[player_move] - from_chances(self._forecast.chances))
        self.weights = [
            weight + nudge * hint.conjugate()
            for weight, hint in zip(self.weights, self._hints, strict=True)
        ]
