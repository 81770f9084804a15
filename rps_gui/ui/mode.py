"""What a mode tells the pages that all modes share."""

from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.controller import Controller
from rps_gui.game.match import Match
from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import Message
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import translate
from rps_gui.ui.page import Page, PageId
from rps_gui.ui.result.result_text import ResultText, usual_result


class Card(NamedTuple):
    """What a mode's card on the menu shows."""

    title: str
    line: str
    faces: Sequence[str | Face]  # There are one to three, and the first stands in front.


class Board(NamedTuple):
    """A mode's high scores, the best first. Each player has a number for each heading."""

    headings: Sequence[str]
    rows: Sequence[tuple[Player, Sequence[float]]]  # A float is a share, such as 0.5 for 50%.


class ModeView:
    """Describes one way to play. Each mode has a subclass, which `modes.py` lists.

    A subclass gives the first four values, and overrides whatever else it likes. The methods are
    called while a page loads, so they may use the save.
    """

    name: Message
    about: Message  # This is its paragraph in Help.
    home: PageId  # Its card leads to this page.
    pages: Sequence[tuple[PageId, type[Page]]]  # These are its own pages.
    action: Action | None = None  # This is its key.
    match_view: type[MatchView] = MatchView  # This is what it adds to the game page.
    art = "rock"  # This is a picture in resources/art, for its line in the stats.
    hues = (45, 25)  # These colour its card's sky and hill: 0 is red, 120 green and 240 blue.

    def card(self, controller: Controller) -> Card:
        """There may be no current player yet."""
        return Card(translate(self.name), "", ["random"])

    def board(self, controller: Controller) -> Board:
        return Board([], [])

    def achievement(self, controller: Controller, player: Player) -> str:
        """Its line in the player's stats, or "" if they have not tried it."""
        return ""

    def backdrop(self, match: Match) -> str:
        """The scenery in which the match is played."""
        return match.setup.opponent

    def result(self, page: Page, match: Match) -> ResultText:
        return usual_result(page, match, self.home)
