"""The review of a match: of the one that has just ended, or of a past one."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt, QTimer

from rps_gui.game import ladder
from rps_gui.game.career import StoredMatch, outcome_of
from rps_gui.game.moves import Outcome
from rps_gui.insight.review import Review
from rps_gui.ui import words
from rps_gui.ui.language import _, date
from rps_gui.ui.page import SETUP_PLACES, Context, Place, TitledPage
from rps_gui.ui.result.ending import Ending
from rps_gui.ui.result.strip_card import StripCard
from rps_gui.ui.result.verdict import Verdict
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.finding_card import FindingCard
from rps_gui.ui.widgets.labels import announce, restyle
from rps_gui.ui.widgets.layouts import STRETCH, fill, panel, row, scale_layouts

_SOUNDS = {Outcome.WIN: "match-won", Outcome.TIE: "match-drawn", Outcome.LOSS: "match-lost"}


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


class SummaryPage(ReviewPage):
    """The review of the match that has just ended, with a fanfare and the ways to play on."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.offer_stats()
        self.ending: Ending | None = None  # few ever see it, so it is built when it is earned
        self.confetti = Confetti(self.theme, self)
        self.seal = self.link(_("Last Seal"), Place.SEAL, "quiet", "small")
        self.onward = Button("", self._challenge_next, "primary", "large")
        self.rematch = Button("", self._play_again, "primary", "large")
        self.change = Button("", self._change_match, size="large")
        self.menu = self.link(_("Menu"), Place.MENU, size="large")
        buttons = self.onward, self.rematch, self.change, self.menu
        # Below the part that scrolls, so that they are always in sight.
        self._buttons = panel(
            row((STRETCH, 1), *buttons, (row(STRETCH, self.seal), 1), margins=(0.6, 0.6))
        )
        self._parts.addWidget(self._buttons)

    def enter(self) -> None:
        self._buttons.hide()  # until the match is read, they would be those of the last one

    def leave(self) -> None:
        super().leave()
        self.confetti.hide()

    def _welcome(self) -> None:
        match = self.match
        outcome = outcome_of(match)
        if match.right.is_person and outcome is Outcome.LOSS:
            outcome = Outcome.WIN  # of the other person
        is_crowned = outcome is Outcome.WIN and match.setup == ladder.RUNGS[-1].setup
        head = self._show_ending() if is_crowned else self.verdict
        self.verdict.setVisible(not is_crowned)
        if self.ending:
            self.ending.setVisible(is_crowned)
        self.subtitle.say(" · ".join(_notes(match)))
        self._offer_ways_on(is_crowned)
        if not self.returning:
            self.sound(_SOUNDS[outcome])
            announce(self, head.in_words())
            if outcome is Outcome.WIN:  # once the layout has put the winner in place
                source = head.crown if isinstance(head, Ending) else head.face
                pieces = 160 if is_crowned else 70
                QTimer.singleShot(0, self, lambda: self.confetti.burst(source, pieces))

    def _show_ending(self) -> Ending:
        progress = self.controller.matches.progress()
        if self.ending is None:
            self.ending = Ending(self.theme, self.controller.catalogue)
            scale_layouts(self.ending, self.theme.unit)
            self.content.insertWidget(self.content.indexOf(self.verdict), self.ending)
        self.ending.show_climb(words.name_of(self.match.left), progress)
        return self.ending

    def _offer_ways_on(self, is_crowned: bool) -> None:
        rung = self._next_rung()
        on_ladder = self.match.setup.rule.has_stars
        if rung:
            name = words.opponent_name(self.controller.catalogue, rung.opponent)
            self.onward.setText(_("Challenge {name}", name=name))
        self.onward.setVisible(bool(rung))
        self.rematch.setText(_("Try Again") if on_ladder else _("Rematch"))
        self.change.setText(_("Ladder") if on_ladder else _("Change Match"))
        self.menu.setVisible(not rung)
        self.seal.setHidden(self.match.right.is_person)
        first = self.onward if rung else self.change if is_crowned else self.rematch
        for button in (self.rematch, self.change):
            restyle(button, "role", "primary" if button is first else "")
        self._buttons.show()
        first.setFocus()

    def _next_rung(self) -> ladder.Rung | None:
        """The one above, after a challenge that was won."""
        setup = self.match.setup
        return ladder.rung_above(setup.opponent) if setup.rule.stars(self.match.score) else None

    def _challenge_next(self) -> None:
        if rung := self._next_rung():
            self.start_match(partial(self.controller.matches.start, rung.setup))

    def _play_again(self) -> None:
        self.start_match(self.controller.matches.rematch)

    def _change_match(self) -> None:
        self.go.emit(SETUP_PLACES[self.match.setup.mode])


def _notes(match: StoredMatch) -> Iterator[str]:
    if match.first_number > 1:
        # Translators: {number} is 1,000.
        yield _("Review of the last {number} rounds", number=len(match.rounds))
    if match.setup.is_classic and not match.scored:
        yield _("Practice, outside the totals")
