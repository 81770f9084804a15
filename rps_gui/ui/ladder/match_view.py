"""What the ladder adds to the game page: the meter, Hint, and on the last rung the notebook."""

from PySide6.QtCore import QRectF

from rps_gui.game.players.player import Side
from rps_gui.game.rules.knockdown import WINS_FOR_A_KNOCKDOWN, is_knockdown
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui import words
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.game.scoreboard import GoalView, Pips
from rps_gui.ui.ladder.notebook import NotebookView, news_of
from rps_gui.ui.ladder.staircase import draw_stars
from rps_gui.ui.language import _, in_a_row, number, plural, translate
from rps_gui.ui.look.faces import PINK
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Page
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.layouts import row
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.plate import FittedText

# Hint has one more thing to give each time that a bout has lasted this many rounds longer.
_ROUNDS_FOR_A_HINT = 3
_HINTS = 3  # It says what to watch, then the habit, and then the move to play.


class Meter(Pips):
    """A numbered box for each win that a knockdown takes."""

    def draw(self, canvas: Canvas) -> None:
        step = self.width() / WINS_FOR_A_KNOCKDOWN
        for index in range(WINS_FOR_A_KNOCKDOWN):
            box = QRectF(
                (index + 0.05) * step, 0.15 * self.height(), 0.9 * step, 0.75 * self.height()
            )
            if index < self._done:
                canvas.box(self.mirrored(box), 0.5, "gold", "text")
                canvas.text(self.mirrored(box), number(index + 1), "on_medal", 1.1, bold=True)
            else:
                canvas.box(self.mirrored(box), 0.5, "background", "edge")


class Stars(Painted):
    """The three stars of a rung of the ladder."""

    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, 3.3 * size, size)
        self._size = size
        self._earned = 0

    def show_stars(self, earned: int) -> None:
        self._earned = earned
        self.setAccessibleName(plural("{count} star of 3", "{count} stars of 3", earned))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        side = self._size * self.theme.unit
        step = -1.1 * side if self.isRightToLeft() else 1.1 * side
        draw_stars(canvas, square(self.width() / 2, self.height() / 2, side), step, self._earned)


class KnockdownGoal(GoalView):
    """The stars so far, the meter, and the rounds that are left."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._stars = Stars(theme, 1.7)
        self._meter = Meter(theme, 10)
        self._rounds_left = FittedText(theme, 0.87, "muted", bold=False)
        self.setLayout(row((self._stars, 3), (self._meter, 5), (self._rounds_left, 4), gap=0.4))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        tally = snapshot.match.tally
        goal = WINS_FOR_A_KNOCKDOWN
        wins = goal if is_knockdown(tally.streak) else tally.streak % goal
        name = plural("{count} win of {goal}", "{count} wins of {goal}", wins, goal=goal)
        self._meter.show_progress(wins, goal, name)
        self._stars.show_stars(tally.stars)
        left = snapshot.match.setup.rule.length - tally.score.rounds
        self._rounds_left.say(words.rounds_left(left))

    def in_words(self) -> str:
        parts = [self._meter.accessibleName(), self._stars.accessibleName()]
        return ", ".join([*parts, self._rounds_left.text()])


class LadderView(MatchView):
    """A match under an older rule has no bouts. It gets the plain score, and its notebook."""

    centrepiece: NotebookView | None = None
    cheers_streaks = False  # The meter does that.

    def __init__(self, page: Page, snapshot: Snapshot) -> None:
        super().__init__(page, snapshot)
        self._voice = page.controller.catalogue[snapshot.match.setup.opponent].voice
        self._hints_given = 0  # This counts those of the present bout.
        self._asked_in_round = 0
        self._is_too_soon = False  # Hint had nothing new to give when it was last asked.
        if snapshot.bouts:
            self.tool = Button(_("Hint"), self._give_hint, "chip")
        if snapshot.notebook:
            self.centrepiece = NotebookView(page.theme, snapshot.notebook)

    def make_goal(self, snapshot: Snapshot) -> GoalView:
        return KnockdownGoal(self.page.theme) if snapshot.bouts else super().make_goal(snapshot)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        if self.is_knocked_down(snapshot) and snapshot.round_number != self._asked_in_round:
            self._hints_given = 0
        if self.centrepiece and snapshot.notebook:
            self.centrepiece.show_notebook(snapshot.notebook)

    def is_knocked_down(self, snapshot: Snapshot) -> bool:
        return bool(snapshot.bouts) and is_knockdown(snapshot.match.tally.streak)

    def right_side(self, snapshot: Snapshot) -> Side:
        side = snapshot.match.right
        return side._replace(face=f"{side.face}{PINK}") if _is_pink(snapshot) else side

    def flag(self, snapshot: Snapshot) -> str:
        cry = self._voice.pink_cry
        is_shown = _is_pink(snapshot) and not self.is_knocked_down(snapshot)
        return translate(cry) if cry and is_shown else ""

    def line(self, snapshot: Snapshot) -> str:
        if not self.is_knocked_down(snapshot):
            return super().line(snapshot)
        bout = snapshot.bouts[snapshot.match.tally.stars - 1]
        # Translators: an opponent has been knocked down. {habit} is like "I copy your last move."
        return _("You got me! My habit was:\n“{habit}”", habit=bout.habit)

    def note(self, snapshot: Snapshot) -> str:
        """The bout's clue, until Hint gives more. It names a move for one round only."""
        if not (snapshot.bouts and snapshot.match.is_open):
            return ""
        bout = snapshot.bouts[-1]
        notes = [translate(it) for it in (bout.clue, bout.hint, bout.in_words)]
        has_just_asked = snapshot.round_number == self._asked_in_round
        if has_just_asked and self._is_too_soon:
            return _("Play a few more rounds, and Hint will tell you more.")
        if has_just_asked and self._hints_given == _HINTS:
            return _("Play {move} now.", move=bout.winning_move.word)
        has_just_passed = self.is_knocked_down(snapshot) and snapshot.match.tally.stars == 2
        if self._hints_given == 0 and has_just_passed:
            return in_a_row(_("You have passed!"), notes[0])
        if self._hints_given == 0 and snapshot.notebook and not snapshot.match.rounds:
            return ""  # The notebook itself says how to begin.
        return notes[min(self._hints_given, len(notes) - 1)]

    def news(self, snapshot: Snapshot) -> str:
        if snapshot.phase is not Phase.CHOOSING:
            return ""
        if snapshot.notebook:
            return news_of(snapshot.notebook)
        # The flag says so in other rounds.
        return _("It is a pink round.") if _is_pink(snapshot) and not self.flag(snapshot) else ""

    def tinted_rounds(self, snapshot: Snapshot) -> frozenset[int]:
        return snapshot.bouts[-1].pink if snapshot.bouts else frozenset()

    def _give_hint(self) -> None:
        snapshot = self.page.controller.playing.snapshot
        rounds = snapshot.match.score.rounds - snapshot.bouts[-1].start
        most = min(_HINTS, 1 + rounds // _ROUNDS_FOR_A_HINT)
        self._is_too_soon = self._hints_given == most < _HINTS
        self._hints_given = min(most, self._hints_given + 1)
        self._asked_in_round = snapshot.round_number
        self.note_changed.emit()


def _is_pink(snapshot: Snapshot) -> bool:
    """Whether the coming round is a pink one."""
    match = snapshot.match
    return match.is_open and any(match.score.rounds in bout.pink for bout in snapshot.bouts[-1:])
