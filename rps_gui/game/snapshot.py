"""A match at one moment: all that the game page needs, and nothing that would spoil a round."""

from enum import Enum, auto
from typing import NamedTuple

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.computer.opponent import Seal
from rps_gui.game.ladder.bout import Bout
from rps_gui.game.ladder.notebook import Notebook
from rps_gui.game.match import Match
from rps_gui.game.moves import Round
from rps_gui.game.words.message import Message


class Phase(Enum):
    """Where the round stands."""

    CHOOSING = auto()
    REVEALING = auto()  # The round is saved, and the page counts down.
    OUT_OF_ROUNDS = auto()  # No round or heart is left, but a habit can still be named.
    OVER = auto()


class Snapshot(NamedTuple):
    """What the controller hands to the game page. A round is in `match` once it is revealed."""

    phase: Phase
    match: Match
    round_number: int = 1  # This is being chosen. In free play it goes on from earlier days.
    ready: tuple[bool, bool] = (False, False)  # This says whether each side has a move.
    seal: str = ""  # This is the digest of the computer's next move, or empty.
    line: Message | None = None  # The computer says this now, or at the end as its last word.
    notebook: Notebook | None = None  # This is the computer's, if it lies open.
    bouts: tuple[Bout, ...] = ()  # On the ladder, the last of these is going on.
    shown: Round | None = None  # This is the round on show, or the one being revealed.
    opened_seal: Seal | None = None  # This is the last round's seal.
    forecast: Forecast | None = None  # This is what the computer expected in the last round.
