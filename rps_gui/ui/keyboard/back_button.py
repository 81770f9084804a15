"""The button on the side of a mouse that goes back."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent


class MouseBackButton(QObject):
    """An event filter for the window's handle. A list or a field would keep the click to itself."""

    pressed = Signal()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.button() is Qt.MouseButton.BackButton):
            return False
        if event.type() is QEvent.Type.MouseButtonPress:
            self.pressed.emit()
        return True
