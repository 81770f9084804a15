"""Text on a page. It is always plain, so a player called <b>Al</b> stays just that."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStyle, QWidget

from rps_gui.game.names import tamed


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
        super().setText(tamed(text))

    def setAlignment(self, alignment: Qt.AlignmentFlag) -> None:
        """By the page's direction. Qt goes by the text's, and would send שרה to the far side."""
        super().setAlignment(QStyle.visualAlignment(self.layoutDirection(), alignment))

    def say(self, text: str) -> None:
        """Show the text, or take no room if there is none."""
        self.setText(text)
        self.setHidden(not text)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that style.qss looks at. Qt does not notice that by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet("* {}")  # setting any sheet makes Qt look again
