"""Push buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from rps_gui.game.players.names import safe_to_draw
from rps_gui.ui.keyboard.actions import is_enter
from rps_gui.ui.resources import icon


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


class CardButton(Button):
    """A button that holds a layout. Qt would size it by its text alone."""

    def __init__(self, text: str, does: Callable[[], object], role: str = "") -> None:
        super().__init__(text, does, role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)


class BackButton(Button):
    """A quiet button with an arrow that points back."""

    def __init__(self, does: Callable[[], object]) -> None:
        super().__init__("", does, "quiet")
        self.setIcon(icon("forward" if self.isRightToLeft() else "back"))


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
