"""An opponent to choose: its face, its name and a line about it."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from rps_gui.game.opponent import Profile
from rps_gui.ui.language import translate
from rps_gui.ui.look.faces import Mood, draw_face
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import CardChoice, draw_mark
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import fill, spaced
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Painted

# These sizes are in units.
_FIGURE = 3.4
_TICK = 1.1


class OpponentCard(CardChoice):
    """The chosen opponent is pleased about it."""

    def __init__(self, theme: Theme, profile: Profile, foot: QWidget) -> None:
        """`foot` goes below the words."""
        super().__init__()
        top = _Top(theme, self, profile.key)
        name = NameLabel(translate(profile.name), "strong")
        self.line = Label(translate(profile.description), "small", centred=True)
        fill(spaced(self.content, 0.2, (0.5, 0.5)), (top, 1), name, self.line, foot)
        self.setAccessibleName(name.text())
        self.setObjectName("opponent")


class _Top(Painted):
    def __init__(self, theme: Theme, card: OpponentCard, face: str) -> None:
        super().__init__(theme, _FIGURE + 2 * _TICK, _FIGURE)
        self._card = card
        self._face = face

    def draw(self, canvas: Canvas) -> None:
        is_chosen = self._card.isChecked()
        tick = _TICK * self.theme.unit
        between_the_corners = QRectF(self.rect()).adjusted(tick, 0, -tick, 0)
        draw_face(canvas, between_the_corners, self._face, Mood.PLEASED if is_chosen else Mood.CALM)
        x = 0 if self.isRightToLeft() else self.width() - tick
        draw_mark(canvas, QRectF(x, 0, tick, tick), checked=is_chosen)
