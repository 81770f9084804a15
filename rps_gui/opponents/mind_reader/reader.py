"""The opponent itself: clues become a forecast, and the forecast becomes a move."""

import random

from rps_gui.game.moves import Move, Round
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.caution import Caution
from rps_gui.opponents.mind_reader.clues import Clues
from rps_gui.opponents.mind_reader.forecast import Forecast
from rps_gui.opponents.mind_reader.mixer import Mixer

# How quickly the weights move away from the prior, to suit this player.
HINT_PACE = 0.004
VOTE_PACE = 0.18


class MindReader:
    """All its thinking is done in `observe`, so `choose` and `explain` change nothing."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._clues = Clues(prior.USUAL_STEPS)
        self._hint_mixer = Mixer(prior.WEIGHTS.get(name, 0j) for name in self._clues.hint_names())
        self._vote_mixer = Mixer(prior.WEIGHTS.get(name, 0j) for name in self._clues.vote_names())
        self._caution = Caution()
        self._forecast = Forecast.from_leaning(0j)
        self._has_history = False
        self._move = self._pick()

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        if own_move == self._move:
            self._caution.record(Round(player_move, own_move).outcome)
        else:  # a replayed round that someone else played: their score is not Mind Reader's
            self._caution = Caution()

        clues = self._clues
        error = self._forecast.error(player_move)
        self._hint_mixer.learn(clues.hints, HINT_PACE * error)
        self._vote_mixer.learn(clues.votes, VOTE_PACE * error)

        clues.advance(own_move, player_move)
        leaning = self._hint_mixer.mix(clues.hints) + self._vote_mixer.mix(clues.votes)
        self._forecast = Forecast.from_leaning(leaning)
        self._has_history = True
        self._move = self._pick()

    def explain(self, player_move: Move) -> str:
        if not self._has_history:
            return "It had nothing to go on yet, so it played at random."
        if not self._caution.trusts_forecast:
            return "You kept outguessing it, so it played at random."
        return self._forecast.explain(player_move)

    def _pick(self) -> Move:
        if self._has_history and self._caution.trusts_forecast:
            return self._forecast.best_reply()
        return Move(self._random.randrange(3))
