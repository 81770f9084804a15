"""The large things on the menu: the logo, Continue, and a card for each way to play."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from rps_gui.game.match import Match
from rps_gui.game.players.face import Face
from rps_gui.game.words.message import Message
from rps_gui.ui import words
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.colours import DARK, LIGHT
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import CardButton
from rps_gui.ui.widgets.face_widgets import Avatar, Group
from rps_gui.ui.widgets.labels import NameLabel
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.picture import Painted


class Logo(Painted):
    """A rock, a sheet of paper and a pair of scissors."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 11, 4)
        self.setObjectName("logo")

    def draw(self, canvas: Canvas) -> None:
        side = min(self.height(), self.width() / 2.65)
        middle = self.width() / 2
        bottom = self.height()
        for art, direction in (("rock", -1), ("scissors", 1)):
            x = middle + direction * side * 0.88
            canvas.art(square(x, bottom - side * 0.43, side * 0.84), art)
        canvas.art(square(middle, bottom - side / 2, side), "paper")


class ContinueButton(CardButton):
    """Says which match it leads to, between the faces of its two sides."""

    def __init__(self, theme: Theme, does: Callable[[], object]) -> None:
        super().__init__("", does, "primary")
        self._faces = (Avatar(theme, 2.6), Avatar(theme, 2.6))
        self._title = NameLabel("", "strong")
        self._line = NameLabel("", "small")
        text = column(self._title, self._line, gap=0.1)
        self.setLayout(row(self._faces[0], (text, 1), self._faces[1], margins=(0.6, 0.45)))

    def offer(self, match: Match, name: str) -> None:
        """`name` is the current player's. In a cup, the next match may be between two others."""
        self._faces[0].show_face(match.left.face)
        self._faces[1].show_face(match.right.face)
        self._title.setText(_("Continue as {name}", name=name))
        self._line.setText(words.match_so_far(match))
        self.setAccessibleName(self._title.text())
        self.setAccessibleDescription(self._line.text())
        self.show()


class MenuCard(CardButton):
    """A way to play: up to three figures on a hill, a title, and a line below it."""

    def __init__(
        self, theme: Theme, name: Message, hues: tuple[int, int], does: Callable[[], object]
    ) -> None:
        super().__init__("", does)
        self._hill = _Hill(theme, hues)
        self._title = NameLabel("", "strong")
        self._line = NameLabel("", "small")
        text = column(self._title, self._line, gap=0.05, margins=(0.1, 0.25))
        self.setLayout(column((self._hill, 1), text, gap=0.15, margins=(0.35, 0.35)))
        self.show_card(translate(name), "", ())

    def show_card(self, title: str, line: str, faces: Sequence[str | Face]) -> None:
        self._title.setText(title)
        self._line.setText(line)
        self._hill.show_faces(*faces)
        self.setAccessibleName(title)
        self.setAccessibleDescription(line)


class _Hill(Group):
    """A group of figures on a hill."""

    def __init__(self, theme: Theme, hues: tuple[int, int]) -> None:
        super().__init__(theme, 5)
        self._sky_hue, self._hill_hue = hues

    def draw(self, canvas: Canvas) -> None:
        # Under high contrast the colours are the system's, and there is no scenery.
        if self.theme.colours in (LIGHT, DARK):
            self._draw_scenery(canvas)
        super().draw(canvas)

    def _draw_scenery(self, canvas: Canvas) -> None:
        box = QRectF(self.rect())
        frame = QPainterPath()
        frame.addRoundedRect(box, self.theme.px(0.45), self.theme.px(0.45))
        canvas.painter.fillPath(frame, self._shade(self._sky_hue, by_day=0.86, by_night=0.27))
        glow = QPainterPath()
        radius = 0.46 * min(box.width(), box.height())
        glow.addEllipse(box.center(), radius, radius)
        canvas.painter.fillPath(glow, self._shade(self._sky_hue, by_day=0.93, by_night=0.38))
        hill = QPainterPath()
        centre = QPointF(box.center().x(), 1.25 * box.height())
        hill.addEllipse(centre, 0.85 * box.width(), 0.55 * box.height())
        canvas.painter.fillPath(
            hill & frame, self._shade(self._hill_hue, by_day=0.74, by_night=0.3)
        )

    def _shade(self, hue: int, by_day: float, by_night: float) -> QColor:
        """`by_day` is the lightness in the light theme, and `by_night` in the dark one."""
        if self.theme.colours == DARK:
            return QColor.fromHslF(hue / 360, 0.5, by_night)
        return QColor.fromHslF(hue / 360, 0.7, by_day)
