"""What the result screen says after a match between two people."""

from functools import partial

from rps_gui.game.matches.saved import StoredMatch
from rps_gui.game.moves import Outcome
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score
from rps_gui.insight.review import Review
from rps_gui.ui.language import _, plural
from rps_gui.ui.page import Page
from rps_gui.ui.result.stories import Fact, Step, Story


class FriendsStory(Story):
    """The thing worth knowing is how the two stand, over all their matches."""

    def __init__(self, page: Page, match: StoredMatch) -> None:
        super().__init__(page, match)
        assert match.left.player
        self._standing = Score()
        for rivalry in page.controller.reviews.rivals(match.left.player):
            if rivalry.rival == match.right:
                self._standing = rivalry.matches

    def fact(self, review: Review) -> Fact:
        standing = self._standing
        if standing.wins + standing.losses == 0:  # Free play is neither won nor lost.
            return super().fact(review)
        leader = self.match.left if standing.lead >= 0 else self.match.right
        other = self.match.right if standing.lead >= 0 else self.match.left
        if standing.lead == 0:
            sentence = plural(
                "{name} and {other} have won {count} match each.",
                "{name} and {other} have won {count} matches each.",
                standing.wins,
                name=leader.name,
                other=other.name,
            )
        else:
            # Translators: {fewer} is how many matches {other} has won.
            sentence = plural(
                "{name} leads {other} by {count} match to {fewer}.",
                "{name} leads {other} by {count} matches to {fewer}.",
                max(standing.wins, standing.losses),
                name=leader.name,
                other=other.name,
                fewer=min(standing.wins, standing.losses),
            )
        highlight = self.highlight(review)
        return Fact(leader, sentence, highlight.sentence if highlight else "")


class CupStory(FriendsStory):
    """There is no rematch in a cup. The one way on is back to its bracket."""

    def __init__(self, page: Page, match: StoredMatch) -> None:
        super().__init__(page, match)
        rule = match.setup.rule
        assert isinstance(rule, CupMatch)
        self._is_final = rule.stage == 0
        self.must_go_on = self._is_final  # Nobody should miss the celebration.
        label = _("Lift the Cup") if self._is_final else _("Who Is Next?")
        self.steps = [Step(label, partial(page.controller.cups.open, rule.cup))]

    def fact(self, review: Review) -> Fact:
        winner = self.match.left if self.outcome is Outcome.WIN else self.match.right
        if self._is_final:
            sentence = _("{name} wins the cup!", name=winner.name)
        else:
            sentence = _("{name} stays in the cup.", name=winner.name)
        have_met_before = self._standing.wins + self._standing.losses > 1
        return Fact(winner, sentence, super().fact(review).sentence if have_met_before else "")
