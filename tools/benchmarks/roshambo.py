"""The bots of the RoShamBo programming competitions, from open-spiel, as opponents."""

import ctypes
import functools
import sys
from typing import Any

from rps_gui.game.moves import Move

try:
    import pyspiel
except ModuleNotFoundError as error:
    sys.exit(f'{error}. Install it with: pip install -e ".[benchmark]"')

ROUNDS = 1000  # The bots are written for matches of this length.


def bot_names() -> list[str]:
    return sorted(pyspiel.roshambo_bot_names())


@functools.cache
def _game() -> Any:
    return pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={ROUNDS})")


class Bot:
    """One bot for one match."""

    def __init__(self, name: str, seed: int) -> None:
        ctypes.CDLL(None).srandom(seed)  # All bots draw from the C library's one generator.
        self._bot = pyspiel.make_roshambo_bot(0, name, ROUNDS)
        self._state = _game().new_initial_state()
        self._move: Move | None = None

    def choose(self) -> Move:
        if self._move is None:
            self._move = Move(self._bot.step(self._state))
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self.choose()  # A bot keeps its tables right only if it steps once in every round.
        self._state.apply_actions([own_move, player_move])
        self._move = None
