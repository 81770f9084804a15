"""The faces of the strangers whose habits a player has named."""

from PySide6.QtCore import QRectF

from rps_gui.game.strangers.numbers import name_of, unmasked_face_of
from rps_gui.game.strangers.record import Meeting, StrangerRecord
from rps_gui.ui.language import _, number
from rps_gui.ui.look.faces import draw_badge
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.strangers.wording import how_it_stands
from rps_gui.ui.widgets.picture import Painted

_PLACES = 10


class Album(Painted):
    """A page of ten places, which fill up with faces and their hearts. Then a new page begins."""

    def __init__(self, theme: Theme, height: float) -> None:
        super().__init__(theme, 2.4 * _PLACES, height)
        self._meetings: list[Meeting] = []

    def show_record(self, record: StrangerRecord) -> None:
        earlier_pages = max(0, len(record.unmasked) - 1) // _PLACES
        self._meetings = record.unmasked[earlier_pages * _PLACES :]
        lines = [
            _("{when}: {what}", when=name_of(meeting.number), what=how_it_stands(meeting))
            for meeting in self._meetings
        ]
        self.setAccessibleName("\n".join([_("Your album"), *lines]))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        step = self.width() / _PLACES
        side = min(self.height() - 0.2 * self.theme.unit, 0.85 * step)
        for place in range(_PLACES):
            box = self.mirrored(square((place + 0.5) * step, side / 2, side))
            if place < len(self._meetings):
                _draw_stranger(canvas, box, self._meetings[place])
            else:
                canvas.box(box, 9, outline="line")
                canvas.text(box, "?", "muted", bold=True)


def _draw_stranger(canvas: Canvas, box: QRectF, meeting: Meeting) -> None:
    draw_badge(canvas, box, unmasked_face_of(meeting.number))
    side = 0.46 * box.width()
    heart = square(box.right() - 0.35 * side, box.bottom() - 0.38 * side, side)
    canvas.small_art(heart, "heart")
    size = 0.52 * side / canvas.theme.unit
    canvas.text(heart.translated(0, -0.04 * side), number(meeting.hearts), "paper", size, bold=True)
