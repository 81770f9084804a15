"""The ladder: opponents to beat in order, and a player's stars."""

from collections.abc import Mapping
from typing import NamedTuple

from rps_gui.game.match import Mode, Setup
from rps_gui.game.rules.knockdown import ALL_STARS, Knockdowns

# Each rung is its opponent's key.
RUNGS = (
    "boulder",
    "clockwork",
    "parrot",
    "grudge",
    "drummer",
    "accountant",
    "chameleon",
    "open-book",
)
MOST_STARS = ALL_STARS * len(RUNGS)
# Whoever beats one of these wears the crown. In older saves, Mind Reader stood on the last rung.
CROWNING = ("open-book", "mind-reader")


def setup_for(rung: str) -> Setup:
    return Setup(rung, Knockdowns(), mode=Mode.LADDER)


def rung_of(opponent: str) -> str:
    """The rung that a ladder match against this opponent counts for."""
    return RUNGS[-1] if opponent in CROWNING else opponent


class Best(NamedTuple):
    """A player's best match on one rung."""

    stars: int
    rounds: int


class LadderProgress(NamedTuple):
    """How far one player has climbed."""

    best: Mapping[str, Best]  # There is an entry for each rung that they have tried.
    beaten: frozenset[str] = frozenset()

    def stars(self, rung: str) -> int:
        return self.best[rung].stars if rung in self.best else 0

    @property
    def all_stars(self) -> int:
        return sum(best.stars for best in self.best.values())

    @property
    def all_rounds(self) -> int:
        return sum(best.rounds for best in self.best.values() if best.stars)

    @property
    def next_rung(self) -> str:
        """The lowest rung that is not beaten yet, or else the last."""
        return next((rung for rung in RUNGS if rung not in self.beaten), RUNGS[-1])

    def is_unlocked(self, rung: str) -> bool:
        return rung in self.beaten or rung == self.next_rung
