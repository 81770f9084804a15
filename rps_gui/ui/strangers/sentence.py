"""The sentence that a player finishes to name a habit."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QFormLayout, QFrame, QWidget

from rps_gui.game.match import Match
from rps_gui.game.moves import Move, Outcome
from rps_gui.game.strangers.habits import EVERY_ROUND, OTHER_ROUNDS, Habit, Reply, Source, Trigger
from rps_gui.game.words.message import message
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.faces import face_icon
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.resources import icon
from rps_gui.ui.widgets.choices import DropDown
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, column, row, spaced

_SOURCES = {
    # Translators: the middle of a sentence like "After a tie | it looks at your last move |
    # and plays the same." The player chooses each piece from a list.
    Source.YOUR_MOVE: message("it looks at your last move"),
    Source.ITS_MOVE: message("it looks at its last move"),
    Source.NOTHING: message("it looks at nothing"),
}
_STEPS = (
    # Translators: the end of a sentence, after "it looks at your last move".
    message("and plays the same."),
    message("and plays what beats it."),
    message("and plays what loses to it."),
)
_OUTCOME_ART = {Outcome.WIN: "star", Outcome.TIE: "scales", Outcome.LOSS: "heart-empty"}
_ARROW = ((0.2, 0.5), (0.8, 0.5), (0.6, 0.32), (0.8, 0.5), (0.6, 0.68))


class Sentence(QWidget):
    """One line for an easy stranger. Any other has a pink line, and one for the other rounds."""

    changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._triggers: tuple[Trigger, ...] = ()
        self._when = DropDown(_("When does it do something else?"))
        self._when.setPlaceholderText(_("When does it do something else?"))
        self._told = Label(role="strong", wrap=False)
        self._otherwise = Label(role="strong", wrap=False)
        self._pink = _Line(theme, "pink", self._told, self._when)
        self._usual = _Line(theme, "card", self._otherwise)
        self.setLayout(column(self._pink, self._usual, gap=0.4))
        for choice in self.findChildren(DropDown):
            choice.currentIndexChanged.connect(self.changed)

    @property
    def trigger(self) -> Trigger | None:
        return self._triggers[self._when.currentIndex()] if self._when.currentText() else None

    @property
    def habit(self) -> Habit | None:
        """None until the sentence is finished."""
        if self._usual.reply and not self._triggers:
            return Habit(self._usual.reply)
        if self._usual.reply and self.trigger and self._pink.reply:
            return Habit(self._usual.reply, self.trigger, self._pink.reply)
        return None

    def start(self, match: Match, triggers: tuple[Trigger, ...]) -> None:
        """Begin with nothing chosen. The player chooses a trigger only if there are several."""
        self._when.clear()
        self._triggers = triggers
        for trigger in triggers:
            self._when.addItem(_trigger_icon(trigger), translate(trigger.heading))
        self._when.setCurrentIndex(0 if len(triggers) == 1 else -1)
        self._when.setVisible(len(triggers) > 1)
        self._told.say(self._when.currentText())
        self._otherwise.say(translate(OTHER_ROUNDS if triggers else EVERY_ROUND))
        self._pink.setVisible(bool(triggers))
        self._pink.start(match, self._told.text() or _("In pink rounds"))
        self._usual.start(match, self._otherwise.text())

    def take_focus(self) -> None:
        next(it for it in self.findChildren(DropDown) if it.isVisibleTo(self)).setFocus()


class _Line(QFrame):
    """A heading that says when, and two choices: what it looks at, and what it then plays."""

    def __init__(self, theme: Theme, role: str, *heading: QWidget) -> None:
        super().__init__()
        self.setProperty("role", role)
        self._theme = theme
        self._source = DropDown("")
        self._source.setPlaceholderText(_("it looks at …"))
        self._steps = DropDown("")
        self._steps.setPlaceholderText(_("and plays …"))
        self._steps.setObjectName("steps")
        # A form puts the second choice under the first when long words leave no room beside it.
        choices = spaced(QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows), 0.4)
        choices.addRow(self._source, self._steps)
        self.setLayout(column(row(*heading, STRETCH), choices, gap=0.25, margins=(0.5, 0.45)))
        self._source.currentIndexChanged.connect(self._offer_steps)

    @property
    def reply(self) -> Reply | None:
        if self._steps.currentIndex() < 0:
            return None
        return Reply(self._source.currentData(), self._steps.currentIndex())

    def start(self, match: Match, heading: str) -> None:
        """A screen reader says the heading with each choice, as both lines have the same two."""
        self._source.clear()
        pictures = (face_icon(match.left.face), face_icon(match.right.face), icon("closed-eye"))
        for picture, (source, words) in zip(pictures, _SOURCES.items(), strict=True):
            self._source.addItem(picture, translate(words), source)
        for choice in (self._source, self._steps):
            choice.setAccessibleName(
                _("{when}: {what}", when=heading, what=choice.placeholderText())
            )
            choice.setAccessibleDescription(choice.accessibleName())
        self._offer_steps()

    def _offer_steps(self) -> None:
        source = self._source.currentData()
        self._steps.clear()
        self._steps.setEnabled(source is not None)
        for steps, move in enumerate(Move):
            if source is Source.NOTHING:
                words = _("and always plays {move}.", move=move.word)
                self._steps.addItem(self._picture_of(move), words)
            else:
                self._steps.addItem(self._picture_of(Move.ROCK, move), translate(_STEPS[steps]))

    def _picture_of(self, *moves: Move) -> QIcon:
        """One move; or, as an example, a last move with an arrow to the next."""
        side = 96  # This is in pixels. Qt scales an icon down to the size that it needs.
        picture = QPixmap(round(2.8 * side), side)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            canvas = Canvas(painter, self._theme)
            canvas.art(QRectF(1.8 * side, 0, side, side), moves[-1].name.lower())
            if len(moves) == 2:
                canvas.art(QRectF(0, 0, side, side), moves[0].name.lower())
                width = 0.1 * side / self._theme.unit
                canvas.stroke(square(1.4 * side, side / 2, side), _ARROW, "edge", width)
        flip = QTransform.fromScale(-1 if self.isRightToLeft() else 1, 1)
        choice = QIcon(picture.transformed(flip))
        choice.addPixmap(picture.transformed(flip), QIcon.Mode.Selected)  # Qt would tint it.
        return choice


def _trigger_icon(trigger: Trigger) -> QIcon:
    if trigger.outcome is not None:
        return icon(_OUTCOME_ART[trigger.outcome])
    move = trigger.its_move if trigger.your_move is None else trigger.your_move
    assert move is not None
    return icon(move.name.lower())
