"""The three ways to play, and a match in one of them."""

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


LENGTHS = {Kind.TOURNAMENT: range(1, 100), Kind.SERIES: range(1, 1001)}
DEFAULT_LENGTH = {Kind.TOURNAMENT: 5, Kind.SERIES: 10}
SEEDS = range(-(2**31), 2**31)


class Format(NamedTuple):
    kind: Kind = Kind.FREE
    length: int = 0  # wins for a tournament, rounds for a series

    @property
    def label(self) -> str:
        if self.kind is Kind.TOURNAMENT:
            return f"First to {self.length}"
        if self.kind is Kind.SERIES:
            return "1 round" if self.length == 1 else f"{self.length:,} rounds"
        return "Free play"

    def is_over(self, score: Score) -> bool:
        if self.kind is Kind.TOURNAMENT:
            return max(score.wins, score.losses) >= self.length
        return self.kind is Kind.SERIES and score.rounds >= self.length

    def is_match_point(self, score: Score) -> bool:
        """Whether the coming round can settle who wins a match that is still open."""
        return self._is_open(score) and not all(
            self._is_open(score.after(outcome)) for outcome in Outcome
        )

    def _is_open(self, score: Score) -> bool:
        lead = abs(score.wins - score.losses)
        out_of_reach = self.kind is Kind.SERIES and lead > self.length - score.rounds
        return not (self.is_over(score) or out_of_reach)


class Setup(NamedTuple):
    """What a player chooses before a match."""

    opponent: str = DEFAULT_OPPONENT
    format: Format = Format()
    seed: int | None = None


class Match:
    """The rounds of one tournament, one series, or one sitting of free play."""

    def __init__(self, setup: Setup, scored: bool = True, rounds: Iterable[Round] = ()) -> None:
        self.setup = setup
        self.scored = scored  # whether its rounds count for the totals and the high scores
        self.saved_id: int | None = None
        self.rounds: list[Round] = []
        self.score = Score()
        self.streak = 0  # the player's wins in a row, up to now
        for played in rounds:
            self.add(played)

    @property
    def is_over(self) -> bool:
        return self.setup.format.is_over(self.score)

    def add(self, played: Round) -> None:
        if self.is_over:
            raise ValueError("The match is over.")
        self.rounds.append(played)
        self.score = self.score.after(played.outcome)
        self.streak = self.streak + 1 if played.outcome is Outcome.WIN else 0


class PastMatch(NamedTuple):
    """A stored match, without its rounds."""

    opponent: str
    format: Format
    score: Score
    started: float
    abandoned: bool
