"""The upper part of the game page: the score, the two sides, and the stage between them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rps_gui.game.moves import Outcome
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui import words
from rps_gui.ui.language import _, plural
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.match.progress import Pips, ScoreFigures
from rps_gui.ui.match.stage import Stage
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.name_label import NameLabel

STREAK = 3  # wins in a row that are worth a cheer


class Side(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.avatar, self.pips = Avatar(theme, 1.5), Pips(theme, 6)
        self.name = NameLabel("", "strong")
        self.name.most_lines = 2  # the game page must not scroll
        self.avatar.setObjectName("side")
        self.setLayout(column(STRETCH, (self.avatar, 50), self.name, self.pips, STRETCH, gap=0.2))

    def show_wins(self, wins: int, goal: int) -> None:
        self.pips.setVisible(goal > 0)
        if goal:
            name = plural("{count} win of {goal}", "{count} wins of {goal}", wins, goal=goal)
            self.pips.show_progress(wins, goal, name)


class Scene(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.left, self.right = Side(theme), Side(theme)
        self.score, self.stage = ScoreFigures(theme), Stage(theme)
        self._ties, self.flag = Label("", "small", wrap=False), Label("", "flag", wrap=False)
        flag = row(column(STRETCH, self.flag, STRETCH, gap=0), STRETCH, gap=0)
        top = row((row(STRETCH, self._ties), 1), self.score, (flag, 1), gap=0.3)
        sides = row((self.left, 2), (self.stage, 6), (self.right, 2), gap=0.3)
        self.setLayout(column(top, (sides, 1), gap=0.2))

    def shrink(self, small: bool) -> None:
        for side in (self.left, self.right):
            side.avatar.setHidden(small)  # the strip shows them too

    def show_match(self, match: Snapshot) -> None:
        """A round that is being revealed is left to `stage.reveal`."""
        shown = None if match.phase is Phase.REVEALING else match.shown
        other = words.name_of(match.right)
        if match.right.is_person:  # each sits on the side of their keys, in any language
            self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        else:
            self.unsetLayoutDirection()
        self.left.avatar.show_player(words.name_of(match.left))
        if match.right.is_person:
            self.right.avatar.show_player(other)
        else:
            mood = shown.outcome if shown else Outcome.TIE
            self.right.avatar.show_opponent(match.setup.opponent, mood)
        for side, name, wins in (
            (self.left, words.name_of(match.left), match.score.wins),
            (self.right, other, match.score.losses),
        ):
            side.name.setText(name)
            side.show_wins(wins, match.setup.rule.wins_needed)
        self.score.show_score(match.score)
        self._ties.setText(words.tie_count(match.score.ties) if match.score.ties else "")
        self.flag.say(_flag(match))
        self.stage.between_people = match.right.is_person
        if shown:
            self.stage.show_round(shown)
            self.stage.setAccessibleName(words.round_picks(shown, words.name_of(match.left), other))
        else:
            self.stage.show_waiting(match.ready)
            self.stage.setAccessibleName(_("No moves shown yet"))


def _flag(match: Snapshot) -> str:
    if any(match.setup.rule.match_point(match.score)):
        # Translators: as in tennis, the next round can decide the match.
        return _("Match point")
    if match.streak >= STREAK and not match.right.is_person:
        return plural("{count} win in a row!", "{count} wins in a row!", match.streak)
    return ""
