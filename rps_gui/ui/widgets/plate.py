"""Text that fits itself into the room that it is given, so that nothing around it has to move."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainterPath, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.players.names import safe_to_draw
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

_SMALLEST = 0.7  # Text that does not fit at this many units ends in an ellipsis.
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class FittedText(Painted):
    """Centred text, which wraps and shrinks until it fits. `size` is its full size, in units."""

    padding = (0.0, 0.0)  # This many units are kept free at the sides, and above and below.

    def __init__(
        self, theme: Theme, size: float = 1, colour: str = "text", *, bold: bool = True
    ) -> None:
        super().__init__(theme, 0, 0)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.text_size = size
        self.colour = colour
        self._bold = bold

    def say(self, text: str, colour: str = "") -> None:
        self.colour = colour or self.colour
        self.setText(safe_to_draw(text))
        self.update()

    def sizeHint(self) -> QSize:
        """The whole text on one line, at its full size."""
        metrics = QFontMetrics(self.theme.font(self.text_size, bold=self._bold))
        return metrics.size(0, self.text()) + QSize(2, 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return -1  # This is Qt's way to say that any height will do.

    def room(self) -> QRectF:
        return QRectF(self.rect())

    def draw(self, canvas: Canvas) -> None:
        if not self.text():
            return
        sides, ends = (units * self.theme.unit for units in self.padding)
        text, size, box = self.fitted()
        box = self.draw_behind(canvas, box.adjusted(-sides, -ends, sides, ends))
        canvas.painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        canvas.painter.setFont(self.theme.font(size, bold=self._bold))
        canvas.painter.setPen(self.theme.colour(self.colour))
        canvas.painter.drawText(box.adjusted(sides - 1, 0, 1 - sides, 0), _WRAPPED, text)

    def draw_behind(self, canvas: Canvas, box: QRectF) -> QRectF:
        """Paint what lies behind the text, and return where the text goes."""
        return box

    def fitted(self) -> tuple[str, float, QRectF]:
        """The text as it is painted, its size, and the box that it then needs."""
        sides, ends = (units * self.theme.unit for units in self.padding)
        room = self.room().adjusted(sides, ends, -sides, -ends)
        size = self.text_size
        while True:
            metrics = QFontMetricsF(self.theme.font(size, bold=self._bold))
            box = metrics.boundingRect(room, _WRAPPED, self.text())
            if box.width() <= room.width() and box.height() <= room.height():
                return self.text(), size, box
            if size <= _SMALLEST:
                text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
                return text, size, metrics.boundingRect(room, _WRAPPED, text)
            size = max(_SMALLEST, 0.92 * size)


class Plate(FittedText):
    """Text on a plain plate, which keeps its contrast over any scenery."""

    padding = (0.7, 0.22)

    def __init__(
        self, scene: QWidget, theme: Theme, size: float = 1, colour: str = "text", fill: str = ""
    ) -> None:
        super().__init__(theme, size, colour)
        self.setParent(scene)
        self._fill = fill
        self.hide()

    def say(self, text: str, colour: str = "") -> None:
        super().say(text, colour)
        self.setVisible(bool(text))

    def draw_behind(self, canvas: Canvas, box: QRectF) -> QRectF:
        canvas.box(box, 1, self._fill or "surface", "" if self._fill else "line", 0.07)
        return box


class Bubble(Plate):
    """A speech bubble. Its tail is at the bottom, and points at the right figure."""

    padding = (0.9, 0.45)
    _TAIL = 0.9  # This is its height, in units.

    def room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(2, 2, -2, -self._TAIL * self.theme.unit - 2)

    def draw_behind(self, canvas: Canvas, box: QRectF) -> QRectF:
        unit = self.theme.unit
        room = self.room()
        box.moveBottom(room.bottom())
        if self.isRightToLeft():
            box.moveLeft(room.left())
            corner = box.bottomLeft()
            inwards = unit
        else:
            box.moveRight(room.right())
            corner = box.bottomRight()
            inwards = -unit
        points = [(2.3, -0.5), (0.6, self._TAIL), (1.0, -0.5), (2.3, -0.5)]
        tail = QPainterPath()
        tail.addPolygon(QPolygonF([corner + QPointF(x * inwards, y * unit) for x, y in points]))
        body = QPainterPath()
        body.addRoundedRect(box, unit, unit)
        canvas.painter.setPen(canvas.pen("text", 0.13))
        canvas.painter.setBrush(self.theme.colour("surface"))
        canvas.painter.drawPath(body.united(tail))
        return box
