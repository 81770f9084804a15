"""Phrases about strangers that several pages use."""

from datetime import date, datetime, time

from rps_gui.game.strangers.numbers import day_of, name_of
from rps_gui.game.strangers.record import Meeting, StrangerRecord
from rps_gui.ui import language
from rps_gui.ui.language import _, plural


def day_name(day: date) -> str:
    return language.date(datetime.combine(day, time()))


def hearts_left(hearts: int) -> str:
    return plural("{count} heart left", "{count} hearts left", hearts)


def how_it_stands(meeting: Meeting) -> str:
    if meeting.is_open:
        return hearts_left(meeting.hearts)
    if meeting.is_named:
        return plural("Named with {count} heart", "Named with {count} hearts", meeting.hearts)
    return _("It kept its secret")


def who(meeting: Meeting) -> str:
    """Its name, and for a day's stranger its day."""
    day = day_of(meeting.number)
    name = name_of(meeting.number)
    return f"{name} · {day_name(day)}" if day and meeting.on_time else name


def album(record: StrangerRecord) -> str:
    if not len(record.unmasked):
        return _("Name a stranger's habit, and its mask comes off for your album.")
    return plural(
        "{count} stranger in your album", "{count} strangers in your album", len(record.unmasked)
    )
