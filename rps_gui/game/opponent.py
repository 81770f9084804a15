"""What the game asks of a computer opponent."""

from typing import NamedTuple, Protocol, runtime_checkable

from rps_gui.game.moves import Move

DEFAULT_OPPONENT = "random"


class Opponent(Protocol):
    """It is handed completed rounds and nothing else, so it cannot cheat."""

    def choose(self) -> Move:
        """Its move for the coming round. Asking again gives the same move."""

    def observe(self, own_move: Move, player_move: Move) -> None:
        """Take in a completed round, which it need not have chosen: history is replayed so."""


@runtime_checkable
class Explains(Protocol):
    """An opponent that can say why it chose its move."""

    def explain(self, player_move: Move) -> str:
        """One line on the round just played. It is asked after `choose`, before `observe`."""


@runtime_checkable
class KeepsSecret(Protocol):
    """An opponent with something for the player to find out."""

    def reveal(self) -> str:
        """The secret, and how to use it."""


class Profile(NamedTuple):
    """How an opponent is offered to players, and how the game treats it."""

    key: str
    name: str
    description: str
    practice: bool = False  # its rounds stay out of totals and high scores
    asks_seed: bool = False  # the player may pick the seed, and having none has a meaning
    memory: int = 0  # how many of the player's earlier rounds it is shown before a match
