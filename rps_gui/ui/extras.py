"""What the window can do without until it is on the screen."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from rps_gui.ui.keyboard.filters import AnyLayout, HeldKeys, MouseBackButton
from rps_gui.ui.keyboard.touch import Swipes
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.widgets.focus_ring import FocusRing

_SYSTEM_CHANGES = (QEvent.Type.ApplicationFontChange, QEvent.Type.ApplicationPaletteChange)


class Extras(QObject):
    """Gives a window its icon, its focus ring, and its filters for keys, mouse and touch."""

    def __init__(self, window: QWidget, theme: Theme) -> None:
        super().__init__(window)
        self._window = window
        self._theme = theme
        self._focus_ring = FocusRing(theme, window)
        window.setWindowIcon(QIcon(str(RESOURCES / "art" / "icon.svg")))
        window.installEventFilter(self)
        theme.fit(window.size())  # The system's font or colours may have changed already.

        self.mouse_back = MouseBackButton(self)
        held_keys = HeldKeys(self)
        self._filters = (self.mouse_back, Swipes(self), AnyLayout(held_keys), held_keys)
        for event_filter in self._filters:
            window.windowHandle().installEventFilter(event_filter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The theme follows the system's font and colours, of which only windows are told."""
        if event.type() in _SYSTEM_CHANGES:
            self._theme.fit(self._window.size())
        return False
