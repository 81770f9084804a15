"""The ladder, as the shared pages show it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rps_gui.controller import Controller
from rps_gui.game.computer.opponent import FightsBouts
from rps_gui.game.ladder import rungs
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Outcome
from rps_gui.game.players.player import Player
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.words.message import message
from rps_gui.insight.review import replayed
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.ladder.ladder_page import LadderPage, stars_of_all
from rps_gui.ui.ladder.match_view import LadderView
from rps_gui.ui.language import _, plural
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.mode import Board, Card, ModeView
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.result.result_text import ResultText, Step
from rps_gui.ui.widgets.face_widgets import Avatar
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, column, panel, row

_AFTER_THE_LADDER = Setup("mind-reader", FirstTo(10))


class LadderMode(ModeView):
    """Characters with habits, to be beaten one after the other."""

    name = message("Ladder")
    about = message(
        "Everyone on the ladder has a habit. Spot it, and win four in a row to knock them down. "
        "They get up with a new one. Two knockdowns open the next rung."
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
        result.detail = plural("{count} round", "{count} rounds", match.score.rounds)
        result.remark = ""
        opponent = replayed(match, page.controller.catalogue[rung])
        if isinstance(opponent, FightsBouts):
            result.tinted = opponent.bouts()[-1].pink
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
            result.finding = _crowning(page.theme)
            label = _(
                "Next: {name}", name=page.controller.catalogue[_AFTER_THE_LADDER.opponent].name
            )
            result.steps.insert(0, Step(label, partial(start, _AFTER_THE_LADDER)))
        elif has_won and rung in rungs.RUNGS:
            above = rungs.RUNGS[rungs.RUNGS.index(rung) + 1]
            label = _("Next: {name}", name=page.controller.catalogue[above].name)
            result.steps.insert(0, Step(label, partial(start, rungs.setup_for(above))))
        return result


def _crowning(theme: Theme) -> QWidget:
    """Everybody who has been beaten, and what is left to do."""
    faces = [Avatar(theme, 2.6) for _rung in rungs.RUNGS]
    for face, rung in zip(faces, rungs.RUNGS, strict=True):
        face.show_face(rung)
    text = _("The crown is yours! Now try the true Mind Reader, whose notebook stays shut.")
    crowning = panel(column(row(STRETCH, *faces, STRETCH), Label(text, centred=True), gap=0.2))
    crowning.setAccessibleName(text)
    return crowning
