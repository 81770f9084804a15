"""The Predictable opponent: the same moves on every machine and in every release."""

import itertools
from collections.abc import Iterator

from rps_gui.game.computer.voice import Voice
from rps_gui.game.match import SEEDS
from rps_gui.game.moves import Move
from rps_gui.game.words.message import message

_PATTERN = (Move.ROCK, Move.PAPER, Move.SCISSORS, Move.PAPER, Move.SCISSORS, Move.ROCK, Move.ROCK)

# This is the linear congruential generator that Java's API specifies for java.util.Random.
_MULTIPLIER = 0x5DEECE66D
_INCREMENT = 0xB
_MODULUS = 2**48


class Predictable:
    """It plays a fixed list of moves, whatever the player does."""

    voice = Voice(
        # Translators: a robot says this.
        greeting=message("Beep. Starting my list of moves."),
        cheers=(
            message("Beep. All is going to plan."),
            message("Happy light: on."),
        ),
        groans=(
            message("Error. Carrying on anyway."),
            message("Have you read my list?"),
            message("Bzzt. That tickled."),
        ),
        on_winning=message("I win. Beginning victory dance."),
        on_losing=message("You win. Next time I will do exactly the same."),
    )

    def __init__(self, seed: int | None) -> None:
        if seed is not None and not SEEDS[0] <= seed <= SEEDS[-1]:
            raise ValueError(f"The seed must be from {SEEDS[0]:,} to {SEEDS[-1]:,}.")
        self._moves = itertools.cycle(_PATTERN) if seed is None else _java_moves(seed)
        self._move = next(self._moves)

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._move = next(self._moves)


def _java_moves(seed: int) -> Iterator[Move]:
    """What `new java.util.Random(seed).nextInt(3)` gives, call after call."""
    state = (seed ^ _MULTIPLIER) % _MODULUS
    while True:
        state = (state * _MULTIPLIER + _INCREMENT) % _MODULUS
        bits = state >> 17  # These are the top 31 bits.
        # 2**31 does not divide by three. Java draws again on the two values left over.
        if bits < 2**31 - 2**31 % 3:
            yield Move(bits % 3)
