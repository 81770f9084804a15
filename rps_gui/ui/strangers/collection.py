"""The strangers that a player has met, in a calendar and in an album."""

from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, QStringListModel, Qt
from PySide6.QtGui import QIcon, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QListView, QTableView, QToolButton

from rps_gui.game.strangers.numbers import face_of, name_of
from rps_gui.game.strangers.record import FIRST_DAY, ONE_DAY, Meeting, StrangerRecord
from rps_gui.ui.language import _, number, translate
from rps_gui.ui.look.faces import face_icon
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.table import Index


class Calendar(QCalendarWidget):
    """A day that was played has a heart with its score, and a clock if it was played late."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._record = StrangerRecord([])
        self._today = FIRST_DAY
        (days,) = self.findChildren(QTableView)
        days.setAccessibleName(_("Every day's stranger"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateEditEnabled(False)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())  # Qt would make them red.
        self._label_arrow("qt_calendar_prevmonth", "‹", _("Month before"))
        self._label_arrow("qt_calendar_nextmonth", "›", _("Month after"))
        self.selectionChanged.connect(self._tell_of_day)

    def show_days(self, record: StrangerRecord, today: date) -> None:
        self._record = record
        self.setDateRange(_for_qt(min(FIRST_DAY, today)), _for_qt(today + ONE_DAY))
        if today != self._today:
            self._today = today
            self.setSelectedDate(_for_qt(today))
        self.updateCells()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        painter.save()
        canvas = Canvas(painter, self._theme)
        box = QRectF(rect)
        painter.fillRect(rect, self._theme.colour("surface"))
        is_today = day == _for_qt(self._today)
        outline = "accent" if day == self.selectedDate() else ""
        canvas.box(box, 0.5, "tint" if is_today else "", outline)
        size = 0.87
        if meeting := self._record.on(from_qt(day)):
            # A frame keeps a day's number and its heart together, and apart from the next day's.
            canvas.box(box.adjusted(2, 1, -2, -1), 0.5, outline=outline or "line")
            size = 0.7
            _draw_result(canvas, box, meeting)
            box.setWidth(0.48 * box.width())
        colour = "text" if self.minimumDate() <= day <= self.maximumDate() else "disabled"
        canvas.text(box, number(day.day()), colour, size, bold=is_today)
        painter.restore()

    def _label_arrow(self, name: str, arrow: str, words: str) -> None:
        """The arrow is a text, as a disabled icon would get brighter in the dark theme."""
        (button,) = self.findChildren(QToolButton, name)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        button.setText(arrow)
        button.setAccessibleName(words)

    def _tell_of_day(self) -> None:
        meeting = self._record.on(from_qt(self.selectedDate()))
        result = translate(meeting.summary) if meeting else _("Play")
        announce(
            self, _("{when}: {what}", when=self.locale().toString(self.selectedDate()), what=result)
        )


def _draw_result(canvas: Canvas, cell: QRectF, meeting: Meeting) -> None:
    side = min(0.9 * cell.height(), 0.5 * cell.width())
    heart = square(cell.left() + 0.69 * cell.width(), cell.center().y(), side)
    canvas.small_art(heart, "heart" if meeting.is_named else "heart-empty")
    score = "…" if meeting.is_open else number(meeting.hearts if meeting.is_named else 0)
    size = 0.55 * side / canvas.theme.unit
    colour = "paper" if meeting.is_named else "muted"
    canvas.text(heart.translated(0, -0.04 * side), score, colour, size, bold=True)
    if meeting.is_late:
        clock = square(heart.right() - 0.15 * side, heart.bottom() - 0.22 * side, 0.5 * side)
        canvas.small_art(clock, "late")


def from_qt(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _for_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Album(QListView):
    """A face for each stranger that was met, the latest first. A named one has no mask."""

    def __init__(self) -> None:
        super().__init__()
        self.faces = _Faces(self)
        self.setModel(self.faces)
        self.setAccessibleName(_("Your album"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setWrapping(False)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_record(self, record: StrangerRecord) -> None:
        meetings = list(reversed(record.tries.values()))
        if meetings != self.faces.meetings:  # Otherwise it stays where the player has scrolled it.
            self.faces.meetings = meetings
            self.faces.setStringList([""] * len(meetings))

    @property
    def chosen(self) -> int:
        """The number of the stranger that was clicked, or reached with the arrow keys."""
        return self.faces.meetings[self.currentIndex().row()].number


class _Faces(QStringListModel):
    """A face is drawn only when Qt asks for it. The list of strings is there for Qt to count."""

    def __init__(self, album: Album) -> None:
        super().__init__(album)
        self.meetings: list[Meeting] = []

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> QIcon | str | None:
        meeting = self.meetings[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return face_icon(face_of(meeting.number, is_named=meeting.is_named))
        if role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return _("{when}: {what}", when=name_of(meeting.number), what=meeting.summary)
        return None
