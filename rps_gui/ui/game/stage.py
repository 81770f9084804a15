"""Where the two sides meet: the fists pump, the moves clash, and the figures take it to heart."""

import math

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.ui import words
from rps_gui.ui.game import clashes
from rps_gui.ui.game.clashes import IMPACT
from rps_gui.ui.language import translate
from rps_gui.ui.look.faces import Mood, sleeve_colour
from rps_gui.ui.look.motion import FASTER, SLOWER, SPRING, Motion, Pose, Timeline, posed
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.plate import Plate
from rps_gui.ui.widgets.scene import LEFT_SIDE, RIGHT_SIDE, Scene

PUMP_MS = 450  # These are three beats, in time with countdown.wav.
CLASH_MS = 540
_FALL_MS = 1400  # This is in time with knockdown.wav.
_LANDED = 0.45  # From this moment of the fall on, the star shows and the figure speaks.
_CENTREPIECE = 0.46  # A centrepiece takes this share of the width.


def _bobbing() -> Motion:
    """A figure leans in a little further with each beat."""
    motion = Motion()
    for beat in range(3):
        motion.to((beat + 0.55) / 3, SLOWER, y=-0.02, turn=beat, width=0.98, height=1.03)
        motion.to((beat + 1) / 3, FASTER, y=0, turn=2 + beat, width=1.03, height=0.96)
    return motion


def _watching() -> Motion:
    """Every reaction begins like this: the figure crouches until the impact."""
    return Motion(turn=4, width=1.03, height=0.96).to(IMPACT, turn=5, width=1.08, height=0.9)


_BOBBING = _bobbing()
# A winner hops, a loser reels back and slumps, and after a tie both sway.
_REACTIONS = {
    Mood.PLEASED: _watching()
    .to(0.66, SLOWER, y=-0.1, turn=-5, width=0.94, height=1.04)
    .to(0.86, FASTER, y=0, turn=0, width=1.09, height=0.9)
    .to(1, SPRING, width=1, height=1),
    Mood.DISMAYED: _watching()
    .to(0.56, SLOWER, x=-0.03, y=-0.04, turn=-11, width=0.92, height=1.07)
    .to(0.78, y=0, turn=2, width=1.08, height=0.87)
    .to(1, SPRING, x=-0.01, turn=-3, width=1.02, height=0.96),
    Mood.CALM: _watching()
    .to(0.6, SLOWER, turn=-6, width=0.97, height=1.03)
    .to(0.8, turn=3, width=1, height=1)
    .to(1, turn=0),
}
# A figure that is knocked down flies off its feet, lands on its back and bounces.
_FALLING = (
    Motion(width=0.8, height=1.15)
    .to(0.17, SLOWER, x=0.15, y=-0.5, turn=-50, width=0.9, height=1)
    .to(0.34, FASTER, x=0.42, y=-0.2, turn=-86, width=0.7, height=0.95)
    .to(0.43, SLOWER, y=-0.36, turn=-74, width=0.9, height=0.88)
    .to(0.52, FASTER, y=-0.22, turn=-84, width=0.78)
    .to(0.7, SPRING, y=-0.25, turn=-80, width=0.88)
)
_GETTING_UP = Motion(**_FALLING.at(1)._asdict()).to(1, SPRING, **_BOBBING.at(1)._asdict())
# The clash gives way to the star that it has earned.
_STAR = (
    Motion(turn=-200, width=0, height=0)
    .to(0.4)
    .to(0.6, SLOWER, turn=10, width=1.15, height=1.15)
    .to(0.8, SPRING, turn=0, width=1, height=1)
)


class Stage(Scene):
    """It shows one of three things: waiting fists, a round as it is revealed, or how that ended.

    Under the clash are `caption`, for what has just happened, and `note`, for advice.
    """

    struck = Signal()  # This is the moment for the score and the verdict.

    foot = 4.7
    name_share = 0.22

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.caption = Plate(self, theme, 1.3)
        self.note = Plate(self, theme, 0.95, "accent")
        self.flags = (
            Plate(self, theme, 0.87, "on_accent", "accent"),
            Plate(self, theme, 0.87, "on_accent", "accent"),
        )
        self.timeline = Timeline(self, PUMP_MS + CLASH_MS)
        self.timeline.valueChanged.connect(self._follow_timeline)
        self.fall = Timeline(self, _FALL_MS)
        self.fall.valueChanged.connect(lambda time: self.bubble.setVisible(time > _LANDED))
        self.is_down = False  # The right figure has been knocked down.
        self._is_getting_up = False
        self._centrepiece: QWidget | None = None
        self._round: Round | None = None
        self._ready = (False, False)
        self._is_secret = False  # This is True from the first beat until the impact.

    def set_centrepiece(self, widget: QWidget | None) -> None:
        """Give the middle to a widget. The clash then plays, smaller, above the left figure."""
        self._centrepiece = widget
        if widget:
            widget.setParent(self)
            widget.lower()
            widget.show()
        self.arrange()

    def show_waiting(self, ready: tuple[bool, bool]) -> None:
        self._stop()
        self._round = None
        self._ready = ready

    def reveal(self, played: Round) -> None:
        self._stop()
        self._round = played
        self._is_secret = True
        self._is_getting_up = self.is_down
        self.timeline.start()
        self._follow_timeline()

    def show_round(self, played: Round) -> None:
        """A clash that has struck goes on to its end."""
        if played != self._round or self._is_secret:
            self._stop()
        self._round = played

    def show_down(self, is_down: bool) -> None:
        if is_down != self.is_down:
            self.is_down = is_down
            self.arrange()

    def knock_down(self) -> None:
        """Show how the figure came to lie there. It gets up in the next round's countdown."""
        if not self.theme.instant:
            self.fall.start()

    def figure_sizes(self) -> tuple[float, float]:
        if self._centrepiece:
            size = min(0.24 * self.width(), 0.7 * self.ground)
            return min(0.6 * size, 0.42 * self.ground), size
        if self.is_between_people:
            size = min(0.26 * self.width(), 0.85 * self.ground)
            return size, size
        size = min(0.34 * self.width(), 0.9 * self.ground)
        return 0.72 * size, size

    def clash_box(self) -> QRectF:
        left = self.figure_box(LEFT_SIDE)
        if self._centrepiece:
            above_flag = left.top() - self.theme.unit
            return QRectF(0, 0, (1 - _CENTREPIECE) / 2 * self.width(), above_flag)
        room = QRectF(0, 0, 0, self.ground)
        room.setLeft(left.right() - 0.12 * left.width())
        room.setRight(self.figure_box(RIGHT_SIDE).left() + 0.12 * left.width())
        height = room.width() * clashes.ROOM.height() / clashes.ROOM.width()
        room.setTop(max(0.08 * self.ground, room.bottom() - height))
        return room

    def bubble_box(self) -> QRectF:
        if not (self._centrepiece or self.is_down):
            return super().bubble_box()
        speaker = self.figure_box(RIGHT_SIDE)
        bottom = speaker.top() + (0.3 * speaker.height() if self.is_down else self.theme.unit)
        width = ((1 - _CENTREPIECE) / 2 if self._centrepiece else 0.48) * self.width()
        return QRectF(self.width() - width, 0, width, bottom)

    def arrange(self) -> None:
        super().arrange()
        unit = self.theme.unit
        left = self.name_box(LEFT_SIDE)
        right = self.name_box(RIGHT_SIDE)
        middle = self.width() / 2 if self._centrepiece else self.clash_box().center().x()
        half = min(middle - left.right(), right.left() - middle)
        self.put(self.caption, QRectF(middle - half, self.ground, 2 * half, 2.5 * unit))
        half = min(middle, self.width() - middle)
        self.put(self.note, QRectF(middle - half, self.ground + 2.5 * unit, 2 * half, 2.2 * unit))
        for side, flag in enumerate(self.flags):
            above_head = self.name_box(side).adjusted(-unit, 0, unit, 0)
            above_head.moveTop(max(0, self.figure_box(side).top() - above_head.height()))
            self.put(flag, above_head)
        if self._centrepiece:
            width = _CENTREPIECE * self.width()
            self.put(self._centrepiece, QRectF((self.width() - width) / 2, 0, width, self.ground))

    def draw(self, canvas: Canvas) -> None:
        if not self.sides:
            return
        pump, clash = self._times()
        for side in (LEFT_SIDE, RIGHT_SIDE):
            self.draw_figure(canvas, side, *self._mood_and_pose(side, pump, clash))
        size = self._move_size()
        canvas.painter.translate(self.mirrored(self.clash_box()).center().toPoint())
        if self.isRightToLeft():
            canvas.painter.scale(-1, 1)
        if self.is_down and self.fall.time > _LANDED:
            self._draw_star(canvas, size)
            return
        if self._round is None or pump < 1:
            self._draw_fists(canvas, pump, size)
            return
        news = words.as_news(self._round.outcome, self.sides[RIGHT_SIDE])
        if self._round.outcome is Outcome.LOSS:
            canvas.painter.scale(-1, 1)
        props = clashes.BURSTS[news] + clashes.clash_of(self._round).props
        clashes.draw_props(canvas, props, clash, size)

    def _draw_star(self, canvas: Canvas, size: float) -> None:
        """Small stars fly out from behind it, and stay in a ring."""
        with posed(canvas.painter, _STAR.at(self.fall.time), size):
            for ray in range(8):
                angle = math.tau * (ray + 0.5) / 8
                x = 0.95 * size * math.cos(angle)
                y = 0.8 * size * math.sin(angle)
                canvas.small_art(square(x, y, 0.26 * size), "star")
            canvas.small_art(square(0, 0, 1.35 * size), "star")

    def _move_size(self) -> float:
        room = self.clash_box()
        return min(room.width() / clashes.ROOM.width(), room.height() / clashes.ROOM.height())

    def _draw_fists(self, canvas: Canvas, pump: float, size: float) -> None:
        for side, is_ready in zip(self.sides, self._ready, strict=True):
            if self._round:
                pose = clashes.PUMP.at(pump)
            elif is_ready and self.is_between_people:
                pose = clashes.FIST_READY
            else:
                pose = clashes.FIST_AT_REST
            clashes.draw_fist(canvas, pose, size, sleeve_colour(side.face))
            canvas.painter.scale(-1, 1)

    def _mood_and_pose(self, side: int, pump: float, clash: float) -> tuple[Mood, Pose]:
        """Before the impact, this is the same whoever wins."""
        if side == RIGHT_SIDE and self.is_down:
            return Mood.DISMAYED, _FALLING.at(self.fall.time)
        if self._round is None:
            return Mood.CALM, Pose()
        if pump < 1:
            motion = _GETTING_UP if side == RIGHT_SIDE and self._is_getting_up else _BOBBING
            return Mood.CALM, motion.at(pump)
        outcome = self._round.outcome
        mood = Mood.after(outcome if side == LEFT_SIDE else outcome.opposite)
        return mood if clash >= IMPACT else Mood.CALM, _REACTIONS[mood].at(clash)

    def _times(self) -> tuple[float, float]:
        """How far the pump is, and how far the clash. Each goes from 0 to 1."""
        now = self.timeline.time * self.timeline.duration()
        return min(1, now / PUMP_MS), max(0, now - PUMP_MS) / CLASH_MS

    def _follow_timeline(self) -> None:
        if not self._is_secret:
            return
        pump, clash = self._times()
        if clash >= IMPACT:
            self._is_secret = False
            self.struck.emit()
        else:
            called = [translate(move.word) for move in Move if move <= 3 * pump]
            self.caption.say(" · ".join(called), "text")

    def _stop(self) -> None:
        self._is_secret = False
        self.timeline.stop()
        self.fall.stop()
        self.update()
