"""The ladder, as the shared pages show it."""

from functools import partial
from itertools import cycle

from PySide6.QtCore import QTimer

from rps_gui.controller import Controller
from rps_gui.game.computer.opponent import Profile
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Match
from rps_gui.game.matches.snapshot import Phase, Snapshot
from rps_gui.game.moves import Outcome
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import message
from rps_gui.ui import words
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.ladder import notebook_words
from rps_gui.ui.ladder.ladder_page import LadderPage, stars_of_all
from rps_gui.ui.ladder.notebook import NotebookView
from rps_gui.ui.language import _, translate
from rps_gui.ui.mode import Board, Card, ModeView
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.result.result_text import ResultText, Step
from rps_gui.ui.widgets.buttons import Button

_RUSTLE_AFTER_MS = 450  # The sound of the clash comes first.


class LadderView(MatchView):
    """Hint, and on the last rung the notebook."""

    centrepiece: NotebookView | None = None

    def __init__(self, page: Page, snapshot: Snapshot) -> None:
        super().__init__(page, snapshot)
        self.tool = Button(_("Hint"), self._give_hint, "chip")
        self._hints = cycle(_hints_about(page.controller.catalogue[snapshot.match.setup.opponent]))
        self._hint = ""
        if snapshot.notebook:
            self.centrepiece = NotebookView(page.theme, snapshot.notebook)
            rustle = QTimer(self, singleShot=True, interval=_RUSTLE_AFTER_MS)
            rustle.timeout.connect(self._rustle)
            self.centrepiece.turned.connect(rustle.start)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        if self.centrepiece and snapshot.notebook:
            self.centrepiece.show_notebook(snapshot.notebook)

    def note(self, snapshot: Snapshot) -> str:
        return self._hint

    def news(self, snapshot: Snapshot) -> str:
        if snapshot.notebook and snapshot.phase is Phase.CHOOSING:
            return notebook_words.news(snapshot.notebook)
        return ""

    def _rustle(self) -> None:
        if self.page.isVisible():
            self.page.sound("page-turn")

    def _give_hint(self) -> None:
        self._hint = next(self._hints, "")
        self.note_changed.emit()


class LadderMode(ModeView):
    """Characters with habits, to be beaten one after the other."""

    name = message("Ladder")
    about = message(
        "Everyone on the ladder has a habit. Watch their moves, spot it, and use it to win. "
        "Then the next one will play you."
    )
    art = "star"
    hues = (200, 110)
    home = PageId.LADDER
    pages = ((PageId.LADDER, LadderPage),)
    action = Action.LADDER
    match_view = LadderView

    def card(self, controller: Controller) -> Card:
        """The opponent to beat next stands in front of two others. Locked ones stay a secret."""
        progress = controller.results.ladder_of(controller.roster.current)
        line = stars_of_all(progress) if progress.all_stars else _("Spot their habits")
        known = rungs.RUNGS[: max(3, rungs.RUNGS.index(progress.next_rung))]
        others = [rung for rung in known if rung != progress.next_rung]
        return Card(Action.LADDER.label, line, [progress.next_rung, *others[-2:]])

    def board(self, controller: Controller) -> Board:
        """The most stars come first, and among equals the fewest rounds."""
        climbers = list(controller.results.ladder().items())
        climbers.sort(key=lambda climber: (-climber[1].all_stars, climber[1].all_rounds))
        rows = [(who, (it.all_stars, len(it.beaten), it.all_rounds)) for who, it in climbers]
        # Translators: the headings of narrow columns. "Beaten" counts opponents.
        return Board([_("Stars"), _("Beaten"), _("Rounds")], rows)

    def achievement(self, controller: Controller, player: Player) -> str:
        progress = controller.results.ladder_of(player)
        # Translators: how many opponents of the ladder the player has beaten.
        beaten = _("{beaten} of {all} beaten", beaten=len(progress.beaten), all=len(rungs.RUNGS))
        return f"{stars_of_all(progress)} · {beaten}" if progress.best else ""

    def result(self, page: Page, match: Match) -> ResultText:
        """A win shows its stars, and leads to the next rung."""
        result = super().result(page, match)
        rung = rungs.rung_of(match.setup.opponent)
        start = page.controller.playing.start
        result.stars = match.tally.stars
        result.detail = words.record(match.score)
        result.remark = ""
        has_won = match.tally.verdict is Outcome.WIN
        again = _("Play Again") if has_won else _("Try Again")
        result.steps = [
            Step(again, partial(start, rungs.setup_for(rung))),
            Step(_("Ladder"), partial(page.go, Visit(PageId.LADDER))),
        ]
        if match.tally.verdict is Outcome.LOSS:
            result.headline = _("Not this time")
        elif has_won and rung == rungs.RUNGS[-1]:
            result.headline = _("{name} is a champion!", name=match.left.name)
        elif has_won and rung in rungs.RUNGS:
            above = rungs.RUNGS[rungs.RUNGS.index(rung) + 1]
            label = _("Next: {name}", name=page.controller.catalogue[above].name)
            result.steps.insert(0, Step(label, partial(start, rungs.setup_for(above))))
        return result


def _hints_about(opponent: Profile) -> list[str]:
    """Its hint comes first, and then the clues that it gives to a player who is stuck."""
    hints = [translate(opponent.hint)] if opponent.hint else []
    for clue in opponent.voice.clues:
        # Translators: {words} is what the opponent says, such as "I know what I like."
        hints.append(_("{name}: “{words}”", name=opponent.name, words=clue))
    return hints
