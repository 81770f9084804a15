"""What a mode adds to the game page. It is made anew for each match."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.players.player import Side
from rps_gui.game.snapshot import Snapshot
from rps_gui.ui.game.scoreboard import GoalView, ScoreGoal
from rps_gui.ui.language import _, translate
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.widgets.buttons import Button


class MatchView(QObject):
    """It shows the score, and Finish in free play. A subclass makes its widgets in `__init__`."""

    note_changed = Signal()  # Emit this when `note` has something new to say between two rounds.

    tool: QWidget | None = None  # This goes into the top corner.
    beside_moves: QWidget | None = None
    centrepiece: QWidget | None = None  # This goes into the middle of the stage.
    cheers_streaks = True  # A run of wins gets a flag and confetti.

    def __init__(self, page: Page, snapshot: Snapshot) -> None:
        super().__init__(page)
        self.page = page
        self.goal = self.make_goal(snapshot)  # This goes into the scoreboard.
        self._finish_button = None
        if snapshot.match.setup.rule.is_endless:
            # Translators: a verb. The button ends free play, and shows who has won.
            self._finish_button = Button(_("Finish"), self._finish, size="beside")
            self.beside_moves = self._finish_button

    def make_goal(self, snapshot: Snapshot) -> GoalView:
        return ScoreGoal(self.page.theme)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.goal.show_snapshot(snapshot)
        if self._finish_button:
            self._finish_button.setEnabled(snapshot.match.score.rounds > 0)

    def right_side(self, snapshot: Snapshot) -> Side:
        """Who stands on the right of the stage, as they look now."""
        return snapshot.match.right

    def line(self, snapshot: Snapshot) -> str:
        """What the right side says."""
        return translate(snapshot.line) if snapshot.line else ""

    def flag(self, snapshot: Snapshot) -> str:
        """A word or two above the right side's head."""
        return ""

    def is_knocked_down(self, snapshot: Snapshot) -> bool:
        return False

    def note(self, snapshot: Snapshot) -> str:
        """A line of advice, for the foot of the stage."""
        return ""

    def news(self, snapshot: Snapshot) -> str:
        """What a screen reader should say of the centrepiece before each move."""
        return ""

    def tinted_rounds(self, snapshot: Snapshot) -> frozenset[int]:
        """The rounds in the strip that stand out, counted from 0."""
        return frozenset()

    def widgets(self) -> list[QWidget]:
        return [it for it in (self.goal, self.tool, self.beside_moves, self.centrepiece) if it]

    def _finish(self) -> None:
        self.page.controller.playing.finish()
        self.page.go(Visit(PageId.RESULT))
