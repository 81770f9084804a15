"""The opponent itself: rounds become hints, hints a forecast, and the forecast a move."""

import random

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.caution import Caution
from rps_gui.opponents.mind_reader.council import Council
from rps_gui.opponents.mind_reader.forecast import Forecast, net_win
from rps_gui.opponents.mind_reader.predictors import Predictors


class MindReader:
    """All its thinking is done in `observe`, so `choose` and `explain` change nothing."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._predictors = Predictors(prior.USUAL_STEPS)
        self._council = Council([prior.WEIGHTS.get(name, 0j) for name in self._predictors.names])
        self._caution = Caution()
        self._forecast: Forecast | None = None
        self._move = self._pick()

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        if own_move == self._move:
            self._caution.record(net_win(own_move, player_move))
        else:  # a replayed round that someone else played: their score is not Mind Reader's
            self._caution = Caution()
        if self._forecast is not None:
            self._council.learn(player_move)

        hints = self._predictors.advance(own_move, player_move)
        self._forecast = self._council.advise(hints)
        self._move = self._pick()

    def explain(self, player_move: Move) -> str:
        if self._forecast is None:
            return "It had nothing to go on yet, so it played at random."
        if not self._caution.trusts_forecast:
            return "You kept outguessing it, so it played at random."
        return self._forecast.explain(player_move)

    def _pick(self) -> Move:
        if self._forecast is not None and self._caution.trusts_forecast:
            return self._forecast.best_reply()
        return Move(self._random.randrange(3))
