"""A label for text with a name or a path in it. A QLabel cuts off a word that is too long."""

import math
import unicodedata

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QTextLayout, QTextOption

from rps_gui.ui.widgets.labels import Label


class NameLabel(Label):
    """A label that breaks a long word across lines."""

    most_lines = 1000  # What does not fit into these is left out.

    def __init__(self, text: str = "", role: str = "", *, centred: bool = True) -> None:
        # Layouts ask for the height at one width and font again and again, so it is remembered.
        self._heights: dict[tuple[int, QFont], int] = {}
        super().__init__(text, role, centred=centred)

    def setText(self, text: str) -> None:
        if text != self.text():
            self._heights.clear()
            super().setText(text)

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(4 * line, line)

    def heightForWidth(self, width: int) -> int:
        key = (width, self.font())
        if key not in self._heights:
            height = self._lines(width).boundingRect().height()
            if any(map(unicodedata.combining, self.text())):  # A mark can rise above its line.
                height += 0.4 * self.fontMetrics().height()
            self._heights[key] = math.ceil(height)
        return self._heights[key]

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._lines(self.width())
        with QPainter(self) as painter:
            lines.draw(painter, QPointF(0, (self.height() - lines.boundingRect().height()) / 2))

    def _lines(self, width: int) -> QTextLayout:
        option = QTextOption(self.alignment())
        # The text's first letter decides its direction.
        option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        lines = QTextLayout(self.text().replace("\n", "\N{LINE SEPARATOR}"), self.font())
        lines.setTextOption(option)
        lines.beginLayout()
        top = 0.0
        while lines.lineCount() < self.most_lines and (line := lines.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top))
            top += line.height()
        lines.endLayout()
        return lines
