"""What the game page has for a stranger: the hearts, Name It, and a line that explains."""

from PySide6.QtWidgets import QSizePolicy

from rps_gui.game.matches.snapshot import Phase, Snapshot
from rps_gui.game.moves import Outcome
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.habits import clues_in
from rps_gui.ui import words
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.game.scoreboard import GoalView
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.strangers.evidence import clue_sentence
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.naming_page import draft_of
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.layouts import STRETCH, row
from rps_gui.ui.widgets.plate import FittedText

_CAN_ANSWER = (Phase.CHOOSING, Phase.OUT_OF_ROUNDS)
_FEW_ROUNDS = 10  # The rounds that are left are not worth a mention before this.


class StrangerView(MatchView):
    """Its note teaches the game step by step, until the player has named a stranger."""

    def __init__(self, page: Page, snapshot: Snapshot) -> None:
        super().__init__(page, snapshot)
        self._button = Button("", self._name_it, "primary", "beside")
        self._button.setAccessibleName(Action.NAME_IT.label)
        self.beside_moves = self._button
        self._key = Action.NAME_IT.bind(self._button, self._name_it)
        self._triggers = deal(snapshot.match.setup.seed or 0).triggers

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        self._button.setEnabled(snapshot.phase in (*_CAN_ANSWER, Phase.REVEALING))
        has_key = self.page.controller.preferences.values.single_keys
        self._key.setEnabled(has_key)
        key = f"\n({Action.NAME_IT.key_names[0]})" if has_key else ""
        self._button.setText(Action.NAME_IT.label + key)

    def make_goal(self, snapshot: Snapshot) -> GoalView:
        return HeartsGoal(self.page.theme)

    def tinted_rounds(self, snapshot: Snapshot) -> frozenset[int]:
        return draft_of(snapshot.match).triggered_rounds(snapshot.match.rounds)

    def note(self, snapshot: Snapshot) -> str:
        """The most pressing thing that there is to say."""
        hearts = snapshot.match.tally.hearts
        has_just_lost = (
            bool(snapshot.match.rounds) and snapshot.match.rounds[-1].outcome is Outcome.LOSS
        )
        if hearts == 0:
            return _("No hearts left! You have one last chance to name its habit.")
        if snapshot.phase is Phase.OUT_OF_ROUNDS:
            return _("That was the last round. Now name its habit!")
        if has_just_lost and hearts == 1:
            return _("Careful! That cost a heart, and you have only one left.")
        if idea := self._about_the_idea(snapshot):
            return idea
        if has_just_lost and snapshot.match.score.losses == 1:
            return _("A lost round costs a heart. Wins and ties are free.")
        return self._lesson(snapshot)

    def news(self, snapshot: Snapshot) -> str:
        is_pink = len(snapshot.match.rounds) in self.tinted_rounds(snapshot)
        return _("The next round is pink.") if is_pink else ""

    def _about_the_idea(self, snapshot: Snapshot) -> str:
        draft = draft_of(snapshot.match)
        reply = draft.reply_after(snapshot.match.rounds[-1]) if snapshot.match.rounds else None
        if any(draft.contradicts(clue) for clue in clues_in(snapshot.match.rounds)):
            return _("Your idea does not fit every round. Change it under Name It.")
        for clue in [it.clue for it in reversed(snapshot.match.answers) if it.clue]:
            if reply is None or draft.contradicts(clue):
                return clue_sentence(clue)
        if reply is None:
            return ""
        move = reply.move_after(snapshot.match.rounds[-1])
        return _("If your idea is right, it plays {move} next.", move=move.word)

    def _lesson(self, snapshot: Snapshot) -> str:
        first_steps = [
            _("How does it choose its moves? Play a few rounds, and watch."),
            _("It has a secret habit, and it never slips. Try different moves."),
            _("Compare each of its moves with the round just before."),
        ]
        if snapshot.match.score.rounds < len(first_steps):
            return first_steps[snapshot.match.score.rounds]
        if snapshot.match.score.rounds % 3 == 2:
            return _("Got an idea? Try it out under Name It. Looking is free.")
        return self._about_its_rules()

    def _about_its_rules(self) -> str:
        if not self._triggers:
            return _("It follows one rule in every round.")
        if len(self._triggers) > 1:
            return _("It has two rules. When does it use which?")
        return _(
            # Translators: {when} is like "After a tie". Such rounds are pink on the screen.
            "{when}, the next round is pink. Pink rounds have their own rule.",
            when=self._triggers[0].heading,
        )

    def _name_it(self) -> None:
        if self.page.controller.playing.snapshot.phase in _CAN_ANSWER:
            self.page.go(Visit(PageId.NAME_IT))


class HeartsGoal(GoalView):
    """The hearts and, towards the end, the rounds that are left."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._hearts = Hearts(theme)
        self._was_revealing = False
        self._remark = FittedText(theme, 0.87, "muted", bold=False)
        self._remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(STRETCH, self._hearts, (self._remark, 1), gap=0.3))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._hearts.show_hearts(snapshot.match.tally.hearts, just_now=self._was_revealing)
        self._was_revealing = snapshot.phase is Phase.REVEALING
        rounds_left = snapshot.match.setup.rule.length - snapshot.match.score.rounds
        self._remark.say(words.rounds_left(rounds_left) if rounds_left <= _FEW_ROUNDS else "")

    def in_words(self) -> str:
        return ", ".join(filter(None, [self._hearts.accessibleName(), self._remark.text()]))
