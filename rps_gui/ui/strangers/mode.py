"""Strangers, as the shared pages show them."""

from functools import partial

from rps_gui.controller import Controller
from rps_gui.game.matches.match import Match
from rps_gui.game.moves import Outcome
from rps_gui.game.players.player import Player
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.draft import Draft
from rps_gui.game.strangers.numbers import face_of, level_of, number_of_day, unmasked_face_of
from rps_gui.game.words.message import message
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.mode import Board, Card, ModeView
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.result.result_text import ResultText, Step
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.match_view import StrangerView
from rps_gui.ui.strangers.naming_page import NamingPage
from rps_gui.ui.strangers.sharing import CopyButton
from rps_gui.ui.strangers.strangers_page import StrangersPage, meet_another
from rps_gui.ui.strangers.wording import how_it_stands
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import panel, row


class StrangersMode(ModeView):
    """Opponents that are made from a number, and whose habit the player has to name."""

    name = message("Strangers")
    about = message(
        "A stranger has a secret habit, and never slips. Play rounds to work it out, then press "
        "Name It. You have eight hearts. A lost round costs one, and a wrong answer two."
    )
    art = "heart"
    hues = (265, 280)
    home = PageId.STRANGERS
    pages = ((PageId.STRANGERS, StrangersPage), (PageId.NAME_IT, NamingPage))
    action = Action.STRANGERS
    match_view = StrangerView

    def card(self, controller: Controller) -> Card:
        today = number_of_day(controller.today())
        meeting = controller.results.strangers_of(controller.roster.current).days.get(today)
        face = unmasked_face_of(today) if meeting and meeting.is_named else face_of(today)
        line = how_it_stands(meeting) if meeting else _("New every day")
        return Card(Action.STRANGERS.label, line, [face])

    def board(self, controller: Controller) -> Board:
        rows = []
        for player, record in controller.results.strangers().items():
            meeting = record.days.get(number_of_day(controller.today()))
            hearts = meeting.hearts if meeting and meeting.is_named else 0
            rows.append((player, (hearts, len(record.unmasked))))
        rows.sort(key=lambda row: row[1], reverse=True)
        return Board([_("Hearts today"), _("Named")], rows)

    def achievement(self, controller: Controller, player: Player) -> str:
        record = controller.results.strangers_of(player)
        named = plural("{count} named", "{count} named", len(record.unmasked))
        return named if record.meetings else ""

    def backdrop(self, match: Match) -> str:
        return backdrops.STRANGERS

    def result(self, page: Page, match: Match) -> ResultText:
        result = super().result(page, match)
        number = match.setup.seed or 0
        habit = deal(number).habit
        hearts = Hearts(page.theme)
        hearts.show_hearts(match.tally.hearts)
        result.picture = hearts
        result.headline = _("Not this time")
        result.detail = plural("{count} round", "{count} rounds", match.score.rounds)
        result.remark = ""
        if match.tally.verdict is Outcome.WIN:
            result.headline = _("You named it!")
            result.match = match._replace(right=match.right._replace(face=unmasked_face_of(number)))
        result.tinted = Draft(trigger=habit.trigger).triggered_rounds(match.rounds)
        copy = CopyButton()
        record = page.controller.results.strangers_of(match.left.player)
        copy.meeting = next((it for it in record.meetings if it.match_id == match.id), None)
        result.finding = panel(row((Label(translate(habit.sentence), "strong"), 1), copy))
        result.steps = [
            Step(_("Another Stranger"), partial(meet_another, page.controller, level_of(number))),
            Step(_("Change Level"), partial(page.go, Visit(PageId.STRANGERS))),
        ]
        return result
