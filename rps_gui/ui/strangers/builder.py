"""The pictures from which a player builds an answer."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout, QWidget

from rps_gui.game.moves import Move, Round
from rps_gui.game.players.player import Side
from rps_gui.game.strangers.draft import Draft
from rps_gui.game.strangers.habits import (
    EVERY_ROUND,
    OTHER_ROUNDS,
    REPLIES,
    Reply,
    Source,
    Trigger,
)
from rps_gui.game.words.message import message
from rps_gui.ui.keyboard.actions import is_enter
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.strangers.pictures import ReplyPicture, example_round, trigger_icon
from rps_gui.ui.widgets.choices import CardChoice, DropDown
from rps_gui.ui.widgets.face_widgets import Avatar
from rps_gui.ui.widgets.labels import Label, restyle
from rps_gui.ui.widgets.layouts import STRETCH, column, fill, row, spaced
from rps_gui.ui.widgets.picture import Strut

# Translators: very short, under a picture. The stranger plays the same move as the last one,
# the move that beats it, or the move that loses to it.
_STEP_WORDS = (message("Same"), message("Stronger"), message("Weaker"))
_FACE = 1.4
_ARROW_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class Builder(QWidget):
    """One row of pictures for an easy stranger, and two for the others."""

    changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._triggers: tuple[Trigger, ...] = ()
        self._trigger_heading = Label(role="trigger", wrap=False)
        self._trigger_list = DropDown(_("Which rounds are pink?"))
        self._trigger_list.setProperty("role", "trigger")
        self._usual_heading = Label(role="strong", wrap=False)
        self._triggered = ReplyPicker(theme, row(self._trigger_heading, self._trigger_list))
        self._usual = ReplyPicker(theme, row(self._usual_heading))
        self.setLayout(column(self._triggered, self._usual, gap=0.4))
        self._trigger_list.currentIndexChanged.connect(self._follow_trigger)
        self._triggered.changed.connect(self.changed)
        self._usual.changed.connect(self.changed)

    @property
    def draft(self) -> Draft:
        if not self._triggers:
            return Draft(self._usual.reply)
        trigger = self._triggers[self._trigger_list.currentIndex()]
        return Draft(self._usual.reply, trigger, self._triggered.reply)

    def start(self, triggers: tuple[Trigger, ...], draft: Draft) -> None:
        """Begin with `draft` chosen. The player chooses a trigger only if there are several."""
        self._triggers = ()
        self._trigger_list.clear()
        self._trigger_list.setIconSize(QSize(1, 1) * self._theme.px(1.3))
        for trigger in triggers:
            self._trigger_list.addItem(trigger_icon(trigger), translate(trigger.heading))
        self._trigger_list.setCurrentIndex(triggers.index(draft.trigger) if draft.trigger else 0)
        self._triggers = triggers
        self._trigger_list.setVisible(len(triggers) > 1)
        self._trigger_heading.setVisible(len(triggers) == 1)
        self._triggered.setVisible(bool(triggers))
        self._usual_heading.setText(translate(OTHER_ROUNDS if triggers else EVERY_ROUND))
        self._usual.name_choices(self._usual_heading.text())
        self._triggered.choose(draft.triggered)
        self._usual.choose(draft.usual)
        self._follow_trigger()

    def show_faces(self, player: Side, stranger: Side) -> None:
        self._triggered.show_faces(player, stranger)
        self._usual.show_faces(player, stranger)

    def take_focus(self) -> None:
        if len(self._triggers) > 1:
            self._trigger_list.setFocus()
        elif self._triggers:
            self._triggered.take_focus()
        else:
            self._usual.take_focus()

    def _follow_trigger(self) -> None:
        self._triggered.show_example(example_round(self.draft.trigger, is_pink=True))
        self._usual.show_example(example_round(self.draft.trigger, is_pink=False))
        if self._triggers:
            self._trigger_heading.setText(self._trigger_list.currentText())
            self._triggered.name_choices(self._trigger_list.currentText())
            self.changed.emit()


class ReplyPicker(QFrame):
    """A card with the nine replies in three groups, and the sentence of the one that is chosen."""

    changed = Signal()

    def __init__(self, theme: Theme, heading: QLayout) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._theme = theme
        self._sentence = Label()
        self._its_face = Avatar(theme, _FACE)
        self._your_face = Avatar(theme, _FACE)
        self._choices = [_ReplyChoice(theme, reply) for reply in REPLIES]
        self._group = QButtonGroup(self)
        for place, choice in enumerate(self._choices):
            self._group.addButton(choice, place)
        self._group.buttonToggled.connect(self._follow_choice)

        groups = row(
            # Translators: short headings, each over three pictures of what a stranger may play.
            (self._lay_out_group(Source.NOTHING, _("Always one move")), 4),
            (self._lay_out_group(Source.ITS_MOVE, _("Its last move"), self._its_face), 5),
            (self._lay_out_group(Source.YOUR_MOVE, _("Your last move"), self._your_face), 5),
            gap=0.9,
        )
        top = row(heading, (self._sentence, 1))
        self.setLayout(column(top, groups, gap=0.25, margins=(0.6, 0.45)))

    @property
    def reply(self) -> Reply | None:
        return REPLIES[self._group.checkedId()] if self._group.checkedButton() else None

    def choose(self, reply: Reply | None) -> None:
        # Qt does not let an exclusive group go back to having nothing checked.
        self._group.setExclusive(False)
        for choice in self._choices:
            choice.setChecked(choice.reply == reply)
        self._group.setExclusive(True)
        self._follow_choice()

    def name_choices(self, heading: str) -> None:
        """A screen reader says the heading with each choice, as both cards have the same nine."""
        for choice, reply in zip(self._choices, REPLIES, strict=True):
            choice.setAccessibleName(_("{when}: {what}", when=heading, what=reply.sentence))

    def show_faces(self, player: Side, stranger: Side) -> None:
        self._your_face.show_face(player.face)
        self._its_face.show_face(stranger.face)

    def show_example(self, example: Round) -> None:
        for choice in self._choices:
            choice.picture.show_example(example)

    def take_focus(self) -> None:
        (self._group.checkedButton() or self._choices[0]).setFocus()

    def _lay_out_group(self, source: Source, title: str, *face: QWidget) -> QLayout:
        choices = [(it, 1) for it in self._choices if it.reply.source is source]
        heading = row(STRETCH, *face, Label(title, "record", wrap=False), STRETCH, gap=0.3)
        heading.addWidget(Strut(self._theme, height=_FACE))
        return column(heading, (row(*choices, gap=0.2), 1), gap=0.15)

    def _follow_choice(self) -> None:
        reply = self.reply
        self._sentence.setText(translate(reply.sentence) if reply else _("What does it play?"))
        restyle(self._sentence, "role", "remark" if reply else "muted")
        # Tab stops at the checked choice. While there is none, it stops at the first.
        if reply is None or not self._choices[0].isChecked():
            policy = Qt.FocusPolicy.ClickFocus if reply else Qt.FocusPolicy.StrongFocus
            self._choices[0].setFocusPolicy(policy)
        self.changed.emit()


class _ReplyChoice(CardChoice):
    """The picture of one reply, with a word under it."""

    def __init__(self, theme: Theme, reply: Reply) -> None:
        super().__init__()
        self.reply = reply
        self.picture = ReplyPicture(theme, reply)
        is_one_move = reply.source is Source.NOTHING
        word = Move(reply.steps).word if is_one_move else _STEP_WORDS[reply.steps]
        label = Label(translate(word), "tiny", centred=True)
        self.toggled.connect(lambda checked: restyle(label, "chosen", checked))
        fill(spaced(self.content, 0.1, (0.15, 0.3)), (self.picture, 1), label)
        self.setToolTip(translate(reply.sentence))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not self.isChecked():
            self.setChecked(True)
            return
        # Qt's arrow keys choose as they go only if they set out from a choice that is checked.
        if event.key() in _ARROW_KEYS:
            self.setChecked(True)
        super().keyPressEvent(event)
