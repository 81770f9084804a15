"""Where the two moves meet: the countdown, the clash, and how the round ended."""

import math

from PySide6.QtCore import QRectF, QVariantAnimation, Signal

from rps_gui.game import texts
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.picture import Painted

COUNTDOWN_MS = 510  # three beats, in time with countdown.wav
_CLASH_MS = 480
_IMPACT = 0.3  # how far into the clash the winner strikes
_SIDES = (-1, 1)  # the player is on the left, the computer on the right
_FROM_MIDDLE = 0.3  # of the width: the middle of the scoreboard's outer columns
_VERBS = {Outcome.WIN: "beats", Outcome.TIE: "ties", Outcome.LOSS: "loses to"}
_SCISSORS_VERBS = {Outcome.WIN: "beat", Outcome.TIE: "tie", Outcome.LOSS: "lose to"}


class Stage(Painted):
    counted_down = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 20, 6)
        self._round: Round | None = None
        self._countdown = self._animation(COUNTDOWN_MS)
        self._countdown.finished.connect(self.counted_down)
        self._clash = self._animation(_CLASH_MS)

    def count_down(self) -> None:
        self.show_round(None)
        self._countdown.start()

    def show_round(self, played: Round | None, *, clash: bool = False) -> None:
        self._countdown.stop()
        self._clash.stop()
        self._round = played
        self.setAccessibleName(texts.picks_line("You", played) if played else "No moves shown yet")
        if clash:
            self._clash.start()
        self.update()

    def draw(self, canvas: Canvas) -> None:
        middle = QRectF(self.rect())
        if self._round is None:
            beats = 3 * _progress(self._countdown)
            for side, art in zip(_SIDES, ("player", "computer"), strict=True):
                lift = abs(math.sin(beats * math.pi))
                self._draw_disc(canvas, art, side, up=0.09 * lift, tilt=side * 9 * lift, size=0.82)
            if beats < 3:
                canvas.text(middle, Move(int(beats)).label, "text", 1.5, bold=True)
            else:
                canvas.text(middle, "vs", "muted", 1.2)
            return
        time = _progress(self._clash)
        if time > 0.8:
            verbs = _SCISSORS_VERBS if self._round.player is Move.SCISSORS else _VERBS
            canvas.text(middle, verbs[self._round.outcome], "muted", 1.2)
        if self._round.outcome is Outcome.TIE:
            for side in _SIDES:
                art = self._round.player.name.lower()
                self._draw_disc(canvas, art, side, forward=0.5 * _lunge(time), size=0.9)
        else:
            self._draw_clash(canvas, self._round, time)

    def _draw_clash(self, canvas: Canvas, played: Round, time: float) -> None:
        won = played.outcome is Outcome.WIN
        side, winner, loser = (-1, *played) if won else (1, played.computer, played.player)
        struck = max(0.0, (time - _IMPACT) / (1 - _IMPACT))
        settled = 1 - (1 - struck) ** 3
        self._draw_disc(
            canvas,
            loser.name.lower(),
            -side,
            forward=-0.08 * math.sin(settled * math.pi),
            tilt=-side * 24 * settled,
            size=0.9 - 0.2 * settled,
            faded=0.3 * settled,
        )
        ring = ("win" if won else "loss") if struck else ""
        self._draw_disc(canvas, winner.name.lower(), side, _lunge(time), size=0.9, ring=ring)

    def _draw_disc(
        self,
        canvas: Canvas,
        art: str,
        side: int,
        forward: float = 0,  # 1 is as far as touching the other disc
        up: float = 0,
        tilt: float = 0,
        size: float = 1,
        faded: float = 0,
        ring: str = "",
    ) -> None:
        full = min(self.height(), self.width() * 0.33)
        home = self.width() * _FROM_MIDDLE
        x = self.width() / 2 + side * (home - forward * (2 * home - 0.88 * full))

        def draw(canvas: Canvas, box: QRectF) -> None:
            painter = canvas.painter
            painter.save()
            painter.translate(box.center())
            painter.rotate(tilt)
            canvas.art(square(0, 0, size * full), art)
            if faded:
                painter.setOpacity(faded)
                canvas.box(square(0, 0, size * full + 1), 100, "background")
            if ring:
                width = 0.025 * full / self.theme.unit
                canvas.box(square(0, 0, full), 100, outline=ring, width=width)
            painter.restore()

        box = square(x, self.height() / 2 - up * full, full)
        if _progress(self._countdown) == _progress(self._clash) == 1:
            canvas.stamp(box, f"{art} {tilt:.0f} {size} {ring}", draw)
        else:
            draw(canvas, box)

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
