"""Makes a held key count once: it repeats in a text field or a list, but presses nothing twice."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from rps_gui.ui.keyboard.actions import is_enter

_SHORTEST_HOLD_MS = 100  # no system starts to repeat a key sooner


class HeldKeys(QObject):
    """An event filter for the window's handle, which sees each key before any widget does."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_at = 0
        self._released: tuple[int, int] | None = None  # a key that was held, and when it came up

    def is_repeat(self, event: QKeyEvent) -> bool:
        # On X11, Qt can miss a repeat. It then shows as a release and a press at the same instant.
        return event.isAutoRepeat() or (event.key(), event.timestamp()) == self._released

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            was_held = event.timestamp() - self._pressed_at >= _SHORTEST_HOLD_MS
            self._released = (event.key(), event.timestamp()) if was_held else None
            return False
        if not self.is_repeat(event):
            self._pressed_at = event.timestamp()
            return False
        if event.type() is QEvent.Type.ShortcutOverride:
            event.accept()  # which tells Qt that this key is no shortcut
            return True
        if event.text() and event.text().isprintable():
            focus = QApplication.focusWidget()
            return not (focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled))
        return is_enter(event)
