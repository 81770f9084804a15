"""Strangers, as the shared pages show them."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from rps_gui.controller import Controller
from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.match import Match
from rps_gui.game.moves import Outcome
from rps_gui.game.players.player import Player
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.habits import half_sentence, pink_rounds
from rps_gui.game.strangers.numbers import Level, day_of, draw, face_of, number_of_day
from rps_gui.game.words.message import message
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, in_a_row, number, plural, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.mode import Board, Card, ModeView
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.result.result_text import ResultText, Step
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.match_view import StrangerView
from rps_gui.ui.strangers.naming_page import NamingPage
from rps_gui.ui.strangers.strangers_page import StrangersPage, meet_another, streak_in_words
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import column, panel, row

_BACKDROPS = (backdrops.STRANGERS, *RUNGS)


class StrangersMode(ModeView):
    """Opponents that are made from a number, and whose habit the player has to name."""

    name = message("Strangers")
    about = message(
        "A stranger has a secret habit, and never slips. Play rounds until only one habit fits, "
        "then press Name It. You have five hearts. After three free rounds, a lost round costs "
        "one. So does a hint, and a wrong answer costs three."
    )
    art = "heart"
    hues = (265, 280)
    home = PageId.STRANGERS
    pages = ((PageId.STRANGERS, StrangersPage), (PageId.NAME_IT, NamingPage))
    action = Action.STRANGERS
    match_view = StrangerView

    def card(self, controller: Controller) -> Card:
        today = controller.today()
        meeting = controller.results.strangers_of(controller.roster.current).on(today)
        face = face_of(number_of_day(today), is_named=bool(meeting and meeting.is_named))
        line = translate(meeting.summary) if meeting else _("New every day")
        return Card(Action.STRANGERS.label, line, [face])

    def board(self, controller: Controller) -> Board:
        today = controller.today()
        rows = []
        for player, record in controller.results.strangers().items():
            meeting = record.on(today)
            hearts = meeting.hearts if meeting and meeting.is_named else 0
            rows.append((player, (hearts, record.streak(today), len(record.named))))
        rows.sort(key=lambda row: row[1], reverse=True)
        # Translators: narrow columns: hearts left today, days in a row, and strangers named in all.
        return Board([_("Hearts today"), _("Streak"), _("Named")], rows)

    def achievement(self, controller: Controller, player: Player) -> str:
        record = controller.results.strangers_of(player)
        # Translators: how many strangers' habits the player has named.
        named = plural("{count} named", "{count} named", len(record.named))
        days = record.best_streak
        best = plural("Best: {count} day", "Best: {count} days", days) if days else ""
        figures = [named, streak_in_words(record, controller.today()), best]
        return " · ".join(filter(None, figures)) if record.tries else ""

    def backdrop(self, match: Match) -> str:
        return _BACKDROPS[draw("backdrop", match.setup.seed or 0) % len(_BACKDROPS)]

    def result(self, page: Page, match: Match) -> ResultText:
        evidence = Evidence(match)
        is_named = match.tally.verdict is Outcome.WIN
        face = face_of(evidence.number, is_named=is_named)
        hearts = Hearts(page.theme)
        hearts.show_hearts(match)
        return ResultText(
            match=match._replace(right=match.right._replace(face=face)),
            headline=_headline(page.controller, match) if is_named else _("Not this time"),
            detail=_("Habits that fitted: {counts}", counts=_in_short(evidence.narrowing)),
            remark=_praise(evidence) if is_named else _("It kept its secret"),
            steps=[
                _next_stranger(page, evidence),
                Step(_("Calendar and Album"), partial(page.go, Visit(PageId.STRANGERS))),
            ],
            picture=hearts,
            finding=_finding(page.controller, evidence),
            tinted=pink_rounds(evidence.puzzle.habit.trigger, match.rounds),
        )


def _next_stranger(page: Page, evidence: Evidence) -> Step:
    """Who names a stranger and loses one heart at most is ready for the next level."""
    tally = evidence.match.tally
    was_easy = tally.verdict is Outcome.WIN and tally.hearts >= evidence.rule.hearts - 1
    if was_easy and evidence.level is not Level.HARD:
        return Step(_("Try a Harder One"), partial(meet_another, page, Level(evidence.level + 1)))
    return Step(_("Another Stranger"), partial(meet_another, page, evidence.level))


def _headline(controller: Controller, match: Match) -> str:
    """Each full week of a streak is cheered."""
    today = controller.today()
    streak = controller.results.strangers_of(match.left.player).streak(today)
    if match.setup.seed == number_of_day(today) and streak and streak % 7 == 0:
        return plural("{count} day in a row!", "{count} days in a row!", streak)
    return _("You named it!")


def _in_short(counts: list[int]) -> str:
    steps = [number(count) for count in counts]
    if len(steps) > 4:
        steps = [steps[0], "…", *steps[-2:]]
    return " → ".join(steps)


def _praise(evidence: Evidence) -> str:
    """The highest is for ruling out every other habit by play alone."""
    if (count := len(evidence.suspects)) > 1:
        return plural(
            "Lucky! {count} habit still fitted.", "Lucky! {count} habits still fitted.", count
        )
    if len(evidence.match.answers) > 1:
        return _("You stuck with it, and cracked it!")
    return _("You proved it. No luck needed!")


def _finding(controller: Controller, evidence: Evidence) -> QWidget:
    """The habit, why the last answer was wrong or how the streak stands, and Copy Result."""
    match = evidence.match
    halves = [translate(half_sentence(*half)) for half in evidence.puzzle.habit.halves]
    remark = ""
    if match.answers and (clue := match.answers[-1].clue):
        remark = in_a_row(_("Wrong!"), translate(evidence.refutation(clue)))
    elif day_of(evidence.number) and not match.setup.on_time:
        remark = _("Played late")
    elif evidence.number == number_of_day(controller.today()):
        record = controller.results.strangers_of(match.left.player)
        streak = streak_in_words(record, controller.today())
        remark = " · ".join(filter(None, [streak, _("A new stranger comes tomorrow.")]))
    small_print = Label(role="advice")

    def copy() -> None:
        QGuiApplication.clipboard().setText(_result_to_share(evidence))
        button.setText(_("Copied"))
        announce(button, _("Copied"))

    button = Button(_("Copy Result"), copy)
    finding = panel(
        row((column(Label("\n".join(halves), "strong"), small_print, gap=0.1), 1), button)
    )
    small_print.say(remark)
    finding.setAccessibleName(in_a_row(*halves, remark))
    return finding


def _result_to_share(evidence: Evidence) -> str:
    """It has no move in it, so it tells a friend nothing of the habit."""
    # The number goes in as it is, so that it has no separators, and can be pasted back.
    heading = f"{_('Rock Paper Scissors')} · {_('Stranger')} #{evidence.number}"
    tally = evidence.match.tally
    is_named = tally.verdict is Outcome.WIN
    kept = tally.hearts if is_named else 0
    hearts = "❤️" * kept + "🖤" * (evidence.rule.hearts - kept)
    return "\n".join(
        [
            f"{heading} · {translate(evidence.level.word)}",
            " → ".join(map(str, evidence.narrowing)),
            f"{hearts} {_praise(evidence) if is_named else _('It kept its secret')}",
        ]
    )
