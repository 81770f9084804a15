"""The high scores."""

from collections.abc import Iterable
from typing import NamedTuple

from rps_gui.game.score import Score

COLUMNS = ("Rank", "Name", "Win%", "Wins", "Ties", "Losses")
FEW_ROUNDS = 20  # below this a win rate says little


class Standing(NamedTuple):
    rank: int
    name: str
    key: str  # the name as it is searched and sorted
    wins: int
    ties: int
    losses: int

    @property
    def score(self) -> Score:
        return Score(self.wins, self.ties, self.losses)

    @property
    def has_few_rounds(self) -> bool:
        return self.wins + self.ties + self.losses < FEW_ROUNDS

    def cells(self) -> tuple[int, str, str, int, int, int]:
        """The values under COLUMNS."""
        return (self.rank, self.name, f"{self.score.win_rate:.2f}", *self.score)


Entry = tuple[str, str, int, int, int]  # a Standing before it has its rank


def rank(entries: Iterable[Entry]) -> list[Standing]:
    """Rank players who are given oldest first. The sort is stable, so equals keep that order."""
    ordered = sorted(entries, key=_exact_win_rate, reverse=True)
    return [Standing(place, *entry) for place, entry in enumerate(ordered, start=1)]


def _exact_win_rate(entry: Entry) -> int:
    # Floats could call two different ratios equal, and Fractions sort slowly. Two ratios of
    # 64-bit counts differ by more than 2**-128, so scaled by 2**128 they differ as integers.
    _name, _key, wins, ties, losses = entry
    rounds = wins + ties + losses
    return (wins << 128) // rounds if rounds else -1
