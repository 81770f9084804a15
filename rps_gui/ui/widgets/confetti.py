"""A short burst of confetti over a page."""

import math

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rps_gui.ui.look.motion import Timeline
from rps_gui.ui.look.theme import Theme

_COLOURS = [QColor(it) for it in ("#ffc533", "#5b6cf0", "#2fc584", "#ff5d6e", "#c47bff")]
_GOLDEN_ANGLE = 2.39996  # It spreads any number of pieces evenly, with no need for chance.


class Confetti(QWidget):
    """It lies over the page while it flies, and lets clicks through."""

    def __init__(self, theme: Theme, page: QWidget) -> None:
        super().__init__(page)
        self._theme = theme
        self._page = page
        self._pieces = 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._timeline = Timeline(self, 0)
        self._timeline.finished.connect(self.hide)

    def burst(self, source: QWidget, pieces: int) -> None:
        """Burst from the middle of `source`. More pieces fly further, and for longer."""
        if self._theme.instant:
            return
        centre = source.mapTo(self._page, source.rect().center())
        reach = self._theme.px(5 + pieces / 6)
        self.setGeometry(QRect(centre - QPoint(reach, reach), centre + QPoint(reach, reach)))
        self._pieces = pieces
        self.show()
        self.raise_()
        self._timeline.stop()
        self._timeline.setDuration(800 + 10 * pieces)
        self._timeline.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._timeline.time
        unit = self._theme.unit
        reach = self.width() / 2
        flown = reach * (1 - (1 - time) ** 4)
        fallen = 0.45 * reach * time**2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 4 * (1 - time)))
            for piece in range(self._pieces):
                angle = piece * _GOLDEN_ANGLE
                distance = 0.95 * flown * math.sqrt((piece + 1) / self._pieces)
                x = reach + math.cos(angle) * distance
                y = reach + 0.55 * math.sin(angle) * distance + fallen
                height = 0.36 * unit * abs(math.cos(piece + 9 * time))  # It tumbles as it falls.
                painter.resetTransform()
                painter.translate(x, y)
                painter.rotate(piece * 47 + 400 * time)
                shape = QRectF(-0.3 * unit, -height / 2, 0.6 * unit, height)
                painter.fillRect(shape, _COLOURS[piece % len(_COLOURS)])
