"""The board at the top of the game page: the round, the aim, and how near the goal is."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from rps_gui.game.score import Score
from rps_gui.game.snapshot import Snapshot
from rps_gui.ui import words
from rps_gui.ui.language import _, number, plural, translate
from rps_gui.ui.look.painting import LEFT, RIGHT, Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.plate import FittedText

_MOST_PIPS = 10  # More cannot be counted at a glance, so a bar takes over.


class Scoreboard(QFrame):
    """A card with a heading, and under it `goals`, where each match puts its own goal."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title = FittedText(theme, 0.9)
        self.aim = FittedText(theme, 0.9, "muted", bold=False)
        self.goals = row()
        heading = row(STRETCH, self.title, self.aim, STRETCH, gap=0.7)
        self.setLayout(column(heading, self.goals, gap=0, margins=(0.8, 0.3)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.title.say(_("Round #{number}", number=snapshot.round_number))
        self.aim.say(translate(snapshot.match.setup.rule.aim))


class GoalView(QWidget):
    """Shows how near a match is to its end."""

    def show_snapshot(self, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def in_words(self) -> str:
        """What a screen reader is told after each round."""
        raise NotImplementedError


class ScoreGoal(GoalView):
    """The score, and beside it whatever the rule counts: wins, rounds or nothing."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.score = ScoreFigures(theme)
        self.wins = (Pips(theme, 6), Pips(theme, 6, is_reversed=True))
        self._ties = FittedText(theme, 0.87, "muted", bold=False)
        self._rounds_left = FittedText(theme, 0.87, "muted", bold=False)
        for text in (self._ties, self._rounds_left):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        before = row(self._ties, self.wins[0])
        after = row(self._rounds_left, self.wins[1])
        self.setLayout(row((before, 1), self.score, (after, 1), gap=0.2))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        if match.right.is_person:  # Each number is on its player's side, as on the stage.
            self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.score.show_score(match.score)
        needed = match.setup.rule.wins_needed
        for pips, wins in zip(self.wins, (match.score.wins, match.score.losses), strict=True):
            name = plural("{count} win of {goal}", "{count} wins of {goal}", wins, goal=needed)
            pips.show_progress(wins, needed, name)
            pips.setVisible(needed > 0)
        most = match.setup.rule.most_rounds
        self._rounds_left.say(words.rounds_left(most - match.score.rounds) if most else "")
        self._ties.say(words.tie_count(match.score.ties) if match.score.ties else "")
        for text in (self._ties, self._rounds_left):
            text.setVisible(needed == 0)

    def in_words(self) -> str:
        return ", ".join(filter(None, [self.score.text(), self._rounds_left.text()]))


class ScoreFigures(Painted):
    """Painted, so that each number stays on its player's side in any direction of writing."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 7.6, 2.1)
        self._score = Score()

    def show_score(self, score: Score) -> None:
        self._score = score
        self.setText(words.score_figures(score))  # This is for a screen reader.
        self.update()

    def draw(self, canvas: Canvas) -> None:
        figures = [number(self._score.wins), number(self._score.losses)]
        if self.isRightToLeft():
            figures.reverse()
        size = min(1.8, 4.6 / max(map(len, figures)))
        box = QRectF(self.rect())
        half = self.width() / 2 + 0.3 * size * self.theme.unit
        absolute = Qt.AlignmentFlag.AlignAbsolute
        before = box.adjusted(0, 0, -half, 0)
        after = box.adjusted(half, 0, 0, 0)
        canvas.text(before, figures[0], "text", size, RIGHT | absolute, bold=True)
        canvas.text(box, ":", "muted", size, bold=True)
        canvas.text(after, figures[1], "text", size, LEFT | absolute, bold=True)


class Pips(Painted):
    """A pip for each step to a goal, which is filled once it is done."""

    def __init__(self, theme: Theme, width: float, *, is_reversed: bool = False) -> None:
        super().__init__(theme, width, 2.1)
        self._is_reversed = is_reversed
        self._done = 0
        self._steps = 1

    def show_progress(self, done: int, steps: int, name: str) -> None:
        self._done = done
        self._steps = steps
        self.setAccessibleName(name)
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if self.isRightToLeft() != self._is_reversed:
            canvas.painter.translate(self.width(), 0)
            canvas.painter.scale(-1, 1)
        height = 0.8 * self.theme.unit
        top = (self.height() - height) / 2
        if self._steps > _MOST_PIPS:
            canvas.bar(QRectF(0, top, self.width(), height), self._done / self._steps)
            return
        step = min(2 * height, self.width() / self._steps)
        start = self.width() - step * self._steps
        for pip in range(self._steps):
            box = QRectF(start + pip * step, top, 0.84 * step, height)
            canvas.box(box, 0.15, "accent" if pip < self._done else "line")
