"""Proof that the computer picked first: a hash of its move, shown before the player picks."""

from random import SystemRandom
from typing import NamedTuple

from rps_gui.game.moves import Move


class Seal(NamedTuple):
    """A move as text. Its `digest` is shown before the round, and its `text` afterwards."""

    text: str

    @classmethod
    def of(cls, move: Move) -> "Seal":
        # Without the random part, hashing the three words would give the move away.
        return cls(f"{move.label}:{SystemRandom().randbytes(16).hex()}")

    @property
    def digest(self) -> str:
        # This is imported late, because it loads OpenSSL, which takes 5 ms and 4 MB.
        import hashlib

        return hashlib.sha256(self.text.encode("ascii")).hexdigest()
