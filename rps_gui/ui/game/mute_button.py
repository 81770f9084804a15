"""A loudspeaker that switches the sound off and on."""

from PySide6.QtGui import QPaintEvent

from rps_gui.controller import Controller
from rps_gui.ui.language import _
from rps_gui.ui.look.painting import canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import QuickButton

# These are lines through points in a square of side 1.
_SPEAKER = (
    (0.05, 0.37),
    (0.23, 0.37),
    (0.48, 0.15),
    (0.48, 0.85),
    (0.23, 0.63),
    (0.05, 0.63),
    (0.05, 0.37),
)
_WAVES = (
    ((0.65, 0.37), (0.7, 0.5), (0.65, 0.63)),
    ((0.8, 0.22), (0.9, 0.4), (0.9, 0.6), (0.8, 0.78)),
)
_CROSS = (((0.67, 0.36), (0.95, 0.64)), ((0.67, 0.64), (0.95, 0.36)))


class MuteButton(QuickButton):
    """It shows waves while the sound is on, and a cross while it is off."""

    def __init__(self, controller: Controller, theme: Theme) -> None:
        super().__init__("", self._toggle, "chip", "square")
        self._preferences = controller.preferences
        self._theme = theme
        self._preferences.changed.connect(self._show_state)
        self._show_state()

    def _toggle(self) -> None:
        self._preferences.change(sound=not self._preferences.values.sound)

    def _show_state(self) -> None:
        # Translators: verbs, on the button that switches the sound off and on.
        name = _("Mute") if self._preferences.values.sound else _("Unmute")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = square(self.width() / 2, self.height() / 2, 1.3 * self._theme.unit)
        with canvas_on(self, self._theme) as canvas:
            sign = _WAVES if self._preferences.values.sound else _CROSS
            for line in (_SPEAKER, *sign):
                canvas.stroke(box, line, "muted", 0.11)
