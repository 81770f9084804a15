"""The charts of the stats page. Each has its figures in words as its accessible name."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics

from rps_gui.insight.statistics import Trend
from rps_gui.ui.language import _, percent
from rps_gui.ui.look.painting import LEFT, RIGHT, Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

CHANCE = 1 / 3
_SMALL = 0.87
_ROW = 1.7


def _width_of(theme: Theme, texts: Sequence[str]) -> float:
    """In units: the room for the longest of the texts, and a gap."""
    advance = QFontMetrics(theme.font(_SMALL)).horizontalAdvance
    return max(map(advance, texts), default=0) / theme.unit + 0.6


class Bar(NamedTuple):
    """One row of a BarChart: its label, how full it is, and the text at its end."""

    label: str
    share: float
    figure: str


def shares(labels: Sequence[str], counts: Sequence[int]) -> list[Bar]:
    total = sum(counts)
    pairs = zip(labels, counts, strict=True) if total else ()
    return [Bar(label, count / total, percent(count / total)) for label, count in pairs]


class BarChart(Painted):
    """Bars from 0 to 100%, each with a notch where chance would put it."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__(theme, 8.5, 3 * _ROW)
        self.title = title
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        words = "; ".join(f"{bar.label} {bar.figure}" for bar in bars)
        self.setAccessibleName(f"{self.title}: {words}")
        self.need(sum(self._margins()), _ROW * len(bars))

    def draw(self, canvas: Canvas) -> None:
        unit = self.theme.unit
        before, after = self._margins()
        for place, bar in enumerate(self.bars):
            line = QRectF(0, place * _ROW * unit, self.width(), _ROW * unit)
            canvas.text(line, bar.label, "text", _SMALL, LEFT)
            canvas.text(line, bar.figure, "text", _SMALL, RIGHT)
            track = line.adjusted(before * unit, 0.55 * unit, -after * unit, -0.55 * unit)
            if track.width() > unit:
                canvas.bar(self.mirrored(track), bar.share, from_right=self.isRightToLeft())
                x = track.x() + CHANCE * track.width()
                notch = QRectF(x, line.top() + 0.3 * unit, max(1, 0.09 * unit), 1.1 * unit)
                canvas.box(self.mirrored(notch), 0, "text")

    def _margins(self) -> tuple[float, float]:
        labels = [bar.label for bar in self.bars]
        figures = [bar.figure for bar in self.bars]
        return _width_of(self.theme, labels), _width_of(self.theme, figures)


class TrendChart(Painted):
    """A share over time, against the dashed line of chance."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__(theme, 16, 6.5)
        self.title = title
        self.words = ""  # This is empty while there is no line to draw.
        self._rates: Sequence[float] = ()

    def show_trend(self, trend: Trend) -> None:
        rates = trend.rates
        self._rates = rates
        self.words = ""
        if len(rates) > 1:
            self.words = _(
                # Translators: {window} is between 10 and 100; the others are like "40%".
                "Over {window} rounds at a time, it began at {first} and is now {last}, "
                "with a low of {low} and a high of {high}.",
                window=trend.window,
                first=rates[0],
                last=rates[-1],
                low=min(rates),
                high=max(rates),
            )
        self.setAccessibleName(f"{self.title}: {self.words}")
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if not self.words:
            return
        unit = self.theme.unit
        painter = canvas.painter
        # Translators: beside the dashed line in a chart that shows what luck alone would give.
        chance = _("chance")
        before, after = (_width_of(self.theme, [text]) * unit for text in (percent(1.0), chance))
        plot = QRectF(self.rect()).adjusted(before, 0.6 * unit, -after, -0.6 * unit)
        top = 2 / 3 if max(self._rates) <= 2 / 3 else 1.0

        def point(across: float, rate: float) -> QPointF:
            x = plot.x() + across * plot.width()
            y = plot.bottom() - rate / top * plot.height()
            return self.mirrored(QRectF(x, y, 0, 0)).topLeft()

        for rate in (0.0, CHANCE, top):
            line = QRectF(0, point(0, rate).y() - unit, self.width(), 2 * unit)
            canvas.text(line, percent(rate), "text", _SMALL, LEFT)
            pen = canvas.pen("line", 0.06)
            if rate == CHANCE:
                canvas.text(line, chance, "text", _SMALL, RIGHT)
                pen = canvas.pen("muted", 0.08)
                pen.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(pen)
            painter.drawLine(point(0, rate), point(1, rate))
        last = len(self._rates) - 1
        points = [point(step / last, rate) for step, rate in enumerate(self._rates)]
        painter.setPen(canvas.pen("accent", 0.16))
        # Piece by piece is many times quicker than one long, thick, smoothed line.
        painter.drawLines([QLineF(*pair) for pair in pairwise(points)])
