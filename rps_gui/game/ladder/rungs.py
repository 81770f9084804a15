"""The ladder: opponents to beat in order, and the stars for doing it quickly."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.players.player import Player
from rps_gui.game.rules.older import Challenge, Final
from rps_gui.game.words.message import Message, message


class Briefing(NamedTuple):
    """What a player is told about a rung."""

    task: Message
    warning: Message  # This comes before an attempt.
    next_time: Message  # This comes after one.


_SPOT_THE_HABIT = Briefing(
    message("Spot its habit, and get {lead} ahead.", lead=Challenge.lead_needed),
    # Translators: to slip is to play a move that does not fit the habit.
    message("It keeps to its habit most of the time, but slips now and then."),
    message("Next time it may have a different habit, so watch it again."),
)
_READ_THE_NOTEBOOK = Briefing(
    message("Read its notebook, and get {lead} ahead.", lead=Challenge.lead_needed),
    message("It never slips, but it turns the page as you pull ahead."),
    message("So work out its move from the notebook, and beat that."),
)


class Rung(NamedTuple):
    """One step of the ladder."""

    opponent: str
    rule: Challenge | Final = Challenge()
    briefing: Briefing = _SPOT_THE_HABIT
    crowns: bool = False  # Whoever beats such a rung is a champion, and wears the crown.

    @property
    def setup(self) -> Setup:
        return Setup(self.opponent, self.rule, mode=Mode.LADDER)


_OPEN_BOOK = Rung("open-book", briefing=_READ_THE_NOTEBOOK, crowns=True)
RUNGS = (
    Rung("boulder"),
    Rung("clockwork"),
    Rung("parrot"),
    Rung("grudge"),
    Rung("drummer"),
    Rung("accountant"),
    Rung("chameleon"),
    _OPEN_BOOK,
)
MOST_STARS = 3 * len(RUNGS)

# Older saves have this in the place of Open Book. It can be finished, but no longer begun.
OLD_FINAL = Rung("mind-reader", Final(), crowns=True)
CROWNING_RUNGS = [rung for rung in (*RUNGS, OLD_FINAL) if rung.crowns]
_RUNG_BY_OPPONENT = {rung.opponent: rung for rung in RUNGS} | {OLD_FINAL.opponent: _OPEN_BOOK}


def rung_of(opponent: str) -> Rung:
    """The rung that a ladder match against this opponent counts for."""
    return _RUNG_BY_OPPONENT.get(opponent) or Rung(opponent)  # A later version may have more.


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

    def is_better_than(self, other: "Best") -> bool:
        if self.stars == other.stars:
            return self.rounds < other.rounds
        return self.stars > other.stars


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
