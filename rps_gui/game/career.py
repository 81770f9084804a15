"""A player's record, as it is read from the save."""

from typing import NamedTuple

from rps_gui.game.match import PastMatch
from rps_gui.game.moves import Round
from rps_gui.game.score import Score

RECENT_ROUNDS = 2000
RECENT_MATCHES = 6


class Rivalry(NamedTuple):
    """A player's record against one other person."""

    name: str  # empty if they have been deleted
    matches: Score  # won, tied and lost
    rounds: Score


class Career(NamedTuple):
    """All that the stats page shows of one player."""

    name: str
    age: str
    score: Score
    matches: Score  # matches won, drawn and lost
    against: dict[str, Score]  # by opponent key
    recent_matches: list[PastMatch]  # newest first
    recent_rounds: list[Round]  # oldest first, without practice
