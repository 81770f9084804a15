"""The rules as a picture: three moves in a ring, each with an arrow to the one that it beats."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from rps_gui.game.moves import Move
from rps_gui.ui import words
from rps_gui.ui.language import _
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

# These are in units, from the middle of the top edge.
_CENTRES = {Move.ROCK: (0, 2.2), Move.SCISSORS: (5.2, 9.4), Move.PAPER: (-5.2, 9.4)}
_DISC = 4.2


class RulesPicture(Painted):
    """A screen reader is given the three rules in words."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 17, 11.8, " ".join(map(words.beats, Move)))

    def draw(self, canvas: Canvas) -> None:
        unit = self.theme.unit
        canvas.painter.translate(self.width() / 2, (self.height() - self.sizeHint().height()) / 2)
        centres = {move: QPointF(*centre) * unit for move, centre in _CENTRES.items()}
        for move, centre in centres.items():
            canvas.art(square(centre.x(), centre.y(), _DISC * unit), move.name.lower())
            self._draw_arrow(canvas, QLineF(centre, centres[move.shifted(-1)]))

    def _draw_arrow(self, canvas: Canvas, way: QLineF) -> None:
        unit = self.theme.unit
        clear = (_DISC / 2 + 0.6) * unit / way.length()
        tail = way.pointAt(clear)
        tip = way.pointAt(1 - clear)
        barbs = [QLineF.fromPolar(0.7 * unit, way.angle() + turn) for turn in (150, -150)]
        canvas.painter.setPen(canvas.pen("muted", 0.16))
        canvas.painter.drawLines([QLineF(tail, tip), *(barb.translated(tip) for barb in barbs)])
        # Translators: beside an arrow from the winning move to the losing one. One short word.
        word = _("beats")
        width = QFontMetricsF(self.theme.font(0.87)).horizontalAdvance(word)
        outwards = math.radians(way.angle() + 90)
        away = QPointF((width / 2 + unit) * math.cos(outwards), -unit * math.sin(outwards))
        box = QRectF(0, 0, width + 2, 2 * unit)
        box.moveCenter(way.center() + away)
        canvas.text(box, word, "muted", 0.87)
