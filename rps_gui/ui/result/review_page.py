"""The review of a match: how it ended, what it showed, and all its rounds."""

from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from rps_gui.game.matches.saved import StoredMatch, outcome_of
from rps_gui.game.moves import Outcome
from rps_gui.insight.review import Finding, Review
from rps_gui.ui import words
from rps_gui.ui.language import _, date, translate
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.result.strip_card import StripCard
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.choices import CardChoice, one_of
from rps_gui.ui.widgets.finding import FindingText
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import STRETCH, column, fill, row
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Stars


class ReviewPage(TitledPage):
    """Its subject is a stored match's id. Choosing a finding marks the rounds that show it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Review"), "wide")
        self.verdict = Verdict(self.theme)
        # Each of the two sides can have a habit, and one that has gone.
        self.cards = [FindingChoice(self.theme) for _card in range(4)]
        self.strip = StripCard(self.theme)
        fill(self.content, STRETCH, self.verdict, self.strip, *self.cards, (STRETCH, 2))
        one_of(self, self.cards, self._mark_rounds)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # This lets the keys scroll it.
        self.setTabOrder(self.back, self.scroller)

    def load(self) -> None:
        assert isinstance(self.subject, int)
        match = self.controller.reviews.stored_match(self.subject)
        self.title.setText(words.match_name(match.setup, match.right))
        self.subtitle.say(" · ".join(_notes(match)))
        self.verdict.show_match(match, self.controller.players.is_current(match.left.player))
        self.strip.show_match(match)
        self.strip.rounds.tint(self.controller.strangers.pink_rounds(match))
        for card in self.cards:
            card.hide()
        self.read_from_top()
        announce(self, self.verdict.in_words())
        self.controller.reviews.review(match, lambda review: self._show_review(match, review))

    def leave(self) -> None:
        self.controller.reviews.cancel()

    def _show_review(self, match: StoredMatch, review: Review) -> None:
        for card, finding in zip(self.cards, review.findings, strict=False):
            card.show_finding(finding, match)
            announce(self, card.words.in_words())
        self.cards[0].setChecked(True)
        self._mark_rounds()
        self.lay_out()

    def _mark_rounds(self) -> None:
        chosen = next(card for card in self.cards if card.isChecked())
        finding = None if chosen.isHidden() else chosen.finding
        for side in (0, 1):
            self.strip.rounds.mark(side, finding.marked if finding and finding.side == side else ())


class FindingChoice(CardChoice):
    """A finding beside the face of whoever it is about."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self.words = FindingText()
        self._face = Avatar(theme, 3.4)
        self.content.addLayout(row(self._face, (self.words, 1), gap=0.9))

    def show_finding(self, finding: Finding, match: StoredMatch) -> None:
        self.finding = finding
        self._face.show_face((match.left, match.right)[finding.side].face)
        self.words.show_finding(finding)
        self.setAccessibleName(translate(finding.heading))
        self.setAccessibleDescription(self.words.in_words())
        self.show()


class Verdict(QFrame):
    """The winner's face, who won, and on the ladder the stars."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.face = Avatar(theme, 4.2)
        self.stars = Stars(theme, 2)
        self.headline = NameLabel("", "result", centred=False)
        self.detail = NameLabel("", "muted", centred=False)
        lines = column(STRETCH, self.headline, self.detail, STRETCH, gap=0.2)
        self.setLayout(row(self.face, (lines, 1), self.stars, gap=0.9, margins=(0.4, 0)))

    def show_match(self, match: StoredMatch, is_yours: bool) -> None:
        rule = match.setup.rule
        outcome = outcome_of(match)
        winner = match.right if outcome is Outcome.LOSS else match.left
        self.face.show_face(winner.face, Mood.CALM if outcome is Outcome.TIE else Mood.PLEASED)
        lines = [
            words.score_figures(match.score) if match.right.is_person else words.record(match.score)
        ]
        if match.abandoned:
            self.headline.setText(_("Left unfinished"))
        else:
            self.headline.setText(words.who_won(match, is_yours=is_yours))
            if remark := rule.remark(match.score):
                lines.append(translate(remark))
        self.detail.setText("\n".join(lines))
        self.stars.show_stars(rule.stars(match.score))
        self.stars.setVisible(rule.has_stars and not match.abandoned)

    def in_words(self) -> str:
        stars = "" if self.stars.isHidden() else self.stars.accessibleName()
        return f"{self.headline.text()}\n{self.detail.text()}\n{stars}"


def _notes(match: StoredMatch) -> list[str]:
    notes = [date(datetime.fromtimestamp(match.started))]
    if match.first_number > 1:
        # Translators: {number} is 1,000.
        notes.append(_("Review of the last {number} rounds", number=len(match.rounds)))
    if match.setup.is_classic and not match.scored:
        notes.append(_("Practice, outside the totals"))
    return notes
