"""The strangers that a player has met, and all that follows from them. None of this is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.game.strangers.naming import Naming
from rps_gui.game.strangers.numbers import STRANGER, draw, level_of, numbers_to_deal


def setup_for(number: int, *, is_daily: bool = False) -> Setup:
    return Setup(STRANGER, Naming(), number, Mode.DAILY if is_daily else Mode.STRANGER)


class Meeting(NamedTuple):
    """One match against a stranger."""

    match_id: int
    setup: Setup
    score: Score
    is_open: bool  # It can be resumed.

    @property
    def number(self) -> int:
        return self.setup.seed or 0

    @property
    def is_daily(self) -> bool:
        """Whether it was begun on its own day, as Today's Stranger."""
        return self.setup.mode is Mode.DAILY

    @property
    def rule(self) -> Naming:
        assert isinstance(self.setup.rule, Naming)
        return self.setup.rule

    @property
    def hearts(self) -> int:
        return self.rule.hearts(self.score)


class StrangerRecord:
    """A player's meetings, the oldest first, with the day's results and the runs among them."""

    def __init__(self, meetings: Iterable[Meeting]) -> None:
        self.meetings = list(meetings)
        self.days: dict[int, Meeting] = {}  # This has the first try of each day, by its number.
        self.unfinished: Meeting | None = None  # This is the open one that is not a day's.
        self.unmasked: list[Meeting] = []  # These were named the first time that they were met.
        self.run = 0  # This counts the other strangers that were named in a row, up to now.
        self.best_run = 0
        met_before = set()
        for meeting in self.meetings:
            if meeting.is_daily:
                self.days.setdefault(meeting.number, meeting)
            elif meeting.is_open:
                self.unfinished = meeting
            # Whoever meets a stranger again may know its habit, so only the first time counts.
            if meeting.number not in met_before and not meeting.is_open:
                self._count(meeting)
            met_before.add(meeting.number)

    @property
    def named(self) -> int:
        return len(self.unmasked)

    def next_setup(self, today: int) -> Setup:
        """The last stranger if it is unfinished, or else today's, or else a new one."""
        if self.meetings and self.meetings[-1].is_open:
            return self.meetings[-1].setup
        if today not in self.days or self.days[today].is_open:
            return setup_for(today, is_daily=True)
        last = self.meetings[-1].number
        numbers = numbers_to_deal(level_of(last))
        return setup_for(numbers[draw(f"after {len(self.meetings)}", last) % len(numbers)])

    def _count(self, meeting: Meeting) -> None:
        if meeting.rule.is_named:
            self.unmasked.append(meeting)
        if not meeting.is_daily:
            self.run = self.run + 1 if meeting.rule.is_named else 0
            self.best_run = max(self.best_run, self.run)


class Standing(NamedTuple):
    """A player's numbers on the strangers' board, the most important first."""

    hearts_today: int
    best_run: int
    named: int


def board(
    records: Iterable[tuple[Player, StrangerRecord]], today: int
) -> list[tuple[Player, Standing]]:
    """The best come first. Today's hearts count only once the habit has been named."""
    lines = []
    for player, record in records:
        meeting = record.days.get(today)
        hearts = meeting.hearts if meeting and meeting.rule.is_named else 0
        lines.append((player, Standing(hearts, record.best_run, record.named)))
    return sorted(lines, key=lambda line: line[1], reverse=True)
