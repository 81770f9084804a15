"""Proof that the computer picked first: a hash of its move, shown before the player picks."""

import hashlib
import secrets
from typing import NamedTuple

from rps_gui.game.moves import Move


class Seal(NamedTuple):
    text: str  # kept secret until the round is over

    @classmethod
    def of(cls, move: Move) -> "Seal":
        # Without the random part, hashing the three words would give the move away.
        return cls(f"{move.label}:{secrets.token_hex(16)}")

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode("ascii")).hexdigest()
