"""The pictures of a stranger, and of the parts of its habit."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QIcon

from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.players.face import Face
from rps_gui.game.strangers.habits import Reply, Source, Trigger
from rps_gui.ui.look.backdrops import STRANGERS, draw_backdrop
from rps_gui.ui.look.faces import Mood, draw_face
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.widgets.picture import Painted

_OUTCOME_ART: dict[Outcome | None, str] = {
    Outcome.WIN: "star",
    Outcome.TIE: "scales",
    Outcome.LOSS: "heart-empty",
}
CROSS = (((0.32, 0.32), (0.68, 0.68)), ((0.68, 0.32), (0.32, 0.68)))


def trigger_icon(trigger: Trigger) -> QIcon:
    if trigger.your_move is not None:
        art = trigger.your_move.name.lower()
    elif trigger.its_move is not None:
        art = trigger.its_move.name.lower()
    else:
        art = _OUTCOME_ART[trigger.outcome]
    return QIcon(str(RESOURCES / "art" / f"{art}.svg"))


def draw_move(canvas: Canvas, box: QRectF, move: Move) -> None:
    canvas.small_art(box, move.name.lower())


def draw_arrow(canvas: Canvas, start: QPointF, tip: QPointF, colour: str = "muted") -> None:
    canvas.painter.setPen(canvas.pen(colour, 0.11))
    canvas.painter.drawLine(start, tip)
    for turn in (-40, 40):
        barb = QLineF(tip, start)
        barb.setLength(0.35 * canvas.theme.unit)
        barb.setAngle(barb.angle() + turn)
        canvas.painter.drawLine(barb)


def example_round(trigger: Trigger | None, *, is_pink: bool) -> Round:
    """A round that a pink one follows, or one that any other follows."""
    if trigger is None:
        return ROUNDS[0]
    return next(last for last in ROUNDS if trigger.holds_after(last) == is_pink)


class ReplyPicture(Painted):
    """One move; or a move of the example round, with an arrow to what the reply makes of it."""

    def __init__(self, theme: Theme, reply: Reply, example: Round = ROUNDS[0]) -> None:
        super().__init__(theme, 2, 1.9)
        self._reply = reply
        self._example = example

    def show_example(self, example: Round) -> None:
        self._example = example
        self.update()

    def draw(self, canvas: Canvas) -> None:
        middle = QRectF(self.rect()).center()
        played = self._reply.move_after(self._example)
        if self._reply.source is Source.NOTHING:
            draw_move(canvas, square(middle.x(), middle.y(), self.height()), played)
            return
        side = min(self.height(), 0.38 * self.width())
        gap = min(self.width() - 2 * side, 0.7 * side)
        forwards = QPointF(-1 if self.isRightToLeft() else 1, 0)
        is_yours = self._reply.source is Source.YOUR_MOVE
        before = self._example.player if is_yours else self._example.opponent
        for move, direction in ((before, -1), (played, 1)):
            centre = middle + forwards * direction * (side + gap) / 2
            draw_move(canvas, square(centre.x(), centre.y(), side), move)
        draw_arrow(canvas, middle - forwards * 0.3 * gap, middle + forwards * 0.3 * gap)


class Portrait(Painted):
    """A stranger from head to foot, in the place where strangers are met."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 10, 7.5)
        self._face = Face()
        self._mood = Mood.CALM

    def show_face(self, face: Face, mood: Mood) -> None:
        self._face = face
        self._mood = mood
        self.update()

    def draw(self, canvas: Canvas) -> None:
        box = QRectF(self.rect())
        canvas.clip(box, 0.7)
        draw_backdrop(canvas, box, STRANGERS, vivid=True)
        figure = square(box.center().x(), box.center().y(), 0.92 * box.height())
        draw_face(canvas, figure, self._face, self._mood)
