"""The Random opponent. In the long run no strategy beats it, and none loses to it."""

import random

from rps_gui.game.moves import Move


class Uniform:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._move = self._draw()

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._move = self._draw()

    def _draw(self) -> Move:
        return Move(self._random.randrange(3))
