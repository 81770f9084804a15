"""Greets the player, and offers the opponents and the match formats."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from rps_gui.game import texts
from rps_gui.game.match import DEFAULT_LENGTH, LENGTHS, SEEDS, Format, Kind, Mode, NextMatch, Setup
from rps_gui.game.numbers import parse_number
from rps_gui.game.score import Score
from rps_gui.ui.page import Context
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.buttons import Button, is_enter
from rps_gui.ui.widgets.basic.choices import Choice, one_of
from rps_gui.ui.widgets.basic.fields import Complaint, Field, NumberField
from rps_gui.ui.widgets.basic.labels import Label, restyle
from rps_gui.ui.widgets.basic.layouts import STRETCH, centred, fill, panel, row, spaced
from rps_gui.ui.widgets.basic.picture import Strut

_LENGTH_NAMES = {Kind.TOURNAMENT: "Wins needed", Kind.SERIES: "Rounds"}


class SetupPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Setup")
        self.offer_stats()
        self._profiles = self.controller.catalogue
        self.opponents = {
            key: Choice(
                self.theme, str(it.name), str(it.description), "Practice" if not it.scored else ""
            )
            for key, it in self._profiles.items()
            if not it.ladder_only
        }
        self.formats = {kind: Choice(self.theme, Format().label) for kind in (Kind.FREE, *LENGTHS)}
        self.lengths = {
            kind: NumberField(name, LENGTHS[kind]) for kind, name in _LENGTH_NAMES.items()
        }
        self.seed = Field("Seed", "optional", "seed")
        self.complaint = Complaint()
        self.note = Label("", "small", centred=True)
        self.resume = Button(
            "Resume Match",
            partial(self.start_match, partial(self.controller.matches.resume, Mode.COMPUTER)),
            "primary",
            "large",
        )
        self.play = Button("Play", self._play, "primary", "large")
        for button in (self.resume, self.play):
            button.setObjectName("play")
        self._lay_out()
        one_of(self, self.opponents.values(), self._show_options)
        one_of(self, self.formats.values(), self._show_options)
        for kind, length in self.lengths.items():
            length.field.textChanged.connect(partial(self._retitle, kind))
        self._show_offer(Setup(), None)

    def enter(self) -> None:
        self.title.setText(
            texts.greeting(
                self.controller.players.name, returning=not self.controller.players.is_new
            )
        )
        announce(self, self.title.text())
        if self.returning and self.loaded:
            self.take_focus_back()
        else:
            self.fetch(
                lambda: self._show_offer(
                    self.controller.matches.last_setup(),
                    self.controller.matches.unfinished(Mode.COMPUTER),
                )
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter, on anything but another button, presses the one that stands out."""
        if is_enter(event):
            self._default.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        grid = spaced(QGridLayout(), 0.6)
        for place, choice in enumerate(self.opponents.values()):
            grid.addWidget(choice, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self._length_rows = {
            kind: panel(row(Label(name, "muted", wrap=False), self.lengths[kind]))
            for kind, name in _LENGTH_NAMES.items()
        }
        self._seed_row = panel(row(Label("Seed", "muted", wrap=False), self.seed))
        # An empty strut keeps the height of this row, so that Play does not jump about.
        options = centred(
            *self._length_rows.values(), self._seed_row, Strut(self.theme, height=2.5)
        )
        fill(
            self.content,
            STRETCH,
            Label("Opponent", "section"),
            grid,
            STRETCH,
            Label("Match", "section"),
            row(*((choice, 1) for choice in self.formats.values()), gap=0.6),
            options,
            self.complaint,
            self.note,
            centred(self.resume, self.play),
            (STRETCH, 2),
        )

    def _show_offer(self, setup: Setup, unfinished: NextMatch | None) -> None:
        self.opponents[setup.opponent].setChecked(True)
        self.formats[setup.format.kind].setChecked(True)
        for kind, length in self.lengths.items():
            chosen = setup.format.length if kind is setup.format.kind else DEFAULT_LENGTH[kind]
            length.field.setText(str(chosen))
        self.seed.setText("" if setup.seed is None else str(setup.seed))
        self._show_options()

        self.note.say(self._describe(*unfinished) if unfinished else "")
        self.resume.setVisible(unfinished is not None)
        self.resume.setAccessibleDescription(self.note.text())
        self._make_default(self.resume if unfinished else self.play)
        self._default.setFocus()

    def _make_default(self, default: Button) -> None:
        self._default = default
        for button in (self.resume, self.play):
            restyle(button, "role", "primary" if button is default else "")

    def _describe(self, setup: Setup, score: Score | None, _rival: str) -> str:
        assert score
        opponent = self._profiles[setup.opponent].name
        return (
            f"Unfinished: {setup.format.label} against {opponent}, "
            f"at {score.wins} : {score.losses} after {texts.count(score.rounds, 'round')}. "
            "Play abandons it."
        )

    @property
    def _opponent(self) -> str:
        return next(key for key, choice in self.opponents.items() if choice.isChecked())

    @property
    def _kind(self) -> Kind:
        return next(kind for kind, choice in self.formats.items() if choice.isChecked())

    def _show_options(self) -> None:
        self._make_default(self.play)  # whoever changes the setup wants a new match
        self.complaint.clear()
        for kind, length_row in self._length_rows.items():
            length_row.setVisible(kind is self._kind)
        self._seed_row.setVisible(self._profiles[self._opponent].asks_seed)

    def _retitle(self, kind: Kind, _text: str) -> None:
        self._make_default(self.play)
        with suppress(ValueError):
            self.formats[kind].set_title(Format(kind, self.lengths[kind].value()).label)

    def _play(self) -> None:
        kind, length, seed = self._kind, 0, None
        field = self.seed
        try:
            if self._profiles[self._opponent].asks_seed and field.text().strip():
                seed = parse_number(field.text(), SEEDS)
            if kind in self.lengths:
                field = self.lengths[kind].field
                length = self.lengths[kind].value()
        except ValueError as reason:
            self.complaint.complain(field, reason)
        else:
            self.start_match(
                partial(
                    self.controller.matches.start, Setup(self._opponent, Format(kind, length), seed)
                )
            )
