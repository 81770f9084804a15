"""A match at one moment: all that the game page needs, and nothing that would spoil a round."""

from enum import Enum, auto
from typing import NamedTuple

from rps_gui.game.forecast import Forecast
from rps_gui.game.match import Setup
from rps_gui.game.message import Message
from rps_gui.game.moves import Round
from rps_gui.game.score import Score
from rps_gui.game.seal import Seal

LATEST_ROUNDS = 40  # how many a snapshot holds


class Phase(Enum):
    """Where the round stands."""

    CHOOSING = auto()
    SAVING = auto()  # both have picked, and the save is locked for the moment
    NOT_SAVED = auto()  # saving failed, so the result stays hidden until a retry succeeds
    REVEALING = auto()  # it is saved, and the page counts down
    OVER = auto()


class Snapshot(NamedTuple):
    """Until a round has been revealed, it is in none of the counts."""

    phase: Phase
    setup: Setup
    scored: bool
    match_id: int  # in the save
    name: str  # of the left player, from whose side rounds and scores are seen
    rival: str  # the right player's name; empty against the computer
    ready: tuple[bool, bool]  # whether the left and the right side have picked
    score: Score
    streak: int
    rounds_played: int  # in scored free play, these go on from earlier days
    latest: tuple[Round, ...]
    seal: str  # the digest of the computer's next move; empty if there is none
    opened_seal: Seal | None = None  # the last round's
    forecast: Forecast | None = None  # what the computer expected in the last round
    shown: Round | None = None  # the round on show, or being revealed
    problem: Message | None = None  # why the round was not saved

    @property
    def round_number(self) -> int:
        """The number of the round on show, or else of the one that is being played."""
        is_counted = self.shown is not None and self.phase is not Phase.REVEALING
        return self.rounds_played + (0 if is_counted else 1)
