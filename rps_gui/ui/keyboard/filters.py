"""Event filters for the window's handle. They see each key, click and touch before any widget."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QScroller, QWidget

from rps_gui.ui.keyboard.actions import is_enter
from rps_gui.ui.keyboard.positions import position_of, printed_on

_SHORTEST_HOLD_MS = 100  # No system starts to repeat a key sooner.
_FAR_AWAY = QPointF(-10_000, -10_000)


def install_filters(window: QWidget, step_back: Callable[[], object]) -> None:
    window.winId()  # This makes Qt create the handle.
    held_keys = HeldKeys(window)
    mouse_back = MouseBackButton(window)
    mouse_back.pressed.connect(step_back)
    for event_filter in (mouse_back, Swipes(window), AnyLayout(held_keys), held_keys):
        window.windowHandle().installEventFilter(event_filter)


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


def scroll_by_touch(page: QWidget) -> None:
    """Let a swipe scroll the page and its lists, if this computer has a touch screen."""
    kinds = [device.type() for device in QInputDevice.devices()]
    if QInputDevice.DeviceType.TouchScreen not in kinds:
        return
    for area in page.findChildren(QAbstractScrollArea):
        if not area.inherits("QHeaderView") and not QScroller.hasScroller(area.viewport()):
            QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


class Swipes(QObject):
    """Keeps a swipe from pressing anything.

    Qt also reports a finger as a mouse. A button moves along under the finger, so it would be
    clicked when the swipe ends. To prevent that, this lets go of the mouse far away.
    """

    _is_swiping = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() is QEvent.Type.MouseButtonPress:
            self._is_swiping = False
        elif event.type() is QEvent.Type.MouseMove and event.buttons():
            self._is_swiping = self._is_swiping or bool(QScroller.activeScrollers())
        elif event.type() is QEvent.Type.MouseButtonRelease and self._is_swiping:
            self._is_swiping = False
            release = QMouseEvent(
                event.type(),
                _FAR_AWAY,
                _FAR_AWAY,
                event.button(),
                event.buttons(),
                event.modifiers(),
            )
            QCoreApplication.sendEvent(watched, release)
            return True
        return False
