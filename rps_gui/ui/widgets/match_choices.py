"""What stands before a match: the choice of its rule, and the buttons to play or resume it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.rules.classic import FirstTo, FreePlay, Series
from rps_gui.game.rules.rule import Rule
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import Choice, one_of
from rps_gui.ui.widgets.fields import Complaint, NumberField
from rps_gui.ui.widgets.labels import Label, NameLabel, restyle
from rps_gui.ui.widgets.layouts import centred, column, panel, row
from rps_gui.ui.widgets.picture import Strut


class FormatPicker(QWidget):
    """Lets the player choose a Rule. `complaint` is where it says what is wrong with a number."""

    changed = Signal()

    def __init__(self, theme: Theme, complaint: Complaint) -> None:
        super().__init__()
        self._complaint = complaint
        names: dict[type[FirstTo | Series], str] = {FirstTo: _("Wins needed"), Series: _("Rounds")}
        self.kinds: dict[type[Rule], Choice] = {
            kind: Choice(translate(kind().name)) for kind in (FreePlay, *names)
        }
        self.lengths: dict[type[Rule], NumberField] = {
            kind: NumberField(name, kind.lengths) for kind, name in names.items()
        }
        self._length_rows = {
            kind: panel(row(Label(name, "muted", wrap=False), self.lengths[kind]))
            for kind, name in names.items()
        }
        # An empty strut keeps the height of this row, so that what is below does not jump about.
        options = centred(*self._length_rows.values(), Strut(theme, height=2.5))
        choices = row(*((choice, 1) for choice in self.kinds.values()), gap=0.6)
        self.setLayout(column(choices, options, gap=0.5))
        one_of(self, self.kinds.values(), self._show_length)
        for kind, length in self.lengths.items():
            length.field.textChanged.connect(partial(self._retitle, kind))
        self.show_rule(FreePlay())

    def show_rule(self, rule: Rule) -> None:
        self.kinds.get(type(rule), self.kinds[FreePlay]).setChecked(True)
        for kind, length in self.lengths.items():
            chosen = rule.length if kind is type(rule) else kind().length
            length.field.setText(str(chosen))
        self._show_length()

    def chosen(self) -> Rule | None:
        """The chosen rule. If its number will not do, this complains and returns None."""
        kind = self._kind
        try:
            return kind(self.lengths[kind].value()) if kind in self.lengths else kind()
        except ValueError as error:
            self._complaint.complain(self.lengths[kind].field, error)
            return None

    @property
    def _kind(self) -> type[Rule]:
        return next(kind for kind, choice in self.kinds.items() if choice.isChecked())

    def _show_length(self) -> None:
        self._complaint.clear()
        for kind, length_row in self._length_rows.items():
            length_row.setVisible(kind is self._kind)
        self.changed.emit()

    def _retitle(self, kind: type[Rule], _text: str) -> None:
        with suppress(ValueError):
            self.kinds[kind].setText(translate(kind(self.lengths[kind].value()).name))
        self.changed.emit()


class PlayButtons(QWidget):
    """`default` is the button that stands out, and that Enter should press."""

    def __init__(self, play: Callable[[], object], resume: Callable[[], object]) -> None:
        super().__init__()
        self.play = Button(_("Play"), play, "primary", "large")
        self.resume = Button(_("Resume Match"), resume, "primary", "large")
        self.default = self.play
        self._note = NameLabel("", "small")
        for button in (self.resume, self.play):
            button.setObjectName("play")
        self.setLayout(column(self._note, centred(self.resume, self.play), gap=0.4))

    def offer(self, unfinished: str, resume: str = "") -> None:
        """`unfinished` says what can be resumed. It is empty if nothing can."""
        note = _("Not finished: {match}", match=unfinished) if unfinished else ""
        self.resume.setText(resume or _("Resume Match"))
        self._note.say(note)
        self.resume.setVisible(bool(note))
        self.resume.setAccessibleDescription(note)
        self._make_default(self.resume if note else self.play)

    def prefer_play(self) -> None:
        """Whoever changes the choices wants a new match."""
        self._make_default(self.play)

    def _make_default(self, default: Button) -> None:
        self.default = default
        for button in (self.resume, self.play):
            restyle(button, "role", "primary" if button is default else "")
