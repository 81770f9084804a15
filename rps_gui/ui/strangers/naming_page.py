"""Name It: the player finishes a sentence about the stranger's habit, and stakes hearts on it."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize
from PySide6.QtGui import QPaintEvent

from rps_gui.game.moves import ROUNDS
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.habits import Habit, clues_in, pink_rounds
from rps_gui.game.strangers.numbers import Level
from rps_gui.game.words.message import message
from rps_gui.ui.language import _, in_a_row, plural, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.painting import TICK, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Page, PageId, TitledPage, Visit
from rps_gui.ui.resources import icon
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.sentence import Sentence
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.labels import Label, announce, restyle
from rps_gui.ui.widgets.layouts import STRETCH, card, column, fill, row, spaced
from rps_gui.ui.widgets.strip import Strip

_NOT_SAVED = message("Your answer was not saved.")
_CROSS = (((0.32, 0.32), (0.68, 0.68)), ((0.68, 0.32), (0.32, 0.68)))
_LARGE_MOVE = 2.0  # This is in units.
_TICK_LINE = 1.5  # The ticks add this many units of height under the rounds.


class NamingPage(TitledPage):
    """Looking and choosing are free. Only That's It! gives the answer."""

    is_detour = True
    must_fit = True
    backdrop = backdrops.STRANGERS

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Name its habit"), "wide")
        self._hearts = Hearts(self.theme)
        self._corner.addWidget(self._hearts)
        self._strip = _TickedStrip(self.theme)
        self._sentence = Sentence(self.theme)
        self._match_uid: int | None = None  # The sentence is about the match with this uid.
        self._hints = Label(role="advice")
        self._status = Label(role="strong")
        self._hint = HintButton(self)
        self._play_on = Button(_("Play On"), self.go_back)
        # Translators: the button that gives the answer.
        self._answer = Button(_("That's It!"), self.confirm, "primary")
        give_up = Button(_("Give Up"), partial(ask_to_give_up, self))
        buttons = row(give_up, self._hint, STRETCH, self._play_on, self._answer, gap=0.5)
        self._stranger = Group(self.theme, 5)
        words = column(self._hints, self._status, STRETCH, buttons, gap=0.3)
        foot = card(row(self._stranger, (words, 1), gap=0.4))
        fill(spaced(self.content, 0.4), STRETCH, self._strip, self._sentence, foot, (STRETCH, 2))
        self._sentence.changed.connect(self._follow_sentence)

    @property
    def _evidence(self) -> Evidence:
        return Evidence(self.controller.playing.snapshot.match)

    def enter(self) -> None:
        evidence = self._evidence
        match = evidence.match
        if match.uid != self._match_uid:
            self._match_uid = match.uid
            with QSignalBlocker(self._sentence):
                self._sentence.start(match, evidence.puzzle.triggers)
        self._hearts.show_hearts(match)
        self._stranger.show_faces(match.right.face)
        self.subtitle.say(habits_that_fit(evidence))
        self._hints.say(in_a_row(advised_move(evidence), translate(*evidence.hints)).strip())
        self._hint.setEnabled(evidence.next_hint is not None)
        self._play_on.setVisible(match.takes_moves)
        self._strip.has_ticks = evidence.level is Level.EASY
        self._strip.show_match(match)
        self._sentence.take_focus()
        self._follow_sentence()
        announce(self._hints, self._hints.text())

    def confirm(self) -> None:
        if self._answer.isEnabled() and self._sentence.habit:
            answer = self._evidence.answer(self._sentence.habit)
            self.attempt(partial(give, self, answer), _NOT_SAVED)
        else:
            announce(self._status, self._status.text())

    def _follow_sentence(self) -> None:
        evidence = self._evidence
        habit = self._sentence.habit
        self._strip.tint(pink_rounds(self._sentence.trigger, evidence.match.rounds))
        self._strip.check(habit)
        wrong = {answer.habit: answer.clue for answer in evidence.match.answers if answer.clue}
        seen = clues_in(evidence.match.rounds)
        clue = wrong.get(habit) if habit else None
        self._strip.mark(1, [seen.index(clue) + 1] if clue in seen else [])
        if clue:
            status = in_a_row(_("Wrong!"), translate(evidence.refutation(clue)))
        else:
            # What a wrong answer has shown stays in view, unless the rounds show it anyway.
            earned = [evidence.refutation(it) for it in wrong.values() if it not in seen]
            status = in_a_row(*map(translate, earned), self._advice(evidence, habit))
        self._status.setText(status)
        restyle(self._status, "tone", "loss" if clue else "")
        is_possible = habit is not None and not clue and not _has_one_reply_twice(habit)
        self._answer.setEnabled(is_possible and all(self._strip.ticks.values()))
        announce(self._status, status)

    def _advice(self, evidence: Evidence, habit: Habit | None) -> str:
        """Only on Easy does it depend on whether the habit fits."""
        match = evidence.match
        if habit is None and evidence.puzzle.triggers:
            return _("It does two different things. Finish both sentences.")
        if habit is None:
            return _("Compare each of its moves with the round before. Then finish the sentence.")
        if _has_one_reply_twice(habit):
            return _("Both lines come to the same. It does two things, even if they seem like one.")
        if misfits := list(self._strip.ticks.values()).count(False):
            return plural("{count} round does not fit.", "{count} rounds do not fit.", misfits)
        cost = evidence.rule.wrong_answer_cost
        stake = plural(
            "A wrong answer costs {count} heart.", "A wrong answer costs {count} hearts.", cost
        )
        if match.tally.hearts <= cost:
            stake = _("Careful! A wrong answer now ends the match.")
        if not (match.rounds and match.takes_moves):
            return stake
        move = habit.move_after(match.rounds[-1])
        test = _("If you are right, it plays {move} next. Play on to test that.", move=move.word)
        return in_a_row(stake, test)


class HintButton(Button):
    """It takes a hint, which Name It then shows."""

    def __init__(self, page: Page, role: str = "") -> None:
        # Translators: a button with a picture of a heart, as a hint costs one.
        super().__init__(_("Hint (−1)"), self._take, role)
        self.setAccessibleName(_("Hint, for one heart"))
        self.setIcon(icon("heart"))
        self._page = page

    def _take(self) -> None:
        self._page.controller.playing.refresh()  # A round may still be on its way to the screen.
        if hint := Evidence(self._page.controller.playing.snapshot.match).next_hint:
            self._page.attempt(partial(give, self._page, hint), _NOT_SAVED)


def ask_to_give_up(page: Page) -> None:
    page.controller.notices.ask(
        message("Give up, and see its habit? You cannot try this stranger again."),
        yes=message("Show the Habit"),
        action=lambda: give(
            page, Answer(rounds=page.controller.playing.snapshot.match.score.rounds)
        ),
    )


def give(page: Page, answer: Answer) -> None:
    """Save an answer, and show what has come of it."""
    page.controller.playing.answer(answer)
    if not page.controller.playing.snapshot.match.is_open:
        page.go(Visit(PageId.RESULT))
        return
    page.sound("star-1" if answer.hint else "smash-loss")
    page.go(Visit(PageId.NAME_IT))


def _has_one_reply_twice(habit: Habit) -> bool:
    """The words may differ: after you play Rock, playing Rock is the same as copying you."""
    is_alike = all(habit.move_after(last) is habit.usual.move_after(last) for last in ROUNDS)
    return habit.trigger is not None and is_alike


def habits_that_fit(evidence: Evidence) -> str:
    return plural("{count} habit still fits", "{count} habits still fit", len(evidence.suspects))


def advised_move(evidence: Evidence) -> str:
    """While a hint leads through an experiment, this is its next step."""
    if len(evidence.suspects) == 1 or not evidence.hints:
        return ""
    return _("Hint: play {move} next.", move=evidence.best_move(evidence.match.rounds[-1]).word)


class _TickedStrip(Strip):
    """On Easy, a tick or a cross under each round says whether it fits the player's sentence."""

    has_ticks = False

    def __init__(self, theme: Theme) -> None:
        self.ticks: dict[int, bool] = {}  # The key is the round's index.
        super().__init__(theme, numbered=True)
        self.move_size = _LARGE_MOVE  # The rounds are what this page is about.

    def check(self, habit: Habit | None) -> None:
        clues = enumerate(clues_in(self.match.rounds), start=1)
        self.ticks = {index: habit.fits(clue) for index, clue in clues if habit and self.has_ticks}
        self.clearSelection()
        self.viewport().update()

    def remark_on(self, index: int) -> str:
        if index not in self.ticks:
            return ""
        # Translators: whether a round agrees with the habit that the player has in mind.
        return _("It fits.") if self.ticks[index] else _("It does not fit.")

    @property
    def _tick_room(self) -> int:
        return self.theme.px(_TICK_LINE) if self.has_ticks else 0

    def tile_size(self) -> QSize:
        return super().tile_size() + QSize(0, self._tick_room)

    def cell(self, tile: QRectF, line: int) -> QRectF:
        return super().cell(tile.translated(0, -self._tick_room), line)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with canvas_on(self.viewport(), self.theme) as canvas:
            for index, fits in self.ticks.items():
                tile = QRectF(self.visualRect(self.rounds.index(index)))
                side = 0.85 * self._tick_room
                box = square(tile.center().x(), tile.bottom() - 0.7 * side, side)
                canvas.box(box, 9, "win" if fits else "loss")
                for line in [TICK] if fits else _CROSS:
                    canvas.stroke(box, line, "surface")
