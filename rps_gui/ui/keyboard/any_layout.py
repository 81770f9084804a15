"""Makes the shortcuts work on keyboards that have no Latin letters, or no digits without Shift."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from rps_gui.ui.keyboard.held_keys import HeldKeys
from rps_gui.ui.keyboard.positions import position_of, printed_on

_BEYOND_LATIN = 0x370  # Greek starts here, and the other scripts follow
_NOT_PLAIN = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.GroupSwitchModifier


class AnyLayout(QObject):
    """An event filter for the window's handle.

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
    if event.modifiers() & _NOT_PLAIN or event.key() >= Qt.Key.Key_Escape:  # such as a dead key
        return False
    if position.isdigit():
        return not chr(event.key()).isdigit() or event.key() >= _BEYOND_LATIN
    if chr(event.key()).isalpha():
        return event.key() >= _BEYOND_LATIN  # a Latin letter counts as itself, wherever it lies
    return ord(printed_on("A")[0]) >= _BEYOND_LATIN  # the Greeks have ; where Q would be
