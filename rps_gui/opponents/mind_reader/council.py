"""Four advisers, each good against another kind of player, and the blend of their forecasts."""

import math
from collections.abc import Sequence
from operator import mul

from rps_gui.game.computer.forecast import NO_IDEA, Forecast
from rps_gui.game.moves import Move, net_win
from rps_gui.opponents.mind_reader.advisers import Adviser, Jury, Mixer
from rps_gui.opponents.mind_reader.arrows import directions

HEAD_START = 13.0  # The adviser that knows people begins with this many net wins.
EAGERNESS = 0.35  # A lead of two net wins doubles an adviser's say.
FADE = 0.998  # Old wins and losses are forgotten over some 500 rounds.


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
