"""An opponent to choose: its face, its name and a line about it."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from rps_gui.game.opponent import Profile
from rps_gui.ui.language import translate
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import CardChoice, draw_mark
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import fill, spaced
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Painted

_FACE, _CORNER = 3.4, 1.1  # in units


class OpponentCard(CardChoice):
    """A disabled one is shown as locked."""

    def __init__(self, theme: Theme, profile: Profile, foot: QWidget, corner: str = "") -> None:
        """`foot` goes below the words, and `corner` at the top, across from the tick."""
        super().__init__()
        top = _Top(theme, self, theme.face(profile.key), corner)
        name = NameLabel(translate(profile.name), "strong")
        self.line = Label(translate(profile.description), "small", centred=True)
        fill(spaced(self.content, 0.2, (0.5, 0.5)), (top, 1), name, self.line, foot)
        self.setAccessibleName(name.text())
        self.setObjectName("opponent")


class _Top(Painted):
    def __init__(self, theme: Theme, card: OpponentCard, face: str, corner: str) -> None:
        super().__init__(theme, _FACE + 2 * _CORNER, _FACE)
        self._card, self._face, self._corner = card, face, corner

    def draw(self, canvas: Canvas) -> None:
        corner = _CORNER * self.theme.unit
        start, end = (QRectF(x, 0, corner, corner) for x in (0, self.width() - corner))
        if self.isRightToLeft():
            start, end = end, start
        side = min(self.width() - 2 * corner, self.height())
        face = square(self.width() / 2, self.height() / 2, side)
        canvas.small_art(face, self._face)
        canvas.painter.setOpacity(1)  # only the face of a locked one fades
        canvas.text(start, self._corner, "muted", 0.9, bold=True)
        if self.isEnabled():
            draw_mark(canvas, end, checked=self._card.isChecked())
        else:
            lock = 0.36 * side
            canvas.small_art(
                square(face.right() - lock / 3, face.bottom() - lock / 2, lock), "lock"
            )
