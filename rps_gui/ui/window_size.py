"""How large the window opens, and what is remembered of it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from rps_gui.controller.preferences import Preferences
from rps_gui.ui.look.theme import SMALLEST_WINDOW, room_for_system_font


def restore_size(window: QWidget, preferences: Preferences) -> None:
    saved, screen = preferences.values, window.screen().availableSize()
    window.setMinimumSize(SMALLEST_WINDOW.boundedTo(screen * 0.9))
    wanted = QSize(saved.width, saved.height).expandedTo(room_for_system_font())
    window.resize(wanted.boundedTo(screen * 0.95))
    if saved.maximised:
        window.setWindowState(Qt.WindowState.WindowMaximized)
    if saved.full_screen:
        toggle_full_screen(window)


def remember_size(window: QWidget, preferences: Preferences) -> None:
    fills_screen = window.isMaximized() or window.isFullScreen()
    size = window.normalGeometry().size() if fills_screen else window.size()
    if not size.isEmpty():  # as it is if the window has never had another size than the screen's
        preferences.change(width=size.width(), height=size.height())
    preferences.change(maximised=window.isMaximized(), full_screen=window.isFullScreen())


def toggle_full_screen(window: QWidget) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
