"""What the game page shows differently under each rule. It is chosen once, as a match opens."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.matches.snapshot import Snapshot
from rps_gui.ui.game.scoreboard import GoalView, ScoreGoal
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.page import Page, Place
from rps_gui.ui.widgets.buttons import Button


class MatchParts(QObject):
    """A subclass makes its widgets in `__init__`, and gets a row in the game page's table."""

    note_changed = Signal()  # Emit this when `note` has something new to say between two rounds.

    goal: GoalView  # This goes into the scoreboard.
    tool: QWidget | None = None  # This goes into the top corner.
    beside_moves: QWidget | None = None
    centrepiece: QWidget | None = None  # This goes into the middle of the stage.

    def __init__(self, page: Page, match: Snapshot) -> None:
        super().__init__(page)
        self.page = page

    def show_match(self, match: Snapshot) -> None:
        self.goal.show_match(match)

    def note(self, match: Snapshot) -> str:
        """A line of advice, for the foot of the stage."""
        return ""

    def news(self, match: Snapshot) -> str:
        """What a screen reader should say of the centrepiece before each move."""
        return ""

    def tinted_rounds(self, match: Snapshot) -> frozenset[int]:
        """The places in the strip that stand out."""
        return frozenset()

    def widgets(self) -> list[QWidget]:
        return [it for it in (self.goal, self.tool, self.beside_moves, self.centrepiece) if it]

    def discard(self) -> None:
        for widget in self.widgets():
            widget.hide()
            widget.deleteLater()
        self.deleteLater()


class ClassicParts(MatchParts):
    """For free play, first to N and N rounds, against the computer or a person."""

    def __init__(self, page: Page, match: Snapshot) -> None:
        super().__init__(page, match)
        self.goal = ScoreGoal(page.theme)
        if match.setup.is_classic:
            self.tool = page.link(Action.STATS.label, Place.STATS, "chip")
        if match.setup.rule.is_endless:
            # Translators: a verb. The button ends free play, and shows who has won.
            self.beside_moves = Button(_("Finish"), self._finish, size="beside")

    def show_match(self, match: Snapshot) -> None:
        super().show_match(match)
        if self.beside_moves:
            self.beside_moves.setEnabled(match.score.rounds > 0)

    def note(self, match: Snapshot) -> str:
        if match.setup.is_classic and not match.scored:
            return _("Practice, outside the totals")
        return ""

    def _finish(self) -> None:
        self.page.controller.playing.finish()
        self.page.go.emit(Place.RESULT)
