"""Two sides who face each other. The game's stage and the result's podium are both scenes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.players.player import Side
from rps_gui.ui import words
from rps_gui.ui.look.faces import FEET, Mood, draw_face
from rps_gui.ui.look.motion import Pose, posed
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.plate import Bubble, Plate

LEFT_SIDE = 0
RIGHT_SIDE = 1
_SHADOW = QColor(20, 22, 50, 45)
_NAME_HEIGHT = 1.9  # This is in units.


class Scene(Painted):
    """Two figures with their names, and a speech bubble for the right one.

    A subclass says in `figure_sizes` how large they are, paints them with `draw_figure`, and puts
    its own widgets in place in `arrange`. It thinks from left to right: `mirrored` does the rest.
    """

    foot = 2.4  # This many units are left free under the figures.
    name_share = 0.28  # A name may take this share of the width.

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 20, 8)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.sides: tuple[Side, ...] = ()
        self.names = (Plate(self, theme, 0.95), Plate(self, theme, 0.95))
        self.bubble = Bubble(self, theme, 1.05)
        theme.changed.connect(self.arrange)

    @property
    def is_between_people(self) -> bool:
        return all(side.is_person for side in self.sides)

    def show_sides(self, left: Side, right: Side) -> None:
        if self.sides == (left, right):
            return
        self.sides = (left, right)
        for plate, side in zip(self.names, self.sides, strict=True):
            plate.say(words.name_of(side))
        if self.is_between_people:  # Each sits on the side of their keys, in any language.
            self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        else:
            self.unsetLayoutDirection()
        self.arrange()

    def figure_sizes(self) -> tuple[float, float]:
        """The heights of the left and the right figure, in pixels."""
        raise NotImplementedError

    @property
    def ground(self) -> float:
        """How far down the figures stand."""
        return self.height() - self.foot * self.theme.unit

    def figure_box(self, side: int) -> QRectF:
        size = self.figure_sizes()[side]
        margin = 0.02 * self.width()  # This leaves room to lean back.
        x = margin if side == LEFT_SIDE else self.width() - margin - size
        return QRectF(x, self.ground - FEET * size, size, size)

    def name_box(self, side: int) -> QRectF:
        unit = self.theme.unit
        width = self.name_share * self.width()
        x = self.figure_box(side).center().x() - width / 2
        x = min(max(0, x), self.width() - width)
        return QRectF(x, self.ground + 0.3 * unit, width, _NAME_HEIGHT * unit)

    def arrange(self) -> None:
        for side, plate in enumerate(self.names):
            self.put(plate, self.name_box(side))
        self.put(self.bubble, self.bubble_box())
        self.update()

    def bubble_box(self) -> QRectF:
        speaker = self.figure_box(RIGHT_SIDE)
        box = QRectF(0, 0, min(0.5 * self.width(), 22 * self.theme.unit), 4.8 * self.theme.unit)
        box.moveRight(speaker.left() + 0.3 * speaker.width())
        box.moveTop(max(0, speaker.top() + 0.16 * speaker.height() - box.height()))
        return box

    def put(self, child: QWidget, box: QRectF) -> None:
        child.setGeometry(self.mirrored(box).toRect() & self.rect())

    def draw_figure(self, canvas: Canvas, side: int, mood: Mood, pose: Pose) -> None:
        """In `pose`, x and turn are towards the other side. A figure turns about its feet."""
        box = self.mirrored(self.figure_box(side))
        size = box.width()
        if box.center().x() > self.width() / 2:
            pose = pose._replace(x=-pose.x, turn=-pose.turn)
        if self.isRightToLeft():  # The art is drawn to face the other way.
            pose = pose._replace(width=-pose.width)
        painter = canvas.painter
        painter.save()
        painter.translate(round(box.center().x()), round(self.ground))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_SHADOW)
        shadow = 0.36 * size * (1 + 2 * pose.y)  # It shrinks while the figure is in the air.
        painter.drawEllipse(QPointF(pose.x * size, 0), shadow, 0.13 * shadow)
        with posed(painter, pose, size):
            area = QRectF(-size / 2, -FEET * size, size, size)
            draw_face(canvas, area, self.sides[side].face, mood)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
