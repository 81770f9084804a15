"""The names, the running score and the progress of a match; and the strip of last outcomes."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from rps_gui.game import texts
from rps_gui.game.match import Kind
from rps_gui.game.moves import Outcome, Round
from rps_gui.game.snapshot import Snapshot
from rps_gui.ui.look.painting import LEFT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, column, row
from rps_gui.ui.widgets.basic.name_label import NameLabel
from rps_gui.ui.widgets.basic.picture import Painted

_MOST_PIPS = 10  # more cannot be counted at a glance, so a bar takes over


class Pips(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 12, 1.3)
        self._done, self._goal = 0, 1

    def show_progress(self, done: int, goal: int, noun: str) -> None:
        self._done, self._goal = done, goal
        self.setAccessibleName(f"{done} of {texts.count(goal, noun)}")
        self.update()

    def draw(self, canvas: Canvas) -> None:
        unit, middle, y = self.theme.unit, self.width() / 2, self.height() / 2
        if self._goal > _MOST_PIPS:
            words = f"{self._done:,} / {self._goal:,}"
            room = (0.55 * len(words) + 0.5) * unit
            length = min(self.width() - room, 14 * unit)
            left = min(middle - length / 2, self.width() - length - room)
            bar = QRectF(left, y - 0.25 * unit, length, 0.5 * unit)
            canvas.bar(bar, self._done / self._goal)
            box = QRectF(bar.right() + 0.5 * unit, 0, room, self.height())
            canvas.text(box, words, "muted", 0.8, LEFT)
            return
        for pip in range(self._goal):
            box = square(middle + (pip - (self._goal - 1) / 2) * 1.2 * unit, y, 0.8 * unit)
            canvas.box(box, 1, *(("accent", "") if pip < self._done else ("", "edge")))


class Scoreboard(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.player, self.computer = NameLabel("", "strong"), NameLabel("", "strong")
        self.wins, self.losses, self.rounds = Pips(theme), Pips(theme), Pips(theme)
        self.score = Label("", "score", centred=True, wrap=False)
        self.ties = Label("", "small", centred=True, wrap=False)
        columns = row(
            (column(STRETCH, self.player, self.wins, STRETCH, gap=0.2), 2),
            (column(self.score, self.ties, gap=0), 1),
            (column(STRETCH, self.computer, self.losses, STRETCH, gap=0.2), 2),
            gap=0,
        )
        self.setLayout(column(columns, self.rounds, gap=0.2))

    def show_match(self, match: Snapshot, computer: str) -> None:
        score, (kind, length) = match.score, match.setup.format
        self.player.setText(match.name)
        self.computer.setText(computer)
        self.score.setText(f"{score.wins} : {score.losses}")
        self.ties.setText(texts.count(score.ties, "tie"))
        for pips, done, noun, shown_in in (
            (self.wins, score.wins, "win", Kind.TOURNAMENT),
            (self.losses, score.losses, "win", Kind.TOURNAMENT),
            (self.rounds, score.rounds, "round", Kind.SERIES),
        ):
            pips.setVisible(kind is shown_in)
            if kind is shown_in:
                pips.show_progress(done, length, noun)


class LastOutcomes(Painted):
    _MOST = 7

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, self._MOST * 1.75, 1.6)
        self._outcomes: list[Outcome] = []

    def show_rounds(self, rounds: Sequence[Round]) -> None:
        self._outcomes = [played.outcome for played in rounds[-self._MOST :]]
        words = ", ".join(outcome.label for outcome in self._outcomes) or "none yet"
        self.setAccessibleName(f"Last rounds: {words}")
        self.update()

    def draw(self, canvas: Canvas) -> None:
        unit = self.theme.unit
        for place in range(self._MOST):
            box = square((place * 1.75 + 0.75) * unit, self.height() / 2, 1.5 * unit)
            if place < len(self._outcomes):
                canvas.outcome(box, self._outcomes[place])
            else:
                canvas.box(box, 0.45, outline="line")
