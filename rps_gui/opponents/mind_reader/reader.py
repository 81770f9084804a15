"""The opponent itself: rounds become hints, hints a forecast, and the forecast a move."""

import random

from rps_gui.game.computer.forecast import NO_IDEA, Forecast
from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.caution import Caution
from rps_gui.opponents.mind_reader.council import Council
from rps_gui.opponents.mind_reader.predictors import Predictors


class MindReader:
    """It decides ahead of each round, so `choose` and `forecast` change nothing."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._predictors = Predictors(prior.USUAL_STEPS)
        self._council = Council([prior.WEIGHTS.get(name, 0j) for name in self._predictors.names])
        self._caution = Caution()
        self._forecast = NO_IDEA
        self._move = self._random_move()

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        if self._forecast is not NO_IDEA:  # No advice was given before the first round.
            self._caution.record(self._forecast, player_move)
            self._council.learn(player_move)
        hints = self._predictors.advance(own_move, player_move)
        self._decide(self._council.advise(hints))

    def forecast(self) -> Forecast:
        return self._forecast

    def begin_match(self) -> None:
        """The rounds so far were the player's past. It keeps what it learned, but opens warily."""
        self._caution.begin_match()
        if self._forecast is not NO_IDEA:
            self._decide(Forecast(self._forecast.chances))

    def _decide(self, forecast: Forecast) -> None:
        if self._random.random() < self._caution.trust(forecast):
            self._forecast = forecast
            self._move = forecast.best_reply()
        else:
            self._forecast = Forecast(forecast.chances, self._caution.random_reason(forecast))
            self._move = self._random_move()

    def _random_move(self) -> Move:
        return Move(self._random.randrange(3))
