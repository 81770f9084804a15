"""The score of a match, and how far the match has come."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from rps_gui.game.score import Score
from rps_gui.game.snapshot import Snapshot
from rps_gui.ui import words
from rps_gui.ui.language import number, plural, translate
from rps_gui.ui.look.painting import LEFT, RIGHT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import row
from rps_gui.ui.widgets.picture import Painted

_MOST_PIPS = 10  # more cannot be counted at a glance, so a bar takes over


class ScoreFigures(Painted):
    """Painted, so that each number stays on its player's side in any direction of writing."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 10, 2.6)
        self._score = Score()

    def show_score(self, score: Score) -> None:
        self._score = score
        self.setText(words.score_figures(score))  # for a screen reader
        self.update()

    def draw(self, canvas: Canvas) -> None:
        size = min(2.3, 0.9 * self.height() / self.theme.unit)
        box, half = QRectF(self.rect()), self.width() / 2 + 0.4 * size * self.theme.unit
        left, right = self._score.wins, self._score.losses
        if self.isRightToLeft():
            left, right = right, left
        absolute = Qt.AlignmentFlag.AlignAbsolute
        before, after = box.adjusted(0, 0, -half, 0), box.adjusted(half, 0, 0, 0)
        canvas.text(before, number(left), "text", size, RIGHT | absolute, bold=True)
        canvas.text(box, ":", "muted", size, bold=True)
        canvas.text(after, number(right), "text", size, LEFT | absolute, bold=True)


class Pips(Painted):
    """A dot for each step to a goal, filled once it is done."""

    def __init__(self, theme: Theme, width: float) -> None:
        super().__init__(theme, width, 1)
        self._done, self._goal = 0, 1

    def show_progress(self, done: int, goal: int, name: str) -> None:
        self._done, self._goal = done, goal
        self.setAccessibleName(name)
        self.update()

    def draw(self, canvas: Canvas) -> None:
        unit, middle, y = self.theme.unit, self.width() / 2, self.height() / 2
        if self.isRightToLeft():
            canvas.painter.translate(self.width(), 0)
            canvas.painter.scale(-1, 1)
        if self._goal > _MOST_PIPS:
            bar = QRectF(0, y - 0.25 * unit, self.width(), 0.5 * unit)
            canvas.bar(bar, self._done / self._goal)
            return
        step = min(1.3 * unit, self.width() / self._goal)
        for pip in range(self._goal):
            box = square(middle + (pip - (self._goal - 1) / 2) * step, y, 0.7 * step)
            canvas.box(box, 1, *(("accent", "") if pip < self._done else ("", "edge")))


class Goal(QWidget):
    """For a match with a number of rounds: how many are left, and on the ladder the lead."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.lead, self._left = Label("", "strong"), Label("", "muted")
        self.lead.setAlignment(RIGHT)
        self.pips = Pips(theme, 13)
        self.setLayout(row((self.lead, 1), self.pips, (self._left, 1)))

    def show_match(self, match: Snapshot) -> None:
        goal = match.setup.rule.goal(match.score)
        self.setVisible(goal is not None)
        if goal:
            left = plural("{count} round left", "{count} rounds left", goal.rounds_left)
            self._left.setText(left)
            self.lead.setText(translate(goal.status) if goal.status else "")
            self.pips.show_progress(goal.done, goal.steps, self.lead.text() or left)
