"""A short burst of confetti over a page."""

import math

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rps_gui.ui.look.painting import canvas_on
from rps_gui.ui.look.theme import Theme

_COLOURS = ("gold", "accent", "win", "loss", "bronze")
_GOLDEN_ANGLE = 2.39996  # spreads any number of pieces evenly, with no need for chance


class Confetti(QWidget):
    def __init__(self, theme: Theme, page: QWidget) -> None:
        super().__init__(page)
        self._theme, self._page = theme, page
        self._pieces = 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1100)
        self._flight.valueChanged.connect(lambda _value: self.update())
        self._flight.finished.connect(self.hide)

    def burst(self, source: QWidget, pieces: int) -> None:
        """Burst from the middle of `source`."""
        if self._theme.instant:
            return
        centre = source.mapTo(self._page, source.rect().center())
        reach = QPoint(self._theme.px(11), self._theme.px(11))
        self.setGeometry(QRect(centre - reach, centre + reach))
        self._pieces = pieces
        self.show()
        self.raise_()
        self._flight.stop()
        self._flight.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, unit = self._flight.currentValue(), self._theme.unit
        with canvas_on(self, self._theme) as canvas:
            canvas.painter.setOpacity(min(1, 3 * (1 - time)))
            for piece in range(self._pieces):
                angle = piece * _GOLDEN_ANGLE
                distance = (4 + 5 * piece / self._pieces) * unit * (1 - (1 - time) ** 3)
                flown = QPointF(math.cos(angle), math.sin(angle)) * distance
                fallen = QPointF(0, 2 * unit * time**2)
                canvas.painter.resetTransform()
                canvas.painter.translate(QRectF(self.rect()).center() + flown + fallen)
                canvas.painter.rotate(piece * 47 + 400 * time)
                shape = QRectF(-0.3 * unit, -0.15 * unit, 0.6 * unit, 0.3 * unit)
                canvas.box(shape, 0.08, _COLOURS[piece % len(_COLOURS)])
