"""The head of a review: a face, who won, and on the ladder the stars."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from rps_gui.game.career import StoredMatch, outcome_of
from rps_gui.game.moves import Outcome
from rps_gui.ui import words
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.labels import restyle
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Stars


class _Line(NameLabel):
    """It wraps only when it has to. A QLabel would rather be a block than a line."""

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.text()) + QSize(2, 0)


class Verdict(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.face, self.stars = Avatar(theme, 4.6), Stars(theme, 2)
        self.headline = _Line("", "result", centred=False)
        self.detail = _Line("", "muted", centred=False)
        lines = column(STRETCH, self.headline, self.detail, STRETCH, gap=0.2)
        self.setLayout(row(STRETCH, self.face, lines, self.stars, STRETCH, gap=1))

    def show_match(self, match: StoredMatch, other: str, name: str) -> None:
        """`other` names the opponent or rival. `name` is the player's, or empty to say "you"."""
        outcome = outcome_of(match)
        rule = match.setup.rule
        tone = TONES[outcome]
        if not match.right.is_person:
            self.face.show_face(match.right.face, Mood.after(outcome.opposite))
        elif outcome is Outcome.TIE:
            self.face.show_face(match.left.face)
        else:
            winner = match.left if outcome is Outcome.WIN else match.right
            self.face.show_face(winner.face, Mood.PLEASED)
            tone = TONES[Outcome.WIN]  # Whoever it is, they are named as the winner.
        is_challenge = rule.has_stars and not match.abandoned
        headline, detail = (_of_challenge if is_challenge else _of_match)(match, other, name)
        self.headline.setText(headline)
        restyle(self.headline, "tone", tone)
        self.detail.setText(detail)
        self.stars.show_stars(rule.stars(match.score))
        self.stars.setVisible(is_challenge)

    def in_words(self) -> str:
        stars = "" if self.stars.isHidden() else self.stars.accessibleName()
        return f"{self.headline.text()}\n{self.detail.text()}\n{stars}"


def _of_match(match: StoredMatch, other: str, name: str) -> tuple[str, str]:
    outcome, score = outcome_of(match), words.score_figures(match.score)
    if match.abandoned:
        # Translators: in these, {score} is like "5 : 3".
        headline = _("Left unfinished at {score}", score=score)
    elif outcome is Outcome.TIE:
        headline = _("It's a tie, {score}", score=score)
    elif outcome is Outcome.LOSS:
        score = words.score_figures(match.score.mirrored)
        if match.right.is_deleted:
            headline = _("A deleted player wins, {score}", score=score)
        else:
            headline = _("{name} wins, {score}", name=other, score=score)
    elif name:
        headline = _("{name} wins, {score}", name=name, score=score)
    else:
        headline = _("You win, {score}", score=score)
    ties = match.score.ties
    # Translators: under a line like "Ann wins, 5 : 3".
    return headline, plural("with {count} tie", "with {count} ties", ties) if ties else ""


def _of_challenge(match: StoredMatch, other: str, name: str) -> tuple[str, str]:
    lines = [words.record(match.score)]
    if remark := match.setup.rule.remark(match.score):
        lines.append(translate(remark))
    if outcome_of(match) is Outcome.LOSS:
        return _("{name} wins this time", name=other), "\n".join(lines)
    if name:
        return _("{name} beat {other}!", name=name, other=other), "\n".join(lines)
    return _("You beat {name}!", name=other), "\n".join(lines)
