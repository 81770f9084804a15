"""The opponent itself: rounds become hints, hints a forecast, and the forecast a move."""

import random

from rps_gui.game.forecast import NO_IDEA, Forecast
from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.caution import Caution
from rps_gui.opponents.mind_reader.council import Council
from rps_gui.opponents.mind_reader.predictors import Predictors


class MindReader:
    """All its thinking is done in `observe`, so `choose` and `forecast` change nothing."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._predictors = Predictors(prior.USUAL_STEPS)
        self._council = Council([prior.WEIGHTS.get(name, 0j) for name in self._predictors.names])
        self._caution = Caution()
        self._forecast = NO_IDEA
        self._move = self._pick()

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        if self._forecast is not NO_IDEA:  # before the first round, no advice was given
            self._caution.record(self._forecast, player_move)
            self._council.learn(player_move)

        forecast = self._council.advise(self._predictors.advance(own_move, player_move))
        if self._random.random() >= self._caution.trust(forecast):
            forecast = Forecast(forecast.chances, self._caution.excuse(forecast))
        self._forecast = forecast
        self._move = self._pick()

    def forecast(self) -> Forecast:
        return self._forecast

    def _pick(self) -> Move:
        if self._forecast.excuse:
            return Move(self._random.randrange(3))
        return self._forecast.best_reply()
