"""Free play, first to N or N rounds, with a field for the N."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.match import DEFAULT_LENGTH, LENGTHS, Format, Kind
from rps_gui.ui import words
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import Choice, one_of
from rps_gui.ui.widgets.fields import Complaint, NumberField
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import centred, column, panel, row
from rps_gui.ui.widgets.picture import Strut


class FormatPicker(QWidget):
    changed = Signal()

    def __init__(self, theme: Theme, complaint: Complaint, *more_options: QWidget) -> None:
        super().__init__()
        self._complaint = complaint
        names = {Kind.TOURNAMENT: _("Wins needed"), Kind.SERIES: _("Rounds")}
        free = words.format_name(Format())
        self.kinds = {kind: Choice(theme, free) for kind in (Kind.FREE, *names)}
        self.lengths = {kind: NumberField(name, LENGTHS[kind]) for kind, name in names.items()}
        self._length_rows = {
            kind: panel(row(Label(name, "muted", wrap=False), self.lengths[kind]))
            for kind, name in names.items()
        }
        # An empty strut keeps the height of this row, so that what is below does not jump about.
        options = centred(*self._length_rows.values(), *more_options, Strut(theme, height=2.5))
        choices = row(*((choice, 1) for choice in self.kinds.values()), gap=0.6)
        self.setLayout(column(choices, options, gap=0.5))
        one_of(self, self.kinds.values(), self._show_length)
        for kind, length in self.lengths.items():
            length.field.textChanged.connect(partial(self._retitle, kind))
        self.show_format(Format())

    def show_format(self, match_format: Format) -> None:
        self.kinds[match_format.kind].setChecked(True)
        for kind, length in self.lengths.items():
            chosen = match_format.length if kind is match_format.kind else DEFAULT_LENGTH[kind]
            length.field.setText(str(chosen))
        self._show_length()

    def chosen(self) -> Format | None:
        """None, with a complaint on the page, if the number will not do."""
        kind = self._kind
        try:
            return Format(kind, self.lengths[kind].value() if kind in self.lengths else 0)
        except ValueError as error:
            self._complaint.complain(self.lengths[kind].field, error)
            return None

    @property
    def _kind(self) -> Kind:
        return next(kind for kind, choice in self.kinds.items() if choice.isChecked())

    def _show_length(self) -> None:
        self._complaint.clear()
        for kind, length_row in self._length_rows.items():
            length_row.setVisible(kind is self._kind)
        self.changed.emit()

    def _retitle(self, kind: Kind, _text: str) -> None:
        with suppress(ValueError):
            self.kinds[kind].set_title(words.format_name(Format(kind, self.lengths[kind].value())))
        self.changed.emit()
