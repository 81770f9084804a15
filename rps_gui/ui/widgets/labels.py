"""Text for the player. It is always plain, so a player called <b>Al</b> stays just that."""

import math
import unicodedata

from PySide6 import QtGui
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QWidget

from rps_gui.game.players.names import safe_to_draw
from rps_gui.ui.language import as_the_page_reads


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
        self.setAlignment(Qt.AlignmentFlag.AlignCenter if centred else self.alignment())

    def setText(self, text: str) -> None:
        super().setText(safe_to_draw(text))

    def setAlignment(self, alignment: Qt.AlignmentFlag) -> None:
        super().setAlignment(as_the_page_reads(alignment))

    def say(self, text: str) -> None:
        """Show the text, or take no room if there is none."""
        self.setText(text)
        self.setHidden(not text)


class NameLabel(Label):
    """For text with a name or a path in it. It breaks a long word, which a QLabel cuts off."""

    most_lines = 1000  # What does not fit into these is left out.

    def __init__(self, text: str = "", role: str = "", *, centred: bool = True) -> None:
        super().__init__(text, role, centred=centred)

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(4 * line, line)

    def heightForWidth(self, width: int) -> int:
        height = self._lines(width).boundingRect().height()
        if any(map(unicodedata.combining, self.text())):  # A mark can rise above its line.
            height += 0.4 * self.fontMetrics().height()
        return math.ceil(height)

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


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that style.qss looks at. Qt does not notice that by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet("* {}")  # Setting any sheet makes Qt look again.


def announce(widget: QWidget, text: str) -> None:
    """Tell a screen reader what has just happened."""
    if QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
