"""Greets the player, and offers the opponents and the match formats."""

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT, Profile
from rps_gui.game.match import SEEDS, Match, Mode, Setup
from rps_gui.game.score import Score
from rps_gui.game.words.numbers import parse_number
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, PageId, TitledPage
from rps_gui.ui.widgets.choices import CardChoice, one_of
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.labels import Label, NameLabel, announce
from rps_gui.ui.widgets.layouts import STRETCH, fill, keep_room_when_hidden, panel, row, spaced
from rps_gui.ui.widgets.match_choices import FormatPicker, PlayButtons


class ClassicPage(TitledPage):
    """Starts a classic match, or resumes the unfinished one."""

    needs_player = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Classic Game"), "wide")
        self.add_to_corner(self.link(Action.STATS.label, PageId.STATS, "quiet"))
        self._unfinished: list[Match] = []
        offered = [profile for profile in self.controller.catalogue.values() if profile.is_classic]
        self.opponents = {profile.key: OpponentCard(self.theme, profile) for profile in offered}
        grid = row(*((card, 1) for card in self.opponents.values()), gap=0.6)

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
        self.buttons = PlayButtons(self._play, self._resume)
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

    def enter(self) -> None:
        roster = self.controller.roster
        self.title.setText(words.greeting(roster.player.name, is_new=roster.is_new))
        announce(self, self.title.text())

    def load(self) -> None:
        player = self.controller.roster.player
        records = self.controller.results.classic(player)
        for key, card in self.opponents.items():
            card.show_record(records.get(key, Score()))
        if self.returning:  # After a detour, the choices stay as they were.
            self.take_focus_back()
            return
        last = self.controller.saved_matches.last_started(Mode.CLASSIC, player)
        setup = last.setup if last else Setup()
        # The last opponent may be one that this page does not offer.
        self.opponents.get(setup.opponent, self.opponents[DEFAULT_OPPONENT]).setChecked(True)
        self.formats.show_rule(setup.rule)
        self.seed.setText(
            str(setup.seed) if self._opponent.asks_seed and setup.seed is not None else ""
        )
        self._show_options()
        self._unfinished = self.controller.saved_matches.unfinished(player, Mode.CLASSIC)
        self.buttons.offer(words.match_so_far(self._unfinished[0]) if self._unfinished else "")
        self.buttons.default.setFocus()

    def confirm(self) -> None:
        self.buttons.default.click()

    @property
    def _opponent(self) -> Profile:
        key = next(key for key, choice in self.opponents.items() if choice.isChecked())
        return self.controller.catalogue[key]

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
            self.controller.playing.start(Setup(self._opponent.key, rule, seed))

    def _resume(self) -> None:
        self.controller.playing.resume(self._unfinished[0])


class OpponentCard(CardChoice):
    """An opponent to choose: its figure, its name, a line about it, and the record against it."""

    def __init__(self, theme: Theme, profile: Profile) -> None:
        super().__init__()
        figure = Group(theme, 3.4, profile.key)
        name = NameLabel(translate(profile.name), "strong")
        self._line = Label(translate(profile.description), "small", centred=True)
        self._record = Label("", "record", centred=True)
        fill(spaced(self.content, 0.2, (0.5, 0.5)), (figure, 1), name, self._line, self._record)
        self.setAccessibleName(name.text())
        self.setObjectName("opponent")

    def show_record(self, score: Score) -> None:
        # A space keeps the height of the line.
        self._record.setText(words.wins_and_losses(score) if score.rounds else " ")
        self.setAccessibleDescription(f"{self._line.text()}\n{self._record.text()}")
