"""The results of the last weeks' daily strangers, in a row."""

from datetime import date, timedelta

from PySide6.QtCore import QRectF

from rps_gui.game.strangers.numbers import number_of_day
from rps_gui.game.strangers.record import Meeting, StrangerRecord
from rps_gui.ui.language import _, number
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.strangers.wording import day_name, how_it_stands
from rps_gui.ui.widgets.picture import Painted

_DAYS = 21


class LastWeeks(Painted):
    """A heart with the score for each day that was played, and a plain dot for any other."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 1.2 * _DAYS, 3)
        self._days: dict[date, Meeting | None] = {}

    def show_days(self, record: StrangerRecord, today: date) -> None:
        days = [today - timedelta(days=back) for back in reversed(range(_DAYS))]
        self._days = {day: record.days.get(number_of_day(day)) for day in days}
        lines = [
            _("{when}: {what}", when=day_name(day), what=how_it_stands(meeting))
            for day, meeting in self._days.items()
            if meeting
        ]
        self.setAccessibleName("\n".join([_("The last three weeks"), *lines]))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        step = self.width() / _DAYS
        unit = self.theme.unit
        for place, (day, meeting) in enumerate(self._days.items()):
            x = (place + 0.5) * step
            if self.isRightToLeft():
                x = self.width() - x
            is_today = place == _DAYS - 1
            heading = QRectF(x - step / 2, 0, step, unit)
            colour = "text" if is_today else "muted"
            canvas.text(heading, number(day.day), colour, 0.7, bold=is_today)
            _draw_day(canvas, square(x, 2.05 * unit, min(1.8 * unit, 0.95 * step)), meeting)


def _draw_day(canvas: Canvas, box: QRectF, meeting: Meeting | None) -> None:
    size = 0.48 * box.height() / canvas.theme.unit
    inside = box.translated(0, -0.04 * box.height())
    if meeting is None:
        canvas.box(square(box.center().x(), box.center().y(), 0.25 * box.width()), 1, "line")
    elif meeting.is_named:
        canvas.small_art(box, "heart")
        canvas.text(inside, number(meeting.hearts), "paper", size, bold=True)
    else:
        canvas.small_art(box, "heart-empty")
        canvas.text(inside, "…" if meeting.is_open else number(0), "muted", size, bold=True)
