"""Text for the player. It is always plain, so a player called <b>Al</b> stays just that."""

from PySide6 import QtGui
from PySide6.QtCore import Qt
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


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that style.qss looks at. Qt does not notice that by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet("* {}")  # Setting any sheet makes Qt look again.


def announce(widget: QWidget, text: str) -> None:
    """Tell a screen reader what has just happened."""
    if QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
