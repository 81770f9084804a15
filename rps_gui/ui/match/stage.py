"""Where the two moves meet: the countdown, the clash, and how the round ended."""

import math

from PySide6.QtCore import QRectF, QTimer, QVariantAnimation, Signal

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.painting import TICK, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

COUNTDOWN_MS = 510  # three beats, in time with countdown.wav
_CLASH_MS = 480
_IMPACT = 0.3  # how far into the clash the winner strikes
_SIDES = (-1, 1)  # the player, and the other side
_FROM_MIDDLE = 0.29  # of the width


class Stage(Painted):
    struck = Signal()  # the moment for the score and the verdict

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 10, 2)
        self._round: Round | None = None
        self._ready = (False, False)
        self.between_people = False  # then either side's win is good news
        self._countdown = self._animation(COUNTDOWN_MS)
        self._clash = self._animation(_CLASH_MS)
        self._impact = QTimer(self, singleShot=True, interval=int(_IMPACT * _CLASH_MS))
        self._impact.timeout.connect(self.struck)
        self._countdown.finished.connect(self._clash.start)
        self._countdown.finished.connect(self._impact.start)

    def show_waiting(self, ready: tuple[bool, bool]) -> None:
        self._stop()
        self._round, self._ready = None, ready

    def reveal(self, played: Round) -> None:
        self._stop()
        self._round = played
        self._countdown.start()

    def show_round(self, played: Round) -> None:
        """A clash that has struck goes on to its end."""
        if played != self._round or self._impact.isActive() or _progress(self._countdown) < 1:
            self._stop()
        self._round = played

    def draw(self, canvas: Canvas) -> None:
        middle, beats = QRectF(self.rect()), 3 * _progress(self._countdown)
        if beats < 3:
            lift = abs(math.sin(beats * math.pi))
            for side in _SIDES:
                self._draw_hidden(canvas, side, True, up=0.09 * lift)
            canvas.text(middle, translate(Move(int(beats)).word), "text", 1.3, bold=True)
        elif self._round is None:
            for side, ready in zip(_SIDES, self._ready, strict=True):
                self._draw_hidden(canvas, side, ready)
            # Translators: short for "versus".
            canvas.text(middle, _("vs"), "muted", 1.2)
        elif self._round.outcome is Outcome.TIE:
            lunge = _lunge(_progress(self._clash))
            for side in _SIDES:
                self._draw_disc(canvas, self._round.player, side, forward=0.5 * lunge)
        else:
            self._draw_clash(canvas, self._round, _progress(self._clash))

    def _draw_clash(self, canvas: Canvas, played: Round, time: float) -> None:
        won = played.outcome is Outcome.WIN
        side, winner, loser = (-1, *played) if won else (1, played.opponent, played.player)
        struck = max(0.0, (time - _IMPACT) / (1 - _IMPACT))
        settled = 1 - (1 - struck) ** 3
        self._draw_disc(
            canvas,
            loser,
            -side,
            forward=-0.08 * math.sin(settled * math.pi),
            tilt=-side * 24 * settled,
            size=0.9 - 0.2 * settled,
            faded=0.3 * settled,
        )
        ring = ("win" if won or self.between_people else "loss") if struck else ""
        self._draw_disc(canvas, winner, side, _lunge(time), ring=ring)

    def _draw_hidden(self, canvas: Canvas, side: int, ready: bool, up: float = 0) -> None:
        """A move that is still secret. All three look the same."""
        box = self.place_of(side)
        inset = 0.09 * box.width()
        box = box.adjusted(inset, inset, -inset, -inset).translated(0, -up * box.height())
        size = box.width() / self.theme.unit
        if ready:
            canvas.box(box, 100, "tint", "accent", 0.02 * size)
            tick = square(box.center().x(), box.center().y(), 0.7 * box.width())
            canvas.stroke(tick, TICK, "accent", 0.06 * size)
            return
        canvas.box(box, 100, outline="line", width=0.02 * size)
        for dot in (-1, 0, 1):
            x = box.center().x() + dot * 0.14 * box.width()
            canvas.box(square(x, box.center().y(), 0.07 * box.width()), 100, "muted")

    def _draw_disc(
        self,
        canvas: Canvas,
        move: Move,
        side: int,
        forward: float = 0,
        tilt: float = 0,
        size: float = 0.9,
        faded: float = 0,
        ring: str = "",
    ) -> None:
        def draw(canvas: Canvas, box: QRectF) -> None:
            painter, full = canvas.painter, box.width()
            painter.save()
            painter.translate(box.center())
            painter.rotate(tilt)
            canvas.art(square(0, 0, size * full), move.name.lower())
            if faded:
                painter.setOpacity(faded)
                canvas.box(square(0, 0, size * full + 1), 100, "background")
            if ring:
                width = 0.025 * full / self.theme.unit
                canvas.box(square(0, 0, full), 100, outline=ring, width=width)
            painter.restore()

        box = self.place_of(side, forward)
        if _progress(self._clash) == 1:
            canvas.stamp(box, f"{move.name} {tilt:.0f} {size} {ring}", draw)
        else:
            draw(canvas, box)

    def place_of(self, side: int, forward: float = 0) -> QRectF:
        """Where a side's move is painted. With a `forward` of 1 it touches the other."""
        full = min(self.height(), self.width() * 0.38)
        home = self.width() * _FROM_MIDDLE
        offset = side * (home - forward * (2 * home - 0.88 * full))
        x = self.width() / 2 + (-offset if self.isRightToLeft() else offset)
        return square(x, self.height() / 2, full)

    def _stop(self) -> None:
        for motion in (self._countdown, self._clash, self._impact):
            motion.stop()
        self.update()

    def _animation(self, milliseconds: int) -> QVariantAnimation:
        animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
        animation.valueChanged.connect(lambda _value: self.update())
        return animation


def _progress(animation: QVariantAnimation) -> float:
    """From 0 to 1 while it runs, and 1 at rest."""
    running = animation.state() is QVariantAnimation.State.Running
    return animation.currentTime() / animation.duration() if running else 1.0


def _lunge(time: float) -> float:
    """Quickly out to 1 at the impact, then gently back to 0."""
    return (time / _IMPACT) ** 2 if time < _IMPACT else ((1 - time) / (1 - _IMPACT)) ** 3
