"""The charts of the stats page. Each has its figures in words as its accessible name."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics

from rps_gui.ui.look.painting import CENTRE, LEFT, RIGHT, Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.picture import Painted

NOTHING_YET = "Nothing here yet."
CHANCE = 1 / 3
_SMALL = 0.87
_ROW = 1.7


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


def shares(labels: Sequence[str], counts: Sequence[int]) -> list[Bar]:
    total = sum(counts)
    pairs = zip(labels, counts, strict=True) if total else ()
    return [Bar(label, count / total, f"{count / total:.0%}") for label, count in pairs]


class BarChart(Painted):
    """Bars from 0 to 100%, each with a notch where chance would put it."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__(theme, 8.5, 3 * _ROW)
        self.title = title
        self._bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self._bars = bars
        words = "; ".join(f"{bar.label} {bar.figure}" for bar in bars) or NOTHING_YET
        self.setAccessibleName(f"{self.title}: {words}")
        self.need(8.5, _ROW * (len(bars) or 2))

    def draw(self, canvas: Canvas) -> None:
        if not self._bars:
            canvas.text(QRectF(self.rect()), NOTHING_YET, "muted", _SMALL)
            return
        unit, width_of = self.theme.unit, QFontMetrics(self.theme.font(_SMALL)).horizontalAdvance
        left = max(width_of(bar.label) for bar in self._bars) + 0.6 * unit
        right = max(width_of(bar.figure) for bar in self._bars) + 0.6 * unit
        for place, bar in enumerate(self._bars):
            line = QRectF(0, place * _ROW * unit, self.width(), _ROW * unit)
            canvas.text(line, bar.label, "text", _SMALL, LEFT)
            canvas.text(line, bar.figure, "text", _SMALL, RIGHT)
            track = line.adjusted(left, 0.55 * unit, -right, -0.55 * unit)
            if track.width() > unit:
                canvas.bar(track, bar.share)
                x, overhang = track.x() + CHANCE * track.width(), 0.25 * unit
                canvas.painter.setPen(canvas.pen("text", 0.09))
                canvas.painter.drawLine(
                    QLineF(x, track.top() - overhang, x, track.bottom() + overhang)
                )


class TrendChart(Painted):
    """A win rate over time, against the dashed line of chance."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 8)
        self._rates: Sequence[float] = ()

    def show_rates(self, rates: Sequence[float], words: str) -> None:
        self._rates = rates
        self.setAccessibleName(f"Win rate over time: {words}")
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if len(self._rates) < 2:
            canvas.text(QRectF(self.rect()), NOTHING_YET, "muted", _SMALL, CENTRE)
            return
        unit, painter = self.theme.unit, canvas.painter
        plot = QRectF(self.rect()).adjusted(3.2 * unit, 0.6 * unit, -4.2 * unit, -0.6 * unit)
        top = 2 / 3 if max(self._rates) <= 2 / 3 else 1

        def height_of(rate: float) -> float:
            return plot.bottom() - rate / top * plot.height()

        for rate in (0, CHANCE, top):
            y = height_of(rate)
            words = QRectF(0, y - unit, plot.left() - 0.4 * unit, 2 * unit)
            canvas.text(words, f"{rate:.0%}", "muted", 0.8, RIGHT)
            pen = canvas.pen("line", 0.06)
            if rate == CHANCE:
                canvas.text(
                    words.translated(plot.right() + 0.6 * unit, 0).adjusted(0, 0, unit, 0),
                    "chance",
                    "muted",
                    0.8,
                    LEFT,
                )
                pen = canvas.pen("muted", 0.08)
                pen.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(pen)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        step = plot.width() / (len(self._rates) - 1)
        points = [QPointF(plot.x() + n * step, height_of(r)) for n, r in enumerate(self._rates)]
        painter.setPen(canvas.pen("accent", 0.16))
        # Piece by piece is many times quicker than one long, thick, smoothed line.
        painter.drawLines([QLineF(*pair) for pair in pairwise(points)])
