"""What the result screen says after a match between two people."""

from functools import partial

from rps_gui.game.career import StoredMatch
from rps_gui.game.cup_rule import CupMatch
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
        about_the_match = super().fact(review)
        standing = self._standing
        if standing.wins + standing.losses == 0:  # Free play is neither won nor lost.
            return about_the_match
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
        return Fact(leader, sentence, about_the_match.sentence)


class CupStory(FriendsStory):
    """There is no rematch in a cup. The one way on is back to its bracket."""

    def __init__(self, page: Page, match: StoredMatch) -> None:
        super().__init__(page, match)
        rule = match.setup.rule
        assert isinstance(rule, CupMatch)
        label = _("Lift the Cup") if rule.stage == 0 else _("Who Is Next?")
        self.steps = [Step(label, partial(page.controller.cups.open, rule.cup))]
