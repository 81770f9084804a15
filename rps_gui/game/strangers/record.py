"""The strangers that a player has met, and all that follows from them. None of this is stored."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from rps_gui.game.match import Mode, Setup
from rps_gui.game.rules.naming import Naming
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.game.strangers.numbers import STRANGER, day_of, number_of_day
from rps_gui.game.words.message import Message, counted, message

FIRST_DAY = date(2026, 12, 1)
ONE_DAY = timedelta(days=1)


def setup_for(number: int, today: int) -> Setup:
    """`today` is the number of today's stranger. Tomorrow's is on time too."""
    on_time = day_of(number) is not None and number >= today
    return Setup(STRANGER, Naming(), number, Mode.STRANGERS, on_time)


class Meeting(NamedTuple):
    """One match against a stranger, in short."""

    match_id: int
    number: int
    on_time: bool
    hearts: int
    is_named: bool
    is_open: bool  # It can be resumed.

    @property
    def is_late(self) -> bool:
        return not self.on_time and day_of(self.number) is not None

    @property
    def summary(self) -> Message:
        summary = message("It kept its secret")
        if self.is_open:
            summary = counted("{count} heart left", "{count} hearts left", self.hearts)
        elif self.is_named:
            summary = counted("Named with {count} heart", "Named with {count} hearts", self.hearts)
        # Translators: {result} is like "Named with 3 hearts". It was played after its day.
        return message("{result}, played late", result=summary) if self.is_late else summary


class StrangerRecord:
    """A player's first try at each stranger, by its number, the oldest first."""

    def __init__(self, meetings: Iterable[Meeting]) -> None:
        self.tries: dict[int, Meeting] = {}
        for meeting in meetings:
            first = self.tries.setdefault(meeting.number, meeting)
            # An older save may have a day twice. The try on the day itself has been its result.
            if meeting.on_time and not first.on_time:
                self.tries[meeting.number] = meeting
        self.named = [meeting for meeting in self.tries.values() if meeting.is_named]

    @property
    def habits_named(self) -> int:
        return len({habit_of(meeting.number) for meeting in self.named})

    def on(self, day: date) -> Meeting | None:
        return self.tries.get(number_of_day(day))

    def streak(self, today: date) -> int:
        """The days in a row that were named on time. Today's can still be, until it has ended."""
        todays = self.on(today)
        day = today if todays and not todays.is_open else today - ONE_DAY
        streak = 0
        while (meeting := self.on(day)) and meeting.is_named and meeting.on_time:
            streak += 1
            day -= ONE_DAY
        return streak

    @property
    def best_streak(self) -> int:
        days = [day_of(meeting.number) for meeting in self.named if meeting.on_time]
        streak_on: dict[date, int] = {}
        for day in sorted(filter(None, days)):
            streak_on[day] = streak_on.get(day - ONE_DAY, 0) + 1
        return max(streak_on.values(), default=0)
