"""The review of a match: of the one that has just ended, or of a past one."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt

from rps_gui.game.career import StoredMatch
from rps_gui.insight.review import Review
from rps_gui.ui import words
from rps_gui.ui.language import _, date
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.result.strip_card import StripCard
from rps_gui.ui.result.verdict import Verdict
from rps_gui.ui.widgets.finding_card import FindingCard
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import STRETCH, fill, row


class ReviewPage(TitledPage):
    """Its subject is a stored match's id. Without one, it is about the match just played."""

    match: StoredMatch

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Review"), "wide")
        self.verdict = Verdict(self.theme)
        self.tell, self.own, self.rival = (FindingCard(self.theme) for _card in range(3))
        self.strip = StripCard(self.theme)
        findings = row((self.tell, 1), (self.own, 1), (self.rival, 1))
        fill(self.content, STRETCH, self.verdict, findings, self.strip, (STRETCH, 2))
        for card, side in ((self.own, 0), (self.tell, 1), (self.rival, 1)):
            card.marked.connect(partial(self.strip.rounds.mark, side))
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        self.setTabOrder(self.back, self.scroller)

    def leave(self) -> None:
        self.controller.reviews.cancel()

    def load(self) -> None:
        match_id = self.subject or self.controller.playing.snapshot.match_id
        assert isinstance(match_id, int)
        self.match = match = self.controller.reviews.stored_match(match_id)
        two_people = match.right.is_person
        is_you = self.controller.players.is_current(match.left.player) and not two_people
        name = "" if is_you else words.name_of(match.left)
        other = words.name_of(match.right)

        self.title.setText(words.match_name(match.setup, match.right))
        self.verdict.show_match(match, other, name)
        self.strip.show_match(match, other, two_people=two_people)
        self.own.show_waiting(name)
        self.tell.hide()
        self.rival.hide()
        self.scroller.verticalScrollBar().setValue(0)
        self._welcome()
        self.controller.reviews.review(match, partial(self._show_review, name, other))

    def _welcome(self) -> None:
        """The match is on the page, but not yet what there is to say about it."""
        day = date(datetime.fromtimestamp(self.match.started))
        self.subtitle.say(" · ".join([day, *_notes(self.match)]))
        self.read_from_top()
        announce(self, self.verdict.in_words())

    def _show_review(self, name: str, other: str, review: Review) -> None:
        self.own.show_reading(review.player, name)
        if review.secret:
            self.tell.show_secret(review.secret, other, len(self.match.rounds))
            self.tell.show()
        if review.rival and not self.match.right.is_deleted:
            self.rival.show_reading(review.rival, other)
            self.rival.show()
        self.strip.show_review(review)
        self.lay_out()
        if not self.returning:
            cards = (card for card in (self.tell, self.own, self.rival) if not card.isHidden())
            announce(self, " ".join(card.in_words() for card in cards))


def _notes(match: StoredMatch) -> Iterator[str]:
    if match.first_number > 1:
        # Translators: {number} is 1,000.
        yield _("Review of the last {number} rounds", number=len(match.rounds))
    if match.setup.is_classic and not match.scored:
        yield _("Practice, outside the totals")
