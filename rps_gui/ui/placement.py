"""Where the window opens and how large, and what is remembered of that."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from rps_gui.controller.preferences import Preferences
from rps_gui.ui.look.theme import SMALLEST_WINDOW, room_for_system_font

_FIRST_SIZE = QSize(900, 660)


class Placement(QObject):
    """Puts a window back as it was left, on the same monitor if that is still there."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        saved = preferences.values
        window.setMinimumSize(SMALLEST_WINDOW.boundedTo(window.screen().availableSize() * 0.9))
        window.resize(_FIRST_SIZE)
        window.restoreGeometry(QByteArray.fromBase64(saved.geometry.encode(errors="replace")))
        self._size_to_return_to = window.normalGeometry().size()
        if not window.windowState():
            screen = window.screen().availableSize()
            window.resize(window.size().expandedTo(room_for_system_font()).boundedTo(screen * 0.95))

    def remember(self) -> None:
        self._preferences.change(geometry=self._window.saveGeometry().toBase64().toStdString())

    def toggle_full_screen(self) -> None:
        window = self._window
        if not window.windowState():
            self._size_to_return_to = window.size()
        elif window.windowState() == Qt.WindowState.WindowFullScreen:
            window.installEventFilter(self)
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """On Wayland, Qt comes back from full screen at a wrong size. Undo that."""
        if event.type() is QEvent.Type.Resize and not self._window.windowState():
            self._window.removeEventFilter(self)
            QTimer.singleShot(0, self, lambda: self._window.resize(self._size_to_return_to))
        return False
