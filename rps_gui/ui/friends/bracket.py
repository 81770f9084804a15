"""The bracket of a cup: a box for each match, and lines that lead its winner on to the trophy."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from rps_gui.game.cup import VACANT, Cup, Pairing
from rps_gui.game.players.names import safe_to_draw
from rps_gui.game.rules.cup_match import STAGES
from rps_gui.ui import words
from rps_gui.ui.language import _, in_a_row, number, translate
from rps_gui.ui.look.faces import Mood, draw_badge
from rps_gui.ui.look.painting import LEFT, TICK, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

# These are in units.
_HEADING = 1.6
_LEAST_ROW = 1.8
_MOST_ROW = 3.4
_GAP = 1.5

_TROPHY_COLUMN = 0.55  # This is its width, as a share of another column's.
_FROM_THE_LEFT = Qt.AlignmentFlag.AlignAbsolute | LEFT


class Bracket(Painted):
    """Each position of the draw has a band of the height. A box sits amid its positions."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 20, 10)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._cup: Cup | None = None

    def show_cup(self, cup: Cup) -> None:
        self._cup = cup
        self.need(20, _HEADING + _LEAST_ROW * len(cup.sides))
        self.setAccessibleName(in_a_row(*(_in_words(cup, pairing) for pairing in cup.pairings)))

    def draw(self, canvas: Canvas) -> None:
        cup = self._cup
        if cup is None:
            return
        # Each name reads in its own direction, which puts its … at the right end.
        canvas.painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        for stage in range(cup.pairings[0].stage + 1):
            left, width = self._column(cup, stage)
            heading = QRectF(left, self._top(cup), width, 0.8 * _HEADING * self.theme.unit)
            canvas.box(heading, 1, "surface")
            canvas.text(
                heading, self._cut(translate(STAGES[stage]), width, 0.9), "muted", 0.9, bold=True
            )
        for pairing in cup.pairings:
            self._draw_line(canvas, cup, pairing)
        for pairing in cup.pairings:
            self._draw_box(canvas, cup, pairing)
        trophy = self._trophy(cup)
        canvas.art(trophy, "trophy")
        if cup.champion:
            badge = square(
                trophy.center().x(), trophy.top() - 0.25 * trophy.height(), 0.6 * trophy.height()
            )
            draw_badge(canvas, badge, cup.champion.face, Mood.PLEASED)

    def _band(self, cup: Cup) -> float:
        room = self.height() - _HEADING * self.theme.unit
        return min(room / len(cup.sides), 1.4 * _MOST_ROW * self.theme.unit)

    def _top(self, cup: Cup) -> float:
        return (self.height() - len(cup.sides) * self._band(cup) - _HEADING * self.theme.unit) / 2

    def _column(self, cup: Cup, stage: int) -> tuple[float, float]:
        """Return the left edge and the width of a stage's boxes."""
        stages = cup.pairings[0].stage + 1
        step = self.width() / (stages + _TROPHY_COLUMN)
        return (stages - 1 - stage) * step, step - _GAP * self.theme.unit

    def _box(self, cup: Cup, pairing: Pairing) -> QRectF:
        band = self._band(cup)
        middle = (pairing.positions.start + pairing.positions.stop) / 2 * band
        row = min(0.9 * band, _MOST_ROW * self.theme.unit)
        top = self._top(cup) + _HEADING * self.theme.unit + middle - row
        left, width = self._column(cup, pairing.stage)
        return QRectF(left, top, width, 2 * row)

    def _trophy(self, cup: Cup) -> QRectF:
        final = self._box(cup, cup.pairings[-1])
        left = final.right() + 0.6 * _GAP * self.theme.unit
        side = min(self.width() - left, 0.5 * self.height())
        return square((left + self.width()) / 2, final.center().y(), side)

    def _draw_line(self, canvas: Canvas, cup: Cup, pairing: Pairing) -> None:
        """The line from a box to the next one turns gold when it has a winner."""
        box = self._box(cup, pairing)
        start = QPointF(box.right(), box.center().y())
        end = self._trophy(cup).center()
        for later in cup.pairings:
            if later.stage == pairing.stage - 1 and pairing.positions[0] in later.positions:
                upper_row, lower_row = _rows(self._box(cup, later))
                row = upper_row if pairing.positions[0] == later.positions[0] else lower_row
                end = QPointF(row.left(), row.center().y())
        path = QPainterPath(start)
        path.cubicTo(QPointF(end.x(), start.y()), QPointF(start.x(), end.y()), end)
        pen = (
            canvas.pen("edge", 0.12)
            if pairing.winner in (None, VACANT)
            else canvas.pen("bronze", 0.28)
        )
        canvas.painter.strokePath(path, pen)

    def _draw_box(self, canvas: Canvas, cup: Cup, pairing: Pairing) -> None:
        box = self._box(cup, pairing)
        if pairing == cup.next_pairing:
            canvas.box(box, 0.7, "tint", "accent", 0.2)
        else:
            canvas.box(box, 0.7, "surface", "edge", 0.07)
        upper_row, lower_row = _rows(box)
        self._draw_row(canvas, cup, pairing, upper_row, pairing.left, pairing.score.wins)
        self._draw_row(canvas, cup, pairing, lower_row, pairing.right, pairing.score.losses)

    def _draw_row(
        self,
        canvas: Canvas,
        cup: Cup,
        pairing: Pairing,
        row: QRectF,
        position: int | None,
        wins: int,
    ) -> None:
        unit = self.theme.unit
        row = row.adjusted(0.35 * unit, 0, -0.2 * unit, 0)
        side = min(0.86 * row.height(), 0.26 * row.width())
        badge = square(row.left() + side / 2, row.center().y(), side)
        if position == VACANT:
            return
        if position is None:
            canvas.box(badge, 9, outline="line")
            canvas.text(badge, "?", "muted", 0.55 * side / unit, bold=True)
            return
        has_won = pairing.winner == position
        is_out = pairing.winner is not None and not has_won
        mood = Mood.CALM
        if pairing.winner is not None:
            mood = Mood.PLEASED if has_won else Mood.DISMAYED
        draw_badge(canvas, badge, cup.sides[position].face, mood)

        colour = "muted" if is_out else "text"
        size = min(1.2, max(0.9, 0.5 * side / unit))
        end = square(row.right() - 0.8 * unit, row.center().y(), 1.6 * unit)
        if pairing.is_walkover:
            if has_won:
                canvas.stroke(end, TICK, "win")
        elif pairing.score.rounds:
            canvas.text(end, number(wins), "win" if has_won else colour, 1.15 * size, bold=True)
        room = QRectF(
            QPointF(badge.right() + 0.4 * unit, row.top()), QPointF(end.left(), row.bottom())
        )
        name = self._cut(words.name_of(cup.sides[position]), room.width(), size)
        has_left = position in cup.absent and (pairing.is_walkover or pairing.winner is None)
        canvas.text(room, name, colour, size, _FROM_THE_LEFT, bold=not is_out, struck_out=has_left)

    def _cut(self, text: str, width: float, size: float) -> str:
        metrics = QFontMetricsF(self.theme.font(size, bold=True))
        return metrics.elidedText(safe_to_draw(text), Qt.TextElideMode.ElideRight, width)


def _rows(box: QRectF) -> tuple[QRectF, QRectF]:
    inner = box.adjusted(0, 0.04 * box.height(), 0, -0.04 * box.height())
    half = inner.height() / 2
    return inner.adjusted(0, 0, 0, -half), inner.adjusted(0, half, 0, 0)


def _in_words(cup: Cup, pairing: Pairing) -> str:
    def name(position: int | None) -> str:
        if position == VACANT:
            # Translators: it stands in for a name, when both players of a match have left.
            return _("nobody")
        # Translators: it stands in for a name, as in "Final: Ann against the next winner."
        return _("the next winner") if position is None else words.name_of(cup.sides[position])

    stage = STAGES[pairing.stage]
    if pairing.is_walkover:
        return _(
            "{stage}: {name} goes through without playing.", stage=stage, name=name(pairing.winner)
        )
    names = {"stage": stage, "left": name(pairing.left), "right": name(pairing.right)}
    if pairing.score.rounds:
        return _(
            "{stage}: {left} against {right}, {score}.",
            score=words.score_figures(pairing.score),
            **names,
        )
    return _("{stage}: {left} against {right}.", **names)
