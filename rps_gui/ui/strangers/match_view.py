"""What the game page has for a stranger: the hearts, the count, and a line that teaches."""

from functools import partial

from rps_gui.game.moves import Outcome
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.habits import pink_rounds
from rps_gui.game.strangers.numbers import Level
from rps_gui.ui import words
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.game.scoreboard import GoalView
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.naming_page import (
    HintButton,
    advised_move,
    ask_to_give_up,
    habits_that_fit,
)
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.layouts import centred, column, panel
from rps_gui.ui.widgets.plate import FittedText

_FEW_ROUNDS = 10  # The rounds that are left are not worth a mention before this.
_PINK_LESSONS = 3  # Pink is explained this often in a match, as one time is easy to miss.
_FEW_HABITS = 4  # A player can hold this many theories in mind.


class StrangerView(MatchView):
    """Name It stands beside the moves, and Hint and Give Up in the corner."""

    def __init__(self, page: Page, snapshot: Snapshot) -> None:
        super().__init__(page, snapshot)
        self._button = Button("", self._name_it, "primary", "beside")
        self._button.setAccessibleName(Action.NAME_IT.label)
        self.beside_moves = self._button
        self._key = Action.NAME_IT.bind(self._button, self._name_it)
        self._hint = HintButton(page, "chip")
        self._give_up = Button(_("Give Up"), partial(ask_to_give_up, page), "chip")
        self.tool = panel(column(self._hint, self._give_up, gap=0.3))

    def make_goal(self, snapshot: Snapshot) -> GoalView:
        return _HeartsGoal(self.page.theme)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        self._button.setEnabled(snapshot.match.is_open)
        self._give_up.setEnabled(snapshot.match.is_open)
        self._hint.setEnabled(Evidence(snapshot.match).next_hint is not None)
        has_key = self.page.controller.preferences.values.single_keys
        self._key.setEnabled(has_key)
        key = f"\n({Action.NAME_IT.key_names[0]})" if has_key else ""
        self._button.setText(Action.NAME_IT.label + key)

    def tinted_rounds(self, snapshot: Snapshot) -> frozenset[int]:
        evidence = Evidence(snapshot.match)
        told = evidence.puzzle.habit.trigger if evidence.level is Level.MEDIUM else None
        return pink_rounds(told, snapshot.match.rounds)

    def news(self, snapshot: Snapshot) -> str:
        is_pink = len(snapshot.match.rounds) in self.tinted_rounds(snapshot)
        return _("The next round is pink.") if is_pink else ""

    def note(self, snapshot: Snapshot) -> str:
        """The most pressing thing that there is to say."""
        match = snapshot.match
        evidence = Evidence(match)
        trigger = evidence.puzzle.habit.trigger
        if not match.is_open:
            return _("No hearts left!")
        if not match.takes_moves:
            return _("That was the last round. Now name its habit!")
        if not match.rounds:
            return _("It has a secret habit: the round before decides each of its moves.")
        if advice := advised_move(evidence):
            return advice
        pink = self.tinted_rounds(snapshot)
        if trigger and len(match.rounds) in pink and len(pink) <= _PINK_LESSONS:
            return _(
                # Translators: {when} is like "After a tie". Such rounds are pink on the screen.
                "{when}, the next round is pink. In pink rounds it does something else.",
                when=trigger.heading,
            )
        if match.tally.hearts == 1 and match.rounds[-1].outcome is Outcome.LOSS:
            return _("Careful! You have only one heart left.")
        return _about_the_count(evidence)

    def _name_it(self) -> None:
        playing = self.page.controller.playing
        playing.refresh()  # A round may still be on its way to the screen.
        if playing.snapshot.phase is not Phase.OVER:
            self.page.go(Visit(PageId.NAME_IT))


def _about_the_count(evidence: Evidence) -> str:
    """It teaches when to stop, when to try something new, and to steer between two theories."""
    counts = evidence.counts
    # The first round follows no other, so it cannot rule anything out.
    idle = [at for at in range(2, len(counts)) if counts[at] == counts[at - 1]]
    if counts[-1] == 1 and counts[-2] > 1:
        return _("That told them apart! Only one habit is left, so name it.")
    if counts[-1] == 1:
        return _("More rounds will show nothing new. Press Name It.")
    if idle == [len(counts) - 1]:
        name = evidence.match.right.name
        # Translators: the stranger says this when a round has ruled out no habit.
        return _("{name}: “Ha! That told you nothing. Try something new!”", name=name)
    if counts[-1] <= _FEW_HABITS:
        return _("What might it be doing? Think of two ideas, and test which is right!")
    if len(counts) - 1 in idle:
        return _("Try a pair of moves that has not come up yet, and see what follows.")
    if evidence.level is Level.HARD:
        return _("After one kind of round, it does something else. Which kind?")
    return _("Compare each of its moves with the round just before.")


class _HeartsGoal(GoalView):
    """The hearts, how many habits still fit, and what the coming round can cost."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._hearts = Hearts(theme)
        self._count = FittedText(theme, 1.05, "accent")
        self._cost = FittedText(theme, 0.87, "muted", bold=False)
        self.setLayout(column(centred(self._hearts, self._count), self._cost, gap=0.1))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        evidence = Evidence(snapshot.match)
        rounds = snapshot.match.score.rounds
        self._hearts.show_hearts(snapshot.match)
        self._count.say(habits_that_fit(evidence))
        cost = _("A lost round costs a heart. Wins and ties are free.")
        if rounds < evidence.rule.free_rounds:
            free = evidence.rule.free_rounds - rounds
            cost = plural("{count} free round to go", "{count} free rounds to go", free)
        elif evidence.rule.length - rounds <= _FEW_ROUNDS:
            cost = words.rounds_left(evidence.rule.length - rounds)
        self._cost.say(cost)

    def in_words(self) -> str:
        return ", ".join([self._hearts.accessibleName(), self._count.text(), self._cost.text()])
