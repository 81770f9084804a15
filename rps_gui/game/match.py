"""The ways to play, and a match in one of them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rps_gui.game.moves import Outcome, Round
from rps_gui.game.opponent import DEFAULT_OPPONENT
from rps_gui.game.score import Score


class Kind(StrEnum):
    FREE = "free"
    TOURNAMENT = "tournament"
    SERIES = "series"
    CHALLENGE = "challenge"  # on the ladder: get far enough ahead, in time
    FINAL = "final"  # its last rung: do not be behind at the end


class Mode(StrEnum):
    """Who meets whom. A player can have one unfinished match in each mode."""

    COMPUTER = "computer"
    LADDER = "ladder"
    TWO_PLAYERS = "two players"


LENGTHS = {Kind.TOURNAMENT: range(1, 100), Kind.SERIES: range(1, 1001)}
DEFAULT_LENGTH = {Kind.TOURNAMENT: 5, Kind.SERIES: 10}
SEEDS = range(-(2**31), 2**31)
LEAD_NEEDED = {Kind.CHALLENGE: 10, Kind.FINAL: 0}  # wins less losses
PERSON = "person"  # in place of an opponent's key, in a match between two people


class Format(NamedTuple):
    kind: Kind = Kind.FREE
    length: int = 0  # wins for a tournament, and otherwise rounds

    @property
    def label(self) -> str:
        """In English, for the terminal and for CSV."""
        if self.kind in LEAD_NEEDED:
            return "Ladder"
        if self.kind is Kind.TOURNAMENT:
            return f"First to {self.length}"
        if self.kind is Kind.SERIES:
            return "1 round" if self.length == 1 else f"{self.length:,} rounds"
        return "Free play"

    def is_over(self, score: Score) -> bool:
        if self.kind is Kind.TOURNAMENT:
            return max(score.wins, score.losses) >= self.length
        if self.kind is Kind.CHALLENGE and score.lead >= LEAD_NEEDED[self.kind]:
            return True
        left = self.length - score.rounds
        if self.kind in LEAD_NEEDED and score.lead + left < LEAD_NEEDED[self.kind]:
            return True  # out of reach
        return self.kind is not Kind.FREE and left <= 0

    def verdict(self, score: Score) -> Outcome:
        """How a match that has ended went."""
        if self.kind in LEAD_NEEDED:
            return Outcome.WIN if score.lead >= LEAD_NEEDED[self.kind] else Outcome.LOSS
        return score.verdict

    def is_match_point(self, score: Score) -> bool:
        """Whether the coming round can settle who wins a match that is still open."""
        return self._is_open(score) and not all(
            self._is_open(score.after(outcome)) for outcome in Outcome
        )

    def _is_open(self, score: Score) -> bool:
        left = self.length - score.rounds
        is_settled = (self.kind is Kind.SERIES and abs(score.lead) > left) or (
            self.kind is Kind.FINAL and score.lead >= left
        )
        return not (self.is_over(score) or is_settled)


class Setup(NamedTuple):
    """What a player chooses before a match."""

    opponent: str = DEFAULT_OPPONENT
    format: Format = Format()
    seed: int | None = None

    @property
    def mode(self) -> Mode:
        if self.opponent == PERSON:
            return Mode.TWO_PLAYERS
        return Mode.LADDER if self.format.kind in LEAD_NEEDED else Mode.COMPUTER


class Match:
    """The rounds of one match, or of one sitting of free play."""

    def __init__(self, setup: Setup, scored: bool = True, rounds: Iterable[Round] = ()) -> None:
        self.setup = setup
        self.scored = scored  # whether its rounds count for the totals and the high scores
        self.saved_id: int | None = None
        self.is_finished = False  # free play ends only when the player says so
        self.rounds: list[Round] = []
        self.score = Score()
        self.streak = 0  # the player's wins in a row, up to now
        for played in rounds:
            self.add(played)

    @property
    def is_over(self) -> bool:
        return self.is_finished or self.setup.format.is_over(self.score)

    def add(self, played: Round) -> None:
        if self.is_over:
            raise ValueError("The match is over.")
        self.rounds.append(played)
        self.score = self.score.after(played.outcome)
        self.streak = self.streak + 1 if played.outcome is Outcome.WIN else 0


class NextMatch(NamedTuple):
    """A match that a player can go on with, or begin."""

    setup: Setup
    score: Score | None = None  # as that player sees it; None if it has not begun
    rival: str = ""  # the other person's name


class PastMatch(NamedTuple):
    """A stored match or sitting, without its rounds."""

    id: int
    setup: Setup
    rival: str  # the other person's name; empty if there is none, or they have been deleted
    score: Score
    started: float
    abandoned: bool
