"""Push buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton

from rps_gui.game.players.names import safe_to_draw
from rps_gui.ui.keyboard.actions import is_enter


class SizedByContent:
    """Mix this into a button that holds a layout. Qt would size the button by its text alone.

    class Card(SizedByContent, Button):
        ...
        self.content = column(picture, label)
        self.setLayout(self.content)
    """

    content: QBoxLayout

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.content.minimumSize()


class Button(QPushButton):
    """`role` and `size` pick its look in style.qss."""

    def __init__(
        self, text: str, does: Callable[[], object], role: str = "", size: str = ""
    ) -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("role", role)
        self.setProperty("scale", size)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda: does())

    def setText(self, text: str) -> None:
        # Qt would show A&B as AB, with the B underlined.
        super().setText(safe_to_draw(text).replace("&", "&&"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):  # Outside a dialog, Qt ignores Enter.
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double-click presses once. Its second half would hit another player, or page."""


class QuickButton(Button):
    """A button that may be clicked in quick succession."""

    _was_pressed = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._was_pressed:  # Otherwise the first click hit a button on the page before.
            self.mousePressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._was_pressed = False
