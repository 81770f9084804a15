"""Four advisers, each good against another kind of player, and the blend of their forecasts."""

import math
from collections.abc import Iterable, Sequence
from operator import mul
from typing import Protocol

from rps_gui.game.computer.forecast import NO_IDEA, Forecast
from rps_gui.game.moves import Move, net_win
from rps_gui.opponents.mind_reader.arrows import ARROWS, directions, from_chances, to_chances

HEAD_START = 13.0  # The adviser that knows people begins with this many net wins.
EAGERNESS = 0.35  # A lead of two net wins doubles an adviser's say.
FADE = 0.998  # Old wins and losses are forgotten over some 500 rounds.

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


class Council:
    """Blends the advisers' forecasts. Those that would have won most have the most say."""

    def __init__(self, prior_weights: Sequence[complex]) -> None:
        size = len(prior_weights)
        self._people_expert = Mixer(prior_weights, pace=0.006)
        self._others: list[Adviser] = [
            Mixer([0j] * size, pace=0.005),  # This is for players who are unlike most people.
            Jury(size, fade=0.75, bar=0.82),  # This is for players who keep changing their plan.
            Jury(size, fade=0.999, bar=0.85),  # This is for one faint habit that lasts.
        ]
        self._advisers = [self._people_expert, *self._others]
        self._advice = [NO_IDEA] * len(self._advisers)
        self._scores = [HEAD_START] + [0.0] * len(self._others)

    def advise(self, hints: Sequence[complex]) -> Forecast:
        # The prior knows how much each hint's length is worth. The others hear only where a hint
        # points, so that a faint one gets as fair a trial as a loud one.
        pointers = directions(hints)
        self._advice = [self._people_expert.advise(hints)]
        self._advice += [adviser.advise(pointers) for adviser in self._others]

        best = max(self._scores)
        says = [math.exp(EAGERNESS * (score - best)) for score in self._scores]
        total_say = sum(says)
        by_move = zip(*[advice.chances for advice in self._advice], strict=True)
        rock, paper, scissors = [sum(map(mul, says, chances)) / total_say for chances in by_move]
        return Forecast((rock, paper, scissors))

    def learn(self, player_move: Move) -> None:
        """Score each adviser by how its advice would have fared."""
        self._scores = [
            score * FADE + net_win(advice.best_reply(), player_move)
            for score, advice in zip(self._scores, self._advice, strict=True)
        ]
        for adviser in self._advisers:
            adviser.learn(player_move)
