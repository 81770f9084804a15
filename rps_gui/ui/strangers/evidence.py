"""What an answer is held against: the rounds so far, and the clues that wrong answers earned."""

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStyle

from rps_gui.game.moves import Move
from rps_gui.game.strangers.draft import Draft
from rps_gui.game.strangers.habits import Clue, Source, clues_in
from rps_gui.ui.language import _, in_a_row
from rps_gui.ui.look.painting import TICK, Canvas, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.strangers.pictures import CROSS, draw_arrow, draw_move
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.plate import FittedText
from rps_gui.ui.widgets.strip import Strip

_ANSWER_LINE = 2.0  # The answer adds this many units of height under each round.
_ARROW_ROOM = 0.9  # The arrows add this many units between two rounds.


def clue_sentence(clue: Clue) -> str:
    return _(
        "After you play {yours} and it plays {its}, it would play {move}.",
        yours=clue.last.player.word,
        its=clue.last.opponent.word,
        move=clue.move.word,
    )


class AnswerStrip(Strip):
    """The strip, and under each round the move that the answer would have played in it."""

    def __init__(self, theme: Theme) -> None:
        self._draft = Draft()
        self._tick_colour = "win"
        self._clues: dict[int, Clue] = {}  # The key is the round's place.
        super().__init__(theme, numbered=True)
        # Translators: a very short heading for a line of ticks and crosses.
        self._heading = FittedText(theme, 0.8, "muted")
        self._heading.say(_("Fits?"))
        self._heading.setParent(self)

    def show_draft(self, draft: Draft, *, is_wrong: bool) -> None:
        """The ticks are grey for an answer that a clue has shown to be wrong."""
        self._tick_colour = "muted" if is_wrong else "win"
        self.clearSelection()
        self._draft = draft
        self._clues = dict(enumerate(clues_in(self.rounds.played), start=1))
        self.tint(draft.triggered_rounds(self.rounds.played))
        misfits = [place for place, clue in self._clues.items() if draft.contradicts(clue)]
        if misfits:
            self.scrollTo(self.rounds.index(misfits[-1] - 1))
            self.scrollTo(self.rounds.index(misfits[-1]))
        self.viewport().update()

    def remark_on(self, place: int) -> str:
        clue = self._clues.get(place)
        reply = self._draft.reply_after(clue.last) if clue else None
        if clue is None or reply is None:
            return ""
        # Translators: whether a round agrees with the habit that the player has in mind.
        verdict = _("It does not fit.") if self._draft.contradicts(clue) else _("It fits.")
        move = reply.move_after(clue.last)
        return in_a_row(_("Your answer plays {move}.", move=move.word), verdict)

    def tile_size(self) -> QSize:
        return super().tile_size() + QSize(self.theme.px(_ARROW_ROOM), self.theme.px(_ANSWER_LINE))

    def cell(self, tile: QRectF, line: int) -> QRectF:
        return super().cell(tile.translated(0, -self.theme.px(_ANSWER_LINE)), line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        inside = self.contentsRect()
        tile = QRect(inside.topLeft(), self.tile_size())
        tile.setTop(tile.bottom() - self.theme.px(_ANSWER_LINE))
        self._heading.setGeometry(QStyle.visualRect(self.layoutDirection(), inside, tile))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with canvas_on(self.viewport(), self.theme) as canvas:
            for place, clue in self._clues.items():
                self._draw_answer(canvas, place, clue)

    def _draw_answer(self, canvas: Canvas, place: int, clue: Clue) -> None:
        reply = self._draft.reply_after(clue.last)
        if reply is None:
            return
        its_move = self.cell(self._tile(place), 2)
        colour = "loss" if self._draft.contradicts(clue) else self._tick_colour
        if reply.source is not Source.NOTHING:
            line = 0 if reply.source is Source.YOUR_MOVE else 2
            draw_arrow(
                canvas, *_rim_to_rim(self.cell(self._tile(place - 1), line), its_move), colour
            )
        _draw_verdict(canvas, its_move, reply.move_after(clue.last), clue.move, colour)

    def _tile(self, place: int) -> QRectF:
        return QRectF(self.visualRect(self.rounds.index(place)))


class CluePicture(Painted):
    """Two made-up rounds, laid out like the strip's: a situation, and the stranger's next move."""

    def __init__(self, strip: AnswerStrip) -> None:
        super().__init__(strip.theme, 6, 0)
        self._strip = strip
        self._clue: Clue | None = None
        self._draft = Draft()

    def show_clue(self, clue: Clue | None, draft: Draft) -> None:
        self._clue = clue
        self._draft = draft
        self.setVisible(clue is not None)
        if clue:
            self.setAccessibleName(clue_sentence(clue))
            self.setToolTip(clue_sentence(clue))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        clue = self._clue
        if clue is None:
            return
        unit = self.theme.unit
        colour = "loss" if self._draft.contradicts(clue) else "win"
        canvas.box(QRectF(self.rect()), 0.8, "surface", "accent", 0.08)
        # Translators: a heading, of five letters or so, over what a wrong answer has revealed.
        canvas.text(QRectF(0, 0, self.width(), 1.6 * unit), _("Clue"), "accent", 0.8, bold=True)
        step = -1.5 * unit if self.isRightToLeft() else 1.5 * unit
        top = self._strip.contentsRect().top()
        tile = QRectF(-step, top, self.width(), self._strip.tile_size().height())
        yours = self._strip.cell(tile, 0)
        its = self._strip.cell(tile, 2)
        next_move = its.translated(2 * step, 0)
        if self._draft.is_triggered_by(clue.last):
            behind = next_move.united(yours.translated(2 * step, 0))
            canvas.box(behind + QMarginsF(1, 1, 1, 1) * 0.2 * unit, 0.6, "pale_pink", "pink")
        draw_move(canvas, yours, clue.last.player)
        draw_move(canvas, its, clue.last.opponent)
        draw_move(canvas, next_move, clue.move)
        draw_arrow(canvas, *_rim_to_rim(its, next_move))
        if reply := self._draft.reply_after(clue.last):
            _draw_verdict(canvas, next_move, reply.move_after(clue.last), clue.move, colour)


def _rim_to_rim(start: QRectF, end: QRectF) -> tuple[QPointF, QPointF]:
    """The ends of a line that runs from the rim of one disc to the rim of another."""
    line = QLineF(start.center(), end.center())
    rim = 0.58 * start.width() / line.length()
    return line.pointAt(rim), line.pointAt(1 - rim)


def _draw_verdict(canvas: Canvas, above: QRectF, answer: Move, truth: Move, colour: str) -> None:
    """Under one of the stranger's moves: a tick, or else the answer's move with a cross on it."""
    unit = canvas.theme.unit
    box = square(above.center().x(), above.bottom() + 0.55 * _ANSWER_LINE * unit, 1.45 * unit)
    if answer is not truth:
        draw_move(canvas, box, answer)
        box = square(box.right(), box.bottom() - 0.3 * box.width(), 0.7 * box.width())
    canvas.box(box, 9, colour)
    for line in [TICK] if answer is truth else CROSS:
        canvas.stroke(box, line, "surface")
