"""Greets the player, and offers the opponents and the match formats."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGridLayout, QWidget

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT, Profile
from rps_gui.game.matches.match import SEEDS, Mode, Setup
from rps_gui.game.score import Score
from rps_gui.game.words.numbers import parse_number
from rps_gui.ui import words
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look.faces import Mood, draw_face
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.widgets.choices import CardChoice, draw_mark, one_of
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.format_picker import FormatPicker
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, fill, keep_room_when_hidden, panel, row, spaced
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.play_buttons import PlayButtons

_CARDS_IN_A_ROW = 4
# These sizes are in units.
_FIGURE = 3.4
_TICK = 1.1


class SetupPage(TitledPage):
    """Starts a classic match, or resumes the unfinished one."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Choose a Match"), "wide")
        self.offer_stats()
        self._records: dict[str, Label] = {}
        self.opponents: dict[str, OpponentCard] = {}
        for key, profile in self.controller.catalogue.items():
            if not profile.ladder_only:
                self._records[key] = Label("", "record", centred=True)
                self.opponents[key] = OpponentCard(self.theme, profile, self._records[key])
        grid = spaced(QGridLayout(), 0.6)
        for place, choice in enumerate(self.opponents.values()):
            grid.addWidget(choice, *divmod(place, _CARDS_IN_A_ROW))
            grid.setColumnStretch(place % _CARDS_IN_A_ROW, 1)

        # Translators: the number from which the Predictable opponent works out its moves.
        seed = _("Seed")
        self.seed = Field(seed, _("optional"), "seed")
        about_seed = _("Practice: no high scores. The same seed gives the same moves.")
        self.seed.setAccessibleDescription(about_seed)
        self._seed_row = panel(
            row((Label(about_seed, "small"), 1), Label(seed, "muted", wrap=False), self.seed)
        )
        keep_room_when_hidden(self._seed_row)
        self.complaint = Complaint()
        self.formats = FormatPicker(self.theme, self.complaint)
        resume = partial(self.controller.matches.resume, Mode.COMPUTER)
        self.buttons = PlayButtons(self._play, partial(self.start_match, resume))
        fill(
            spaced(self.content, 0.4),
            STRETCH,
            Label(_("Opponent"), "section"),
            (grid, 20),
            self._seed_row,
            Label(_("Match"), "section"),
            self.formats,
            self.complaint,
            STRETCH,
            self.buttons,
            (STRETCH, 2),
        )
        one_of(self, self.opponents.values(), self._show_options)
        self.formats.changed.connect(self.buttons.prefer_play)
        self._saved: object = None  # This is what `load` last found in the save.

    def enter(self) -> None:
        players = self.controller.players
        self.title.setText(words.greeting(players.name, is_new=players.is_new))
        announce(self, self.title.text())

    def load(self) -> None:
        """After a detour the choices stay as they were, unless the save has changed meanwhile."""
        matches = self.controller.matches
        saved = (matches.last_setup(), matches.records(), matches.unfinished(Mode.COMPUTER))
        if self.returning and saved == self._saved:
            self.take_focus_back()
        else:
            self._show_last_setup()
        self._saved = saved

    def confirm(self) -> None:
        self.buttons.default.click()

    @property
    def _opponent(self) -> Profile:
        key = next(key for key, choice in self.opponents.items() if choice.isChecked())
        return self.controller.catalogue[key]

    def _show_last_setup(self) -> None:
        matches = self.controller.matches
        setup = matches.last_setup()
        records = matches.records()
        for key, choice in self.opponents.items():
            record = _record(records.get(key, Score()))
            self._records[key].setText(record)
            choice.setAccessibleDescription(f"{choice.line.text()}\n{record}")
        # The last opponent may be one that this page no longer offers.
        self.opponents.get(setup.opponent, self.opponents[DEFAULT_OPPONENT]).setChecked(True)
        self.formats.show_rule(setup.rule)
        self.seed.setText("" if setup.seed is None else str(setup.seed))
        self._show_options()
        self.buttons.offer(matches.unfinished(Mode.COMPUTER))
        self.buttons.default.setFocus()

    def _show_options(self) -> None:
        self.buttons.prefer_play()
        self.complaint.clear()
        self._seed_row.setVisible(self._opponent.asks_seed)

    def _play(self) -> None:
        seed = None
        if self._opponent.asks_seed and self.seed.text().strip():
            try:
                seed = parse_number(self.seed.text(), SEEDS)
            except ValueError as error:
                self.complaint.complain(self.seed, error)
                return
        if rule := self.formats.chosen():
            setup = Setup(self._opponent.key, rule, seed)
            self.start_match(partial(self.controller.matches.start, setup))


def _record(score: Score) -> str:
    if score.rounds:
        # Translators: like "3 wins, 2 losses".
        return _(
            "{wins}, {losses}",
            wins=plural("{count} win", "{count} wins", score.wins),
            losses=plural("{count} loss", "{count} losses", score.losses),
        )
    return " "  # A space keeps the height of the line.


class OpponentCard(CardChoice):
    """An opponent to choose: its figure, its name and a line about it."""

    def __init__(self, theme: Theme, profile: Profile, foot: QWidget) -> None:
        """`foot` goes below the words."""
        super().__init__()
        portrait = _Portrait(theme, self, profile.key)
        name = NameLabel(translate(profile.name), "strong")
        self.line = Label(translate(profile.description), "small", centred=True)
        fill(spaced(self.content, 0.2, (0.5, 0.5)), (portrait, 1), name, self.line, foot)
        self.setAccessibleName(name.text())
        self.setObjectName("opponent")


class _Portrait(Painted):
    """The top of a card: the opponent's figure, and in a corner the tick."""

    def __init__(self, theme: Theme, card: OpponentCard, face: str) -> None:
        super().__init__(theme, _FIGURE + 2 * _TICK, _FIGURE)
        self._card = card
        self._face = face

    def draw(self, canvas: Canvas) -> None:
        is_chosen = self._card.isChecked()
        tick = _TICK * self.theme.unit
        between_the_corners = QRectF(self.rect()).adjusted(tick, 0, -tick, 0)
        draw_face(canvas, between_the_corners, self._face, Mood.PLEASED if is_chosen else Mood.CALM)
        x = 0 if self.isRightToLeft() else self.width() - tick
        draw_mark(canvas, QRectF(x, 0, tick, tick), checked=is_chosen)
