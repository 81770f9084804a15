"""The three moves, and how a round between two of them turns out."""

from enum import IntEnum
from typing import NamedTuple

from rps_gui.game.words.message import Message, message

_WORDS = (message("Rock"), message("Paper"), message("Scissors"))


class Move(IntEnum):
    """Each move beats the one before it, and Rock beats the last."""

    ROCK = 0
    PAPER = 1
    SCISSORS = 2

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def word(self) -> Message:
        """The label, ready to be translated."""
        return _WORDS[self]

    @property
    def counter(self) -> "Move":
        """The move that beats this one."""
        return self.shifted(1)

    def shifted(self, steps: int) -> "Move":
        """The move that lies `steps` further on in Rock, Paper, Scissors, Rock, ..."""
        return Move((self + steps) % 3)


class Outcome(IntEnum):
    """A round as the player sees it. The value is how many steps ahead their move was."""

    WIN = 1
    TIE = 0
    LOSS = 2

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def opposite(self) -> "Outcome":
        """The same outcome as the other side sees it."""
        if self is Outcome.TIE:
            return self
        return Outcome.LOSS if self is Outcome.WIN else Outcome.WIN


class Round(NamedTuple):
    """The two moves of one round."""

    player: Move
    opponent: Move  # This is the computer's move, or the other person's.

    @property
    def outcome(self) -> Outcome:
        return Outcome((self.player - self.opponent) % 3)

    @property
    def mirrored(self) -> "Round":
        """The round as the other side sees it."""
        return Round(self.opponent, self.player)


# There are only nine different rounds.
ROUNDS = tuple(Round(player, computer) for player in Move for computer in Move)


def net_win(move: Move, other: Move) -> int:
    """1 if `move` beats `other`, -1 if it loses, and 0 for a tie."""
    if move == other:
        return 0
    return 1 if move == other.counter else -1
