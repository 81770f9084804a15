"""Text on a page. It is always plain, so a player called <b>Al</b> stays just that."""

import math

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QPainter,
    QPaintEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QWidget


class Label(QLabel):
    """`role` picks its look in style.qss."""

    def __init__(
        self, text: str = "", role: str = "", *, centred: bool = False, wrap: bool = True
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def say(self, text: str) -> None:
        """Show the text, or take no room if there is none."""
        self.setText(text)
        self.setHidden(not text)


class NameLabel(Label):
    """For text with a name or a path in it. A QLabel cuts off a word that is too long for it."""

    def __init__(self, text: str = "", role: str = "", *, centred: bool = True) -> None:
        super().__init__(text, role, centred=centred)

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(4 * line, line)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._lines(width).boundingRect().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._lines(self.width())
        with QPainter(self) as painter:
            lines.draw(painter, QPointF(0, (self.height() - lines.boundingRect().height()) / 2))

    def _lines(self, width: int) -> QTextLayout:
        option = QTextOption(self.alignment())
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        lines = QTextLayout(self.text(), self.font())
        lines.setTextOption(option)
        lines.beginLayout()
        top = 0.0
        while (line := lines.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top))
            top += line.height()
        lines.endLayout()
        return lines


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that style.qss looks at. Qt does not notice that by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say the text."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
