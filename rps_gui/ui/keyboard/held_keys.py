"""Makes a held key count once: it repeats in a text field or a list, but presses nothing twice."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from rps_gui.ui.keyboard.positions import position_of

_SHORTEST_HOLD_MS = 100  # no system starts to repeat a key sooner


class HeldKeys(QObject):
    """An event filter for the window's handle, which sees each key before any widget does."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_at = 0
        self._released: tuple[str, int] | None = None  # a key that was held, and when it came up

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        now = (position_of(event), event.timestamp())
        if event.type() is QEvent.Type.KeyRelease:
            was_held = event.timestamp() - self._pressed_at >= _SHORTEST_HOLD_MS
            self._released = now if was_held else None
            return False
        # On X11, Qt can miss a repeat. It then shows as a release and a press at the same instant.
        if not (event.isAutoRepeat() or now == self._released):
            self._pressed_at = event.timestamp()
            return False
        if event.type() is QEvent.Type.ShortcutOverride:
            event.accept()  # which tells Qt that this key is no shortcut
            return True
        if event.key() == Qt.Key.Key_Space:
            return not isinstance(QApplication.focusWidget(), QLineEdit)
        return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
