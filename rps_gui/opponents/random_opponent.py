"""The Random opponent. In the long run no strategy beats it, and none loses to it."""

import random

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move
from rps_gui.game.words.message import message


class RandomOpponent:
    """It rolls a die for every move."""

    voice = Voice(
        # Translators: a rolling die says this.
        greeting=message("I have no plan. That is the plan!"),
        cheers=(
            message("Wheee! Did I do that?"),
            message("Lucky me!"),
        ),
        groans=(
            message("Oops, wrong side up!"),
            message("Everything is spinning!"),
            message("Roll me again!"),
        ),
        on_winning=message("I won? I have no idea how!"),
        on_losing=message("You won! Luck likes you today."),
    )

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._move = self._draw()

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._move = self._draw()

    def _draw(self) -> Move:
        return Move(self._random.randrange(3))
