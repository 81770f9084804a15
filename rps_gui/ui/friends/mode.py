"""Playing with friends, as the shared pages show it."""

from functools import partial

from rps_gui.controller import Controller
from rps_gui.game.match import Match
from rps_gui.game.players.player import Player
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score
from rps_gui.game.words.message import message
from rps_gui.ui import words
from rps_gui.ui.friends.cup_page import CupPage
from rps_gui.ui.friends.friends_page import FriendsPage, last_players, seated_score
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural
from rps_gui.ui.look import backdrops
from rps_gui.ui.mode import Board, Card, ModeView
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.result.result_text import ResultText, Step


class FriendsMode(ModeView):
    """Two people play a match, and three to eight a cup."""

    name = message("Friends")
    about = message(
        "Two play a match, and three to eight play a cup. Share the keyboard, or take turns "
        "with the mouse. Both moves stay secret until both of you have chosen."
    )
    art = "trophy"
    hues = (345, 35)
    home = PageId.FRIENDS
    pages = ((PageId.FRIENDS, FriendsPage), (PageId.CUP, CupPage))
    action = Action.FRIENDS

    def card(self, controller: Controller) -> Card:
        faces = [player.face for player in last_players(controller)[:3]]
        return Card(Action.FRIENDS.label, _("2 to 8 players"), faces or words.SOME_FACES)

    def board(self, controller: Controller) -> Board:
        """The most cups come first, then the most matches won, then the fewest lost."""
        cups = controller.saved_cups.cups_won()
        matches = dict.fromkeys(cups, Score()) | controller.results.friends()
        rows = [(who, (cups.get(who, 0), it.wins, it.losses)) for who, it in matches.items()]
        rows.sort(key=lambda row: (-row[1][0], -row[1][1], row[1][2]))
        # Translators: the headings of narrow columns. "Won" and "Lost" count matches.
        return Board([_("Cups"), _("Won"), _("Lost")], rows)

    def achievement(self, controller: Controller, player: Player) -> str:
        matches = controller.results.friends(player).get(player)
        cups = controller.saved_cups.cups_won().get(player, 0)
        facts = [plural("{count} cup", "{count} cups", cups)] if cups else []
        if matches is not None:
            won = matches.wins
            facts.append(
                plural(
                    "{count} match won of {total}",
                    "{count} matches won of {total}",
                    won,
                    total=matches.rounds,
                )
            )
        return " · ".join(facts)

    def backdrop(self, match: Match) -> str:
        return backdrops.FRIENDS

    def result(self, page: Page, match: Match) -> ResultText:
        result = super().result(page, match)
        result.detail = seated_score(match)
        if len(match.players) == 2 and page.visit.past_match is None:
            matches = page.controller.results.between(*match.players)
            if matches.wins + matches.losses > 1:
                result.remark = _how_they_stand(matches, *match.players)
        rule = match.setup.rule
        if isinstance(rule, CupMatch):  # There is no rematch in a cup. It goes back to its bracket.
            result.must_go_on = rule.stage == 0  # Nobody should miss the celebration.
            label = _("Lift the Cup") if rule.stage == 0 else _("Who Is Next?")
            result.steps = [Step(label, partial(page.go, Visit(PageId.CUP, cup=rule.cup)))]
        return result


def _how_they_stand(matches: Score, left: Player, right: Player) -> str:
    if matches.lead < 0:
        return _how_they_stand(matches.mirrored, right, left)
    if matches.lead == 0:
        return plural(
            "{name} and {other} have won {count} match each.",
            "{name} and {other} have won {count} matches each.",
            matches.wins,
            name=left.name,
            other=right.name,
        )
    # Translators: {fewer} is how many matches {other} has won.
    return plural(
        "{name} leads {other} by {count} match to {fewer}.",
        "{name} leads {other} by {count} matches to {fewer}.",
        matches.wins,
        name=left.name,
        other=right.name,
        fewer=matches.losses,
    )
