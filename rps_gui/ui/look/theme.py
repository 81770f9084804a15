"""The colours, text size and motion, from the settings, the system and the window's size."""

import re

from PySide6.QtCore import QDir, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QGuiApplication, QPalette
from PySide6.QtSvg import QSvgRenderer

from rps_gui.controller.preferences import Preferences
from rps_gui.ui.language import current_language
from rps_gui.ui.look.colours import DARK, LIGHT, Colours, high_contrast
from rps_gui.ui.resources import RESOURCES

SMALLEST_WINDOW = QSize(640, 480)
_ZOOM_STEPS = (13, 15, 17, 21, 26, 32)  # Normal text is this many pixels high.
_ROOM_NEEDED = QSize(46, 35)  # A step is taken if the window still has room for this many units.
_Role = QPalette.ColorRole
# The palette colours what a style sheet does not reach, such as the file chooser's arrows.
_PALETTE = {
    "background": (_Role.Window,),
    "surface": (_Role.Base, _Role.AlternateBase, _Role.Button, _Role.ToolTipBase),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Link),
    "on_accent": (_Role.HighlightedText,),
}


class Theme(QObject):
    """Every size in the window is a multiple of `unit`, the height of normal text in pixels."""

    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._template = (RESOURCES / "style.qss").read_text(encoding="utf-8")
        # The style sheet finds its pictures with url(art:...).
        QDir.setSearchPaths("art", [str(RESOURCES / "art")])
        self._art: dict[str, QSvgRenderer] = {}
        self._window = SMALLEST_WINDOW
        self._must_fit = False
        self._system_scheme = QGuiApplication.styleHints().colorScheme()
        self.colours = LIGHT
        self.unit = 0
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        preferences.changed.connect(self._update)
        if hasattr(Qt, "ContrastPreference"):  # Qt has this from 6.10 on.
            hints = QGuiApplication.styleHints().accessibility()
            hints.contrastPreferenceChanged.connect(self._update)

    @property
    def instant(self) -> bool:
        """Whether results show at once, with nothing moving."""
        chosen = self._preferences.values.animation
        return _system_reduces_motion() if chosen == "system" else chosen == "instant"

    def fit(self, window: QSize, *, must_fit: bool = False) -> None:
        """`must_fit` is for a page that does not scroll."""
        self._window = window
        self._must_fit = must_fit
        self._update()

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def colour(self, name: str) -> QColor:
        return QColor(getattr(self.colours, name))

    def font(self, units: float = 1, *, bold: bool = False) -> QFont:
        font = QGuiApplication.font()
        font.setPixelSize(max(1, self.px(units)))
        font.setBold(bold)
        font.setFamilies(self._families())
        return font

    def art(self, name: str) -> QSvgRenderer:
        if name not in self._art:
            self._art[name] = QSvgRenderer(str(RESOURCES / "art" / f"{name}.svg"), self)
        return self._art[name]

    def style_sheet(self) -> str:
        sheet = re.sub(r"/\*.*?\*/", "", self._template, flags=re.DOTALL)
        sheet = re.sub(r"@(\w+)", lambda name: getattr(self.colours, name[1]), sheet)
        if current_language().fonts:
            families = ", ".join(f'"{family}"' for family in self._families())
            sheet = f"* {{ font-family: {families}; }}" + sheet
        return re.sub(r"([\d.]+)u\b", lambda size: f"{self.px(float(size[1]))}px", sheet)

    def palette(self) -> QPalette:
        palette = QPalette(self.colour("surface"), self.colour("background"))
        for name, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(role, self.colour(name))
        return palette

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self._update()

    def _update(self) -> None:
        chosen = self._preferences.values.theme
        colours = {"light": LIGHT, "dark": DARK}.get(chosen) or self._system_colours()
        unit = self._unit()
        if (colours, unit) != (self.colours, self.unit):
            self.colours = colours
            self.unit = unit
            self.changed.emit()

    def _families(self) -> list[str]:
        """The system's font, and then the language's own for the letters that it lacks."""
        system = QGuiApplication.font()
        own = current_language().fonts
        return [QFontInfo(system).family(), *own] if own else system.families()

    def _system_colours(self) -> Colours:
        system = QGuiApplication.palette()
        is_dark = system.window().color().lightness() < system.windowText().color().lightness()
        if _system_wants_contrast():
            roles = _Role.Window, _Role.WindowText, _Role.Highlight, _Role.HighlightedText
            names = (system.color(role).name() for role in roles)
            return high_contrast(DARK if is_dark else LIGHT, *names)
        if self._system_scheme is not Qt.ColorScheme.Unknown:
            is_dark = self._system_scheme is Qt.ColorScheme.Dark
        return DARK if is_dark else LIGHT

    def _unit(self) -> int:
        """The largest step that fits. Only a page that must fit goes below the system's font."""
        largest = min(
            self._window.width() // _ROOM_NEEDED.width(),
            self._window.height() // _ROOM_NEEDED.height(),
        )
        unit = max([_system_unit(), *(step for step in _ZOOM_STEPS if step <= largest)])
        return max(1, min(unit, largest)) if self._must_fit else unit


def room_for_system_font() -> QSize:
    return _ROOM_NEEDED * _system_unit()


def _system_unit() -> int:
    return max(12, QFontInfo(QGuiApplication.font()).pixelSize())


def _system_wants_contrast() -> bool:
    hints = QGuiApplication.styleHints()
    if hasattr(Qt, "ContrastPreference"):
        return hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast
    # Before Qt 6.10, the only sign is that Windows calls such a theme neither light nor dark.
    on_windows = QGuiApplication.platformName() == "windows"
    return on_windows and hints.colorScheme() is Qt.ColorScheme.Unknown


def _system_reduces_motion() -> bool:
    hints = QGuiApplication.styleHints()
    # Qt can tell from 6.12 on.
    if not (hasattr(hints, "accessibility") and hasattr(Qt, "MotionPreference")):
        return False
    return hints.accessibility().motionPreference() is Qt.MotionPreference.ReducedMotion
