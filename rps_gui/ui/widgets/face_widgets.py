"""Widgets that show people: whole figures, a face on a disc, and a button with a face."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics

from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.ui.language import _
from rps_gui.ui.look.faces import FEET, draw_badge, draw_face, face_icon
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import Button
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


class Avatar(Painted):
    """A face on a disc. It is empty until it is given one."""

    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, size, size)
        self.face: str | Face | None = None

    def show_face(self, face: str | Face) -> None:
        self.face = face
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if self.face is not None:
            draw_badge(canvas, QRectF(self.rect()), self.face)


class PlayerButton(Button):
    """A player's face and name, to press. It is hidden while it has no player."""

    def __init__(self, theme: Theme, does: Callable[[], object]) -> None:
        super().__init__("", does)
        self._theme = theme
        self.hide()

    def show_player(self, player: Player | None) -> None:
        self.setVisible(player is not None)
        if player:
            metrics = QFontMetrics(self._theme.font(bold=True))
            room = self._theme.px(6.5)
            name = metrics.elidedText(player.name, Qt.TextElideMode.ElideRight, room)
            self.setText(f" {name}")  # Qt leaves no gap after the icon.
            self.setIcon(face_icon(player.face))
            self.setAccessibleName(_("{name}: change player or face", name=player.name))
