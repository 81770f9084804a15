"""The game page on the ladder: the lead and its stars, Hint, and on the last rung the notebook."""

from itertools import cycle

from PySide6.QtCore import QTimer

from rps_gui.game.computer.opponent import Profile
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.snapshot import Phase, Snapshot
from rps_gui.ui.game.parts import MatchParts
from rps_gui.ui.game.scoreboard import LeadGoal
from rps_gui.ui.ladder import notebook_words
from rps_gui.ui.ladder.notebook import NotebookView
from rps_gui.ui.language import _, translate
from rps_gui.ui.page import Page
from rps_gui.ui.widgets.buttons import Button

_RUSTLE_AFTER_MS = 450  # The sound of the clash comes first.


class LadderParts(MatchParts):
    """Its note warns of slips at the start and of losing at the end. Between, it shows hints."""

    centrepiece: NotebookView | None = None

    def __init__(self, page: Page, match: Snapshot) -> None:
        super().__init__(page, match)
        self.goal = LeadGoal(page.theme)
        self.tool = Button(_("Hint"), self._give_hint, "chip")
        self._hints = cycle(_hints_about(page.controller.catalogue[match.setup.opponent]))
        self._hint = ""
        if match.notebook:
            self.centrepiece = NotebookView(page.theme, match.notebook)
            rustle = QTimer(self, singleShot=True, interval=_RUSTLE_AFTER_MS)
            rustle.timeout.connect(self._rustle)
            self.centrepiece.turned.connect(rustle.start)

    def _rustle(self) -> None:
        if self.page.isVisible():
            self.page.sound("page-turn")

    def show_match(self, match: Snapshot) -> None:
        super().show_match(match)
        if self.centrepiece and match.notebook:
            self.centrepiece.show_notebook(match.notebook)

    def note(self, match: Snapshot) -> str:
        _can_win, can_lose = match.setup.rule.match_point(match.score)
        if can_lose:
            return _("Careful! One more lost round ends this try.")
        if self._hint:
            return self._hint
        if match.score.rounds == 0:
            return translate(rungs.rung_of(match.setup.opponent).briefing.warning)
        return ""

    def news(self, match: Snapshot) -> str:
        if match.notebook and match.phase is Phase.CHOOSING:
            return notebook_words.news(match.notebook)
        return ""

    def _give_hint(self) -> None:
        self._hint = next(self._hints, "")
        self.note_changed.emit()


def _hints_about(opponent: Profile) -> list[str]:
    """Its hint comes first, and then the clues that it gives to a player who is stuck."""
    hints = [translate(opponent.hint)] if opponent.hint else []
    for clue in opponent.voice.clues:
        # Translators: {words} is what the opponent says, such as "I know what I like."
        hints.append(_("{name}: “{words}”", name=opponent.name, words=clue))
    return hints
