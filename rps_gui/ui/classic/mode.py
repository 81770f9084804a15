"""The classic game, as the shared pages show it."""

from rps_gui.controller import Controller
from rps_gui.game.players.player import Player
from rps_gui.game.ranking import ranked
from rps_gui.game.snapshot import Snapshot
from rps_gui.game.words.message import message
from rps_gui.ui import words
from rps_gui.ui.classic.classic_page import ClassicPage
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.mode import Board, Card, ModeView
from rps_gui.ui.page import Page, PageId


class ClassicView(MatchView):
    """The way to the stats, and a word if the rounds do not count."""

    def __init__(self, page: Page, snapshot: Snapshot) -> None:
        super().__init__(page, snapshot)
        self.tool = page.link(Action.STATS.label, PageId.STATS, "chip")

    def note(self, snapshot: Snapshot) -> str:
        return "" if snapshot.match.scored else _("Practice, outside the totals")


class ClassicMode(ModeView):
    """Rounds against the computer, which count for a player's wins, ties and losses."""

    # Translators: the plain game of Rock Paper Scissors against the computer.
    name = message("Classic")
    about = message(
        "Play the computer for the high scores. Free play goes on until you finish it. "
        "First to 5: win five rounds. 10 rounds: win more of them than the computer does."
    )
    home = PageId.CLASSIC
    pages = ((PageId.CLASSIC, ClassicPage),)
    match_view = ClassicView

    def card(self, controller: Controller) -> Card:
        player = controller.roster.current
        has_played = player and player.score.rounds
        line = words.wins_and_losses(player.score) if player and has_played else ""
        faces = ("random", "mind-reader", "predictable")
        return Card(_("Classic Game"), line or _("Play the computer"), faces)

    def board(self, controller: Controller) -> Board:
        best_first = ranked(controller.saved_players.listed())
        rows = [(player, (player.score.win_rate, *player.score)) for player in best_first]
        # Translators: the headings of narrow columns. Keep them short.
        return Board([_("Win rate"), _("Wins"), _("Ties"), _("Losses")], rows)

    def achievement(self, controller: Controller, player: Player) -> str:
        return words.record(player.score) if player.score.rounds else ""
