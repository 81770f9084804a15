"""The strangers that a player has met, and all that follows from them. None of this is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.rules.naming import Naming
from rps_gui.game.strangers.numbers import STRANGER, day_of


def setup_for(number: int, today: int) -> Setup:
    return Setup(STRANGER, Naming(), number, Mode.STRANGERS, on_time=number == today)


class Meeting(NamedTuple):
    """One match against a stranger, in short."""

    match_id: int
    number: int
    on_time: bool
    hearts: int
    is_named: bool
    is_open: bool  # It can be resumed.


class StrangerRecord:
    """A player's meetings, the oldest first, and the days' results among them."""

    def __init__(self, meetings: Iterable[Meeting]) -> None:
        self.meetings = list(meetings)
        self.days: dict[int, Meeting] = {}  # This has the first try of each day, by its number.
        first_tries: dict[int, Meeting] = {}
        for meeting in self.meetings:
            first_tries.setdefault(meeting.number, meeting)
            if meeting.on_time and day_of(meeting.number):
                self.days.setdefault(meeting.number, meeting)
        # Whoever meets a stranger again may know its habit, so only the first try counts.
        self.unmasked = [meeting for meeting in first_tries.values() if meeting.is_named]
