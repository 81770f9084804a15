"""The celebration at the end of a cup: the champion leaps under the trophy, and the rest cheer."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QRadialGradient
from PySide6.QtWidgets import QSizePolicy

from rps_gui.game.cup import Cup
from rps_gui.game.players.face import Face
from rps_gui.ui.look.faces import FEET, Mood, draw_face
from rps_gui.ui.look.motion import FASTER, SLOWER, SPRING, Motion, Pose, Timeline, posed
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

_SHOW_MS = 3200
_RAYS = 12


def _hopping(starts: tuple[float, ...], height: float) -> Motion:
    motion = Motion()
    for hop, start in enumerate(starts):
        lean = 6 if hop % 2 else -6
        motion.to(start).to(start + 0.03, width=1.08, height=0.9)
        motion.to(start + 0.1, SLOWER, y=-height, turn=lean, width=0.95, height=1.05)
        motion.to(start + 0.17, FASTER, y=0, turn=0, width=1, height=1)
    return motion


_CHAMPION = _hopping((0.3, 0.5, 0.7), 0.14)
_CROWD = (_hopping((0.2, 0.4, 0.6, 0.8), 0.2), _hopping((0.28, 0.48, 0.68), 0.2))
_TROPHY = Motion(width=0, height=0, turn=-40).to(0.05).to(0.3, SPRING, width=1, height=1, turn=0)


class ChampionScene(Painted):
    """It plays once, and then stands still."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 20, 9)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.timeline = Timeline(self, _SHOW_MS)
        self._champion: str | Face = Face()
        self._crowd: list[str | Face] = []

    def show_cup(self, cup: Cup) -> None:
        assert cup.champion
        self._champion = cup.champion.face
        self._crowd = [player.face for player in cup.players if player != cup.champion.player]
        self.update()

    def celebrate(self) -> None:
        if not self.theme.instant:
            self.timeline.start()

    def draw(self, canvas: Canvas) -> None:
        time = self.timeline.time
        size = min(0.5 * self.height(), 0.34 * self.width())
        middle = self.width() / 2
        ground = self.height() - 2
        podium = QRectF(middle - 0.55 * size, ground - 0.24 * size, 1.1 * size, 0.24 * size)
        sun = podium.top() - 0.75 * size
        canvas.painter.setOpacity(min(1, 4 * time))
        _draw_rays(canvas, square(middle, sun, 2 * min(sun, self.height() - sun)))
        canvas.painter.setOpacity(1)

        # The others stand to the left and the right in turn, the furthest behind the rest.
        small = 0.6 * size
        gaps = max(1, (len(self._crowd) - 1) // 2)
        step = min(0.85 * small, (middle - podium.width() / 2 - small) / gaps)
        for index, face in reversed(list(enumerate(self._crowd))):
            distance = podium.width() / 2 + small / 2 + index // 2 * step
            feet = QPointF(middle + (distance if index % 2 else -distance), ground - 0.04 * small)
            self._draw_figure(canvas, face, feet, small, _CROWD[index // 2 % 2].at(time))

        canvas.box(podium, 0.5, "gold", "on_medal", 0.016 * size / self.theme.unit)
        canvas.text(podium, "1", "on_medal", 0.7 * podium.height() / self.theme.unit, bold=True)
        pose = _CHAMPION.at(time)
        self._draw_figure(canvas, self._champion, QPointF(middle, podium.top()), size, pose)

        trophy = 0.62 * size
        above_head = QPointF(middle, podium.top() - (1.27 - pose.y) * size)
        with posed(canvas.painter, _TROPHY.at(time), trophy, at=above_head):
            canvas.art(square(0, 0, trophy), "trophy")

    def _draw_figure(
        self, canvas: Canvas, face: str | Face, feet: QPointF, size: float, pose: Pose
    ) -> None:
        with posed(canvas.painter, pose, size, at=feet):
            draw_face(canvas, QRectF(-size / 2, -FEET * size, size, size), face, Mood.PLEASED)


def _draw_rays(canvas: Canvas, circle: QRectF) -> None:
    gold = canvas.theme.colour("gold")
    glow = QRadialGradient(circle.center(), circle.width() / 2)
    glow.setColorAt(0.45, gold)
    glow.setColorAt(1, QColor(gold.red(), gold.green(), gold.blue(), 0))
    rays = QPainterPath()
    for ray in range(_RAYS):
        rays.moveTo(circle.center())
        rays.arcTo(circle, 360 * (ray + 0.25) / _RAYS, 180 / _RAYS)
    canvas.painter.fillPath(rays, glow)
