"""Widgets that show people: a group of whole figures, and a button with a player's face."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QSizePolicy

from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.ui.language import _
from rps_gui.ui.look.faces import FEET, draw_face
from rps_gui.ui.look.painting import LEFT, POINT_DOWN, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.buttons import Button, SizedByContent
from rps_gui.ui.widgets.layouts import row
from rps_gui.ui.widgets.picture import Painted

# In a group of one, two or three, each figure has a distance from the middle and a size.
_POSES = {
    1: [(0.0, 1.0)],
    2: [(-0.38, 0.95), (0.38, 0.95)],
    3: [(0.0, 1.0), (-0.5, 0.64), (0.5, 0.64)],
}
_SHADOW = QColor(20, 22, 40, 45)


class Group(Painted):
    """One to three whole figures, as large as fit. The first stands in front."""

    def __init__(self, theme: Theme, height: float, *faces: str | Face) -> None:
        super().__init__(theme, height, height)
        self.faces = faces

    def show_faces(self, *faces: str | Face) -> None:
        self.faces = faces
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if not self.faces:
            return
        poses = _POSES[len(self.faces)]
        width = 2 * max(abs(distance) + size / 2 for distance, size in poses)
        side = min(0.9 * self.height(), self.width() / width)
        ground = 0.96 * self.height()
        for face, (distance, size) in reversed(list(zip(self.faces, poses, strict=True))):
            # A smaller figure stands further back, and so higher up.
            bottom = ground - 0.3 * (1 - size) * side
            box = square(self.width() / 2 + distance * side, bottom - size * side / 2, size * side)
            _draw_shadow(canvas, box)
            draw_face(canvas, box, face)


def _draw_shadow(canvas: Canvas, figure: QRectF) -> None:
    feet = figure.center()
    feet.setY(figure.top() + FEET * figure.height())
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    canvas.painter.setBrush(_SHADOW)
    canvas.painter.drawEllipse(feet, 0.32 * figure.width(), 0.045 * figure.height())


class PlayerButton(SizedByContent, Button):
    """A player's face and name, to press. It is hidden while it has no player."""

    def __init__(self, theme: Theme, does: Callable[[], object], *, arrow: bool = True) -> None:
        super().__init__("", does)
        self._badge = Avatar(theme, 2.1)
        self._name = _ShortName(theme, arrow)
        self.content = row(self._badge, (self._name, 1), gap=0.4, margins=(0.35, 0.25))
        self.setLayout(self.content)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_player(self, player: Player | None) -> None:
        self.setVisible(player is not None)
        if player:
            self._badge.show_face(player.face)
            self._name.show_name(player.name)
            self.setAccessibleName(_("{name}: change player or face", name=player.name))


class _ShortName(Painted):
    """A name on one line that ends in … if it is long, and perhaps a little arrow."""

    def __init__(self, theme: Theme, arrow: bool) -> None:
        super().__init__(theme, 3, 1.5)
        self._name = ""
        self._end = 1.3 if arrow else 0.3  # This many units after the name are kept free.
        self._has_arrow = arrow

    def show_name(self, name: str) -> None:
        self._name = name
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        width = QFontMetrics(self.theme.font(bold=True)).horizontalAdvance(self._name) + 2
        return QSize(min(width, self.theme.px(8)) + self.theme.px(self._end), self.theme.px(1.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(super().sizeHint())

    def draw(self, canvas: Canvas) -> None:
        end = self.theme.px(self._end)
        box = QRectF(end if self.isRightToLeft() else 0, 0, self.width() - end, self.height())
        metrics = QFontMetrics(self.theme.font(bold=True))
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, int(box.width()))
        canvas.text(box, name, "text", 1, LEFT, bold=True)
        if self._has_arrow:
            x = end / 2 if self.isRightToLeft() else self.width() - end / 2
            canvas.stroke(square(x, self.height() / 2, end / 2), POINT_DOWN, "muted")
