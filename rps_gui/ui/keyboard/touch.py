"""Scrolling with a finger."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QAbstractScrollArea, QScroller, QWidget

_FAR_AWAY = QPointF(-10_000, -10_000)


def scroll_by_touch(page: QWidget) -> None:
    """Let a swipe scroll the page and its lists, if this computer has a touch screen."""
    kinds = [device.type() for device in QInputDevice.devices()]
    if QInputDevice.DeviceType.TouchScreen not in kinds:
        return
    for area in page.findChildren(QAbstractScrollArea):
        if not area.inherits("QHeaderView") and not QScroller.hasScroller(area.viewport()):
            QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


class Swipes(QObject):
    """An event filter for the window's handle, which keeps a swipe from pressing anything.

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
