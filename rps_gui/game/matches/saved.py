"""A player's record and their past matches, as they are read from the save."""

from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.matches.match import Setup
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import Outcome, Round
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.game.words.message import Message, counted

RECENT_ROUNDS = 2000
REVIEWED_ROUNDS = 1000  # Only a sitting of free play can have more.


def age_in_words(seconds: int) -> Message:
    """How long ago a player was made, in its largest whole unit."""
    minutes = seconds // 60
    hours = minutes // 60
    if hours >= 48:
        return counted("Playing for {count} day", "Playing for {count} days", hours // 24)
    if hours >= 1:
        return counted("Playing for {count} hour", "Playing for {count} hours", hours)
    if minutes >= 1:
        return counted("Playing for {count} minute", "Playing for {count} minutes", minutes)
    return counted("Playing for {count} second", "Playing for {count} seconds", max(0, seconds))


class Rivalry(NamedTuple):
    """A player's record against one other person."""

    rival: Side
    matches: Score  # These are matches won, tied and lost.
    rounds: Score


class PastMatch(NamedTuple):
    """A stored match or sitting without its rounds, as the left side sees it."""

    id: int
    left: Side
    right: Side
    setup: Setup
    score: Score
    started: float
    abandoned: bool


class Career(NamedTuple):
    """One player's record, and their past matches."""

    player: Player
    age: Message
    all_rounds: int  # This counts every way to play.
    score: Score  # This counts only the rounds that the high scores go by.
    against: dict[str, Score]  # The key is the opponent's.
    past_matches: Sequence[PastMatch]  # The newest comes first.
    match_count: int  # This counts them all, even if `past_matches` has only the latest.
    recent_rounds: list[Round]  # The oldest comes first, and practice is left out.


class StoredMatch(NamedTuple):
    """One match or sitting, with its last REVIEWED_ROUNDS rounds."""

    id: int
    left: Side  # This is the player whose match it is, wherever they sat.
    right: Side
    setup: Setup
    score: Score  # This counts all its rounds, not only those in `rounds`.
    started: float
    abandoned: bool
    scored: bool
    rounds: Sequence[Round]
    forecasts: Sequence[Forecast | None]  # The opponent played each round by one of these.

    @property
    def first_number(self) -> int:
        """The number of the first round in `rounds`."""
        return self.score.rounds - len(self.rounds) + 1


def outcome_of(match: StoredMatch | PastMatch) -> Outcome:
    """A match that was given up has no winner."""
    return Outcome.TIE if match.abandoned else match.setup.rule.verdict(match.score)
