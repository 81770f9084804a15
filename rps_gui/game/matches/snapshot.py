"""A match at one moment: all that the game page needs, and nothing that would spoil a round."""

from enum import Enum, auto
from typing import NamedTuple

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.ladder.notebook import Notebook
from rps_gui.game.matches.match import Setup
from rps_gui.game.matches.seal import Seal
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import Round
from rps_gui.game.score import Score
from rps_gui.game.words.message import Message

LATEST_ROUNDS = 1000  # A snapshot holds this many rounds at most. Only free play has more.


class Phase(Enum):
    """Where the round stands."""

    CHOOSING = auto()
    SAVING = auto()  # Both have moved, and the save is locked for the moment.
    NOT_SAVED = auto()  # Saving failed, so the result stays hidden until a retry succeeds.
    REVEALING = auto()  # The round is saved, and the page counts down.
    OUT_OF_ROUNDS = auto()  # No round or heart is left, but a habit can still be named.
    OVER = auto()


class Snapshot(NamedTuple):
    """Rounds and scores are as the left side sees them. A round counts once it is revealed."""

    phase: Phase
    setup: Setup
    scored: bool
    match_id: int  # This is its id in the save.
    left: Side
    right: Side
    ready: tuple[bool, bool]  # This says whether the left and the right side have a move.
    score: Score
    streak: int
    rounds_played: int  # In scored free play, these go on from earlier days.
    latest: tuple[Round, ...]
    seal: str  # This is the digest of the computer's next move, or empty.
    notebook: Notebook | None = None  # This is the computer's, if it lies open.
    opened_seal: Seal | None = None  # This is the last round's seal.
    forecast: Forecast | None = None  # This is what the computer expected in the last round.
    shown: Round | None = None  # This is the round on show, or the one being revealed.
    problem: Message | None = None  # This says why the round was not saved.
    line: Message | None = None  # The computer says this now, or at the end as its closing word.

    @property
    def round_number(self) -> int:
        """The number of the round on show, or else of the one that is being played."""
        is_counted = self.shown is not None and self.phase is not Phase.REVEALING
        return self.rounds_played + (0 if is_counted else 1)
