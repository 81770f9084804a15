"""The ladder: opponents to beat in order, and the stars for doing it quickly."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from rps_gui.game.ladder_rules import Challenge, Final
from rps_gui.game.match import Mode, Setup
from rps_gui.game.player import Player
from rps_gui.game.rules import Rule


class Rung(NamedTuple):
    """One step of the ladder."""

    opponent: str
    rule: Rule = Challenge()

    @property
    def setup(self) -> Setup:
        return Setup(self.opponent, self.rule, mode=Mode.LADDER)


RUNGS = (
    Rung("boulder"),
    Rung("clockwork"),
    Rung("parrot"),
    Rung("grudge"),
    Rung("drummer"),
    Rung("accountant"),
    Rung("chameleon"),
    Rung("mind-reader", Final()),
)
MOST_STARS = 3 * len(RUNGS)


def rung_above(opponent: str) -> Rung | None:
    """The rung that follows this opponent's, if there is one."""
    for lower, higher in pairwise(RUNGS):
        if lower.opponent == opponent:
            return higher
    return None


class Best(NamedTuple):
    """A player's best win on one rung. Its stars are by the rule that it was played under."""

    stars: int
    rounds: int


class LadderProgress(NamedTuple):
    """How far one player has climbed."""

    best: Mapping[str, Best]  # There is an entry for the opponent of each beaten rung.

    def stars(self, rung: Rung) -> int:
        return self.best[rung.opponent].stars if self.is_beaten(rung) else 0

    @property
    def all_stars(self) -> int:
        return sum(best.stars for best in self.best.values())

    @property
    def all_rounds(self) -> int:
        return sum(best.rounds for best in self.best.values())

    @property
    def next_rung(self) -> Rung | None:
        """The lowest rung that is not beaten yet."""
        return next((rung for rung in RUNGS if not self.is_beaten(rung)), None)

    def is_beaten(self, rung: Rung) -> bool:
        return rung.opponent in self.best

    def is_unlocked(self, rung: Rung) -> bool:
        return self.is_beaten(rung) or rung == self.next_rung


class Climber(NamedTuple):
    """A row of the ladder's board."""

    rank: int
    player: Player
    stars: int
    beaten: int
    rounds: int


def board(oldest_first: Iterable[tuple[Player, LadderProgress]]) -> list[Climber]:
    """The most stars come first, and among equals the fewest rounds."""
    climbers = [
        Climber(0, player, progress.all_stars, len(progress.best), progress.all_rounds)
        for player, progress in oldest_first
    ]
    climbers.sort(key=lambda climber: (-climber.stars, climber.rounds))
    return [climber._replace(rank=rank) for rank, climber in enumerate(climbers, start=1)]
