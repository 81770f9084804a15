"""The high scores."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rps_gui.game.players.player import Player
from rps_gui.game.score import Score

COLUMNS = ("Rank", "Name", "Win%", "Wins", "Ties", "Losses")
FEW_ROUNDS = 20  # Below this, a win rate says little.


class Standing(NamedTuple):
    """A row of the high scores."""

    rank: int
    name: str
    wins: int
    ties: int
    losses: int
    id: int = 0
    created: float = 0
    face_code: int | None = None
    is_champion: bool = False

    @property
    def player(self) -> Player:
        return Player(
            self.id, self.created, self.name, self.score, self.face_code, bool(self.is_champion)
        )

    @property
    def score(self) -> Score:
        return Score(self.wins, self.ties, self.losses)

    def cells(self) -> tuple[int, str, str, int, int, int]:
        """The values under COLUMNS."""
        return (self.rank, self.name, f"{self.score.win_rate:.2f}", *self.score)


# This is a Standing without its rank.
Entry = tuple[str, int, int, int, int, float, int | None, bool]


class Ranking:
    """The players, best first. A Standing is made only when asked for, as few are ever seen."""

    def __init__(self, oldest_first: Iterable[Entry] = ()) -> None:
        # The sort is stable, so equals keep the order in which they were created.
        self.entries = sorted(oldest_first, key=_exact_win_rate, reverse=True)

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, place: int) -> Standing:
        return Standing(place + 1, *self.entries[place])

    def __iter__(self) -> Iterator[Standing]:
        return (self[place] for place in range(len(self)))


def has_few_rounds(entry: Entry) -> bool:
    _name, wins, ties, losses = entry[:4]
    return wins + ties + losses < FEW_ROUNDS


def _exact_win_rate(entry: Entry) -> int:
    # Floats could call two different ratios equal, and Fractions sort slowly. Two ratios of
    # 64-bit counts differ by more than 2**-128, so scaled by 2**128 they differ as integers.
    _name, wins, ties, losses = entry[:4]
    rounds = wins + ties + losses
    return wins * 2**128 // rounds if rounds else -1
