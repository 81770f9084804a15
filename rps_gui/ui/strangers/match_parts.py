"""What the game page has for a stranger: the hearts, Name It, and a line that explains."""

from PySide6.QtWidgets import QSizePolicy

from rps_gui.game.moves import Outcome
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.game.strangers.draft import Draft
from rps_gui.game.strangers.naming import Naming
from rps_gui.game.strangers.numbers import level_of
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.match.parts import MatchParts
from rps_gui.ui.match.scoreboard import GoalView
from rps_gui.ui.page import Page, Place
from rps_gui.ui.strangers.evidence import triggered_rounds
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.layouts import row
from rps_gui.ui.widgets.plate import FittedText

_CAN_ANSWER = (Phase.CHOOSING, Phase.OUT_OF_ROUNDS)
_FEW_ROUNDS = 10  # The rounds that are left are not worth a mention before this.


class StrangerParts(MatchParts):
    """Until the player has named a stranger, each round brings the next step of the game."""

    def __init__(self, page: Page, match: Snapshot) -> None:
        super().__init__(page, match)
        self.goal = HeartsGoal(page.theme)
        self._button = Button("", self._name_it, "primary", "beside")
        self._button.setAccessibleName(Action.NAME_IT.label)
        self.beside_moves = self._button
        self._key = Action.NAME_IT.bind(self._button, self._name_it)
        self._triggers = page.controller.strangers.puzzle().triggers
        self._is_learning = True
        page.attempt(self._find_out_if_learning)

    def show_match(self, match: Snapshot) -> None:
        super().show_match(match)
        self._button.setEnabled(match.phase in (*_CAN_ANSWER, Phase.REVEALING))
        has_key = self.page.controller.preferences.values.single_keys
        self._key.setEnabled(has_key)
        key = f"\n({Action.NAME_IT.key_names[0]})" if has_key else ""
        self._button.setText(Action.NAME_IT.label + key)

    def tinted_rounds(self, match: Snapshot) -> set[int]:
        if len(self._triggers) != 1:
            return set()
        return triggered_rounds(Draft(trigger=self._triggers[0]), match.latest)

    def note(self, match: Snapshot) -> str:
        if match.phase is Phase.OVER:
            return _("That was your last heart.")
        if match.phase is Phase.OUT_OF_ROUNDS:
            return _("That was the last round. Now name its habit!")
        return self._lesson(match) if self._is_learning else self._what_is_told()

    def _lesson(self, match: Snapshot) -> str:
        if match.score.losses == 1 and match.latest[-1].outcome is Outcome.LOSS:
            return _("A lost round costs a heart. Wins and ties are free.")
        first_steps = [
            _("How does it choose its moves? Play a few rounds, and watch."),
            _("It has a secret habit, and it never slips. Try different moves."),
            _("Compare each of its moves with the round just before."),
        ]
        if match.score.rounds < len(first_steps):
            return first_steps[match.score.rounds]
        if match.score.rounds % 3 == 2:
            return _("Got an idea? Try it out under Name It. Looking is free.")
        return self._what_is_told()

    def _what_is_told(self) -> str:
        if not self._triggers:
            return _("Its habit has one part: it chooses alike in every round.")
        if len(self._triggers) > 1:
            return _("Its habit has two parts. When does it use which?")
        return _(
            # Translators: {when} is like "After a tie". Such rounds are gold on the screen.
            "{when} (gold rounds), it does one thing. Otherwise, another.",
            when=self._triggers[0].heading,
        )

    def _find_out_if_learning(self) -> None:
        self._is_learning = self.page.controller.strangers.is_learning()

    def _name_it(self) -> None:
        if self.page.controller.playing.snapshot.phase in _CAN_ANSWER:
            self.page.go.emit(Place.NAME_IT)


class HeartsGoal(GoalView):
    """The level, the hearts and, towards the end, the rounds that are left."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._level = FittedText(theme, 0.87, "muted", bold=False)
        self._hearts = Hearts(theme)
        self._was_revealing = False
        self._remark = FittedText(theme, 0.87, "muted", bold=False)
        for text in (self._level, self._remark):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row((self._level, 1), self._hearts, (self._remark, 1), gap=0.3))

    def show_match(self, match: Snapshot) -> None:
        rule = match.setup.rule
        assert isinstance(rule, Naming)
        self._level.say(translate(level_of(match.setup.seed or 0).word))
        self._hearts.show_hearts(rule.hearts(match.score), just_now=self._was_revealing)
        self._was_revealing = match.phase is Phase.REVEALING
        rounds_left = rule.length - match.score.rounds
        text = plural("{count} round left", "{count} rounds left", rounds_left)
        self._remark.say(text if rounds_left <= _FEW_ROUNDS else "")

    def in_words(self) -> str:
        return ", ".join(filter(None, [self._hearts.accessibleName(), self._remark.text()]))
