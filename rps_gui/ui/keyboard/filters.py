"""Event filters for the window's handle, which see each key and click before any widget does."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from rps_gui.ui.keyboard.actions import is_enter
from rps_gui.ui.keyboard.positions import position_of, printed_on

_SHORTEST_HOLD_MS = 100  # No system starts to repeat a key sooner.


class HeldKeys(QObject):
    """Makes a held key count once: it repeats in a field or a list, but presses nothing twice."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_at = 0
        # This is the last key that was held, and the time when it came up.
        self._released: tuple[int, int] | None = None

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
            event.accept()  # This tells Qt that the key is no shortcut.
            return True
        if event.text() and event.text().isprintable():
            focus = QApplication.focusWidget()
            return not (focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled))
        return is_enter(event)


_BEYOND_LATIN = 0x370  # In Unicode, Greek starts here and the other scripts follow.
_NOT_PLAIN = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.GroupSwitchModifier


class AnyLayout(QObject):
    """Makes shortcuts work on keyboards with no Latin letters, or no digits without Shift.

    A key that Qt found no shortcut for is sent again as the US key at its position. It keeps its
    text, so a field still gets the letter that was typed.
    """

    def __init__(self, held_keys: HeldKeys) -> None:
        super().__init__(held_keys)
        self._held_keys = held_keys

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress):
            return False
        if self._held_keys.is_repeat(event):
            return False
        position = position_of(event)
        if len(position) != 1 or ord(position) == event.key() or not _stands_in(position, event):
            return False
        again = QKeyEvent(
            event.type(),
            ord(position),
            event.modifiers(),
            event.nativeScanCode(),
            event.nativeVirtualKey(),
            event.nativeModifiers(),
            event.text(),
        )
        again.setTimestamp(event.timestamp())
        QCoreApplication.sendEvent(watched, again)
        return True


def _stands_in(position: str, event: QKeyEvent) -> bool:
    # Qt numbers dead keys and other special keys from Escape on.
    if event.modifiers() & _NOT_PLAIN or event.key() >= Qt.Key.Key_Escape:
        return False
    if position.isdigit():
        return not chr(event.key()).isdigit() or event.key() >= _BEYOND_LATIN
    if chr(event.key()).isalpha():
        return event.key() >= _BEYOND_LATIN  # A Latin letter counts as itself, wherever it lies.
    return ord(printed_on("A")[0]) >= _BEYOND_LATIN  # The Greeks have a semicolon where Q would be.


class MouseBackButton(QObject):
    """Notices a mouse's back button. A list or a field would keep that click to itself."""

    pressed = Signal()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.button() is Qt.MouseButton.BackButton):
            return False
        if event.type() is QEvent.Type.MouseButtonPress:
            self.pressed.emit()
        return True
