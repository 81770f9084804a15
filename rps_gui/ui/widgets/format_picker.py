"""Free play, first to N or N rounds, with a field for the N."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.rules.classic import FirstTo, FreePlay, Rule, Series
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import Choice, one_of
from rps_gui.ui.widgets.fields import Complaint, NumberField
from rps_gui.ui.widgets.labels import Label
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
            kind: Choice(theme, translate(kind().name)) for kind in (FreePlay, *names)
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
        self.kinds[type(rule)].setChecked(True)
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
            self.kinds[kind].set_title(translate(kind(self.lengths[kind].value()).name))
        self.changed.emit()
