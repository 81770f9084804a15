"""Keyframe animation: where a picture is at each moment, and the timeline that says the moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

SMOOTH = QEasingCurve(QEasingCurve.Type.InOutSine)
FASTER = QEasingCurve(QEasingCurve.Type.InQuad)
SLOWER = QEasingCurve(QEasingCurve.Type.OutQuad)
SPRING = QEasingCurve(QEasingCurve.Type.OutBack)  # It goes a little too far, and comes back.

_ORIGIN = QPointF(0, 0)


class Pose(NamedTuple):
    """How a picture is moved, turned and stretched. Lengths are multiples of its own size."""

    x: float = 0
    y: float = 0  # As always on a screen, y grows downwards.
    turn: float = 0  # It turns clockwise by this many degrees.
    width: float = 1  # A negative width or height flips the picture.
    height: float = 1
    opacity: float = 1


class Motion:
    """Poses at moments between 0 and 1, and the way from each to the next.

    hop = Motion().to(0.5, SLOWER, y=-1).to(1, FASTER, y=0)
    hop.at(0.5).y  # -1
    """

    def __init__(self, **first_pose: float) -> None:
        self._keyframes = [(0.0, Pose(**first_pose), SMOOTH)]

    def to(self, time: float, easing: QEasingCurve = SMOOTH, **changes: float) -> "Motion":
        """Add a keyframe. Whatever `changes` does not name stays as it was."""
        _time, last_pose, _easing = self._keyframes[-1]
        self._keyframes.append((time, last_pose._replace(**changes), easing))
        return self

    def at(self, time: float) -> Pose:
        start, old, _easing = self._keyframes[0]
        for end, new, easing in self._keyframes[1:]:
            if time < end:
                share = easing.valueForProgress((time - start) / (end - start))
                return Pose(*(a + (b - a) * share for a, b in zip(old, new, strict=True)))
            start = end
            old = new
        return old


@contextmanager
def posed(painter: QPainter, pose: Pose, size: float, at: QPointF = _ORIGIN) -> Iterator[None]:
    """Whatever is painted around 0, 0 inside this block takes the pose, and appears at `at`."""
    painter.save()
    painter.translate(at)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(pose.x * size, pose.y * size)
    painter.rotate(pose.turn)
    painter.scale(pose.width, pose.height)
    painter.setOpacity(pose.opacity)
    yield
    painter.restore()


class Timeline(QVariantAnimation):
    """Runs once from 0 to 1, and has its widget painted for every frame. At rest it stands at 1."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget, startValue=0.0, endValue=1.0, duration=milliseconds)
        self.valueChanged.connect(lambda _value: widget.update())

    @property
    def is_running(self) -> bool:
        return self.state() is not QVariantAnimation.State.Stopped

    @property
    def time(self) -> float:
        return self.currentTime() / self.duration() if self.is_running else 1.0
