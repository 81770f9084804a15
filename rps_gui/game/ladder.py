"""The ladder: eight opponents to beat in order, and the stars for doing it quickly."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rps_gui.game.match import Format, Kind, Setup
from rps_gui.game.player import Player

RUNGS = (
    "boulder",
    "clockwork",
    "parrot",
    "grudge",
    "drummer",
    "accountant",
    "chameleon",
    "mind-reader",
)
CHALLENGE = Format(Kind.CHALLENGE, 40)
FINAL = Format(Kind.FINAL, 50)
ROUNDS_FOR_STARS = {3: 18, 2: 28, 1: CHALLENGE.length}  # at most
MOST_STARS = 3 * len(RUNGS)


def setup_for(rung: str) -> Setup:
    return Setup(rung, FINAL if rung == RUNGS[-1] else CHALLENGE)


def stars_for(rung: str, rounds: int) -> int:
    """For a challenge that was won in so many rounds."""
    if rung == RUNGS[-1] or rounds <= ROUNDS_FOR_STARS[3]:
        return 3
    return 2 if rounds <= ROUNDS_FOR_STARS[2] else 1


class LadderProgress(NamedTuple):
    best: Mapping[str, int]  # for each beaten rung, the fewest rounds that it took

    def stars(self, rung: str) -> int:
        return stars_for(rung, self.best[rung]) if rung in self.best else 0

    @property
    def all_stars(self) -> int:
        return sum(map(stars_for, self.best, self.best.values()))

    @property
    def all_rounds(self) -> int:
        return sum(self.best.values())

    @property
    def next_rung(self) -> str | None:
        """The lowest that is not beaten yet."""
        return next((rung for rung in RUNGS if rung not in self.best), None)

    def is_unlocked(self, rung: str) -> bool:
        return rung in self.best or rung == self.next_rung


class Climber(NamedTuple):
    """A row of the ladder's board."""

    rank: int
    player: Player
    stars: int
    beaten: int
    rounds: int


def board(oldest_first: Iterable[tuple[Player, LadderProgress]]) -> list[Climber]:
    """Most stars first, and among equals the fewest rounds."""
    rows = [(player, it.all_stars, len(it.best), it.all_rounds) for player, it in oldest_first]
    rows.sort(key=lambda row: (-row[1], row[3]))
    return [Climber(rank, *row) for rank, row in enumerate(rows, start=1)]
