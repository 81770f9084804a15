"""Proof that the computer picked first: a hash of its move, shown before the player picks."""

from random import SystemRandom
from typing import NamedTuple

from rps_gui.game.moves import Move


class Seal(NamedTuple):
    text: str  # kept secret until the round is over

    @classmethod
    def of(cls, move: Move) -> "Seal":
        # Without the random part, hashing the three words would give the move away.
        return cls(f"{move.label}:{SystemRandom().randbytes(16).hex()}")

    @property
    def digest(self) -> str:
        import hashlib  # here, as it loads OpenSSL: 5 ms and 4 MB that the menu can do without

        return hashlib.sha256(self.text.encode("ascii")).hexdigest()
