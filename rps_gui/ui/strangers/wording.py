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
    if meeting.rule.is_named:
        return plural("Named with {count} heart", "Named with {count} hearts", meeting.hearts)
    return _("It kept its secret")


def who(meeting: Meeting) -> str:
    """Its name, and for a day's stranger its day."""
    day = day_of(meeting.number)
    name = name_of(meeting.number)
    return f"{name} · {day_name(day)}" if day and meeting.is_daily else name


def album(record: StrangerRecord) -> str:
    if not record.named:
        return _("Name a stranger's habit, and its mask comes off for your album.")
    return plural("{count} stranger in your album", "{count} strangers in your album", record.named)


def runs(record: StrangerRecord) -> str:
    # Translators: how many strangers the player has named in a row, up to now and at best.
    return _("Named in a row: {run} · Best run: {best}", run=record.run, best=record.best_run)
