"""The game. It draws the controller's snapshot, and animates only what is already saved."""

from itertools import pairwise

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.matches.snapshot import Phase, Snapshot
from rps_gui.game.rules.classic import Rule
from rps_gui.game.rules.older import Challenge, Final
from rps_gui.game.strangers.naming import Naming
from rps_gui.ui import words
from rps_gui.ui.game.clashes import clash_of
from rps_gui.ui.game.move_buttons import SoloControls
from rps_gui.ui.game.mute_button import MuteButton
from rps_gui.ui.game.parts import ClassicParts, MatchParts
from rps_gui.ui.game.retry_bar import RetryBar
from rps_gui.ui.game.scoreboard import Scoreboard
from rps_gui.ui.game.stage import Stage
from rps_gui.ui.game.two_controls import TwoControls
from rps_gui.ui.ladder.match_view import LadderParts
from rps_gui.ui.language import _, in_a_row, plural, translate
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.page import Context, Place
from rps_gui.ui.scene_page import ScenePage
from rps_gui.ui.strangers.match_parts import StrangerParts
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, row, scale_layouts
from rps_gui.ui.widgets.scene import LEFT
from rps_gui.ui.widgets.strip import Strip

# A rule that is not listed here gets ClassicParts.
_PARTS: dict[type[Rule], type[MatchParts]] = {
    Challenge: LadderParts,
    Final: LadderParts,
    Naming: StrangerParts,
}
_STREAK = 3  # This many wins in a row are worth a cheer.
_LAST_LOOK_MS = 1300  # A match's last round stays for this long before the result.
_ROOMY = QSize(44, 33)  # In fewer units than this, the strip and the buttons shrink.


class GamePage(ScenePage):
    """From the top: the scoreboard, the stage, the strip and the moves."""

    allows_undo = False  # An Undo could end the match that is being played.

    scene: Stage

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Game"), Stage(context.theme))
        self._playing = self.controller.playing
        self._is_in_view = False
        self.scoreboard = Scoreboard(self.theme)
        self.strip = Strip(self.theme)
        self.moves = SoloControls(self.theme)
        self.two = TwoControls(self.theme)
        self.controls: SoloControls | TwoControls = self.moves
        self.parts: MatchParts | None = None
        self.retry = RetryBar(self._playing.retry)
        self.confetti = Confetti(self.theme, self.scene)
        self._mute = MuteButton(self.controller, self.theme)

        self._tools = row(STRETCH, self.two.take_turns, gap=0)
        self._deck = row((self.moves, 1), (self.two, 1))
        way_back = column(row(self.back, self._mute, STRETCH, gap=0.4), STRETCH, gap=0)
        tools = column(self._tools, STRETCH, gap=0)
        header = row((way_back, 1), (self.scoreboard, 3), (tools, 1), gap=0.5)
        self.scene.setLayout(column(centred(self.two.hand_over), STRETCH))
        fill(self.content, header, (self.scene, 1), self.strip, self._deck)
        self._parts.addWidget(self.retry)

        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)
        self._last_look.timeout.connect(lambda: self.go.emit(Place.RESULT))
        self._playing.changed.connect(self._draw)
        self.scene.struck.connect(self._show_outcome)
        self.two.prompt_changed.connect(self._show_words)
        self.theme.changed.connect(self._fit_art)
        for controls in (self.moves, self.two):
            controls.picked.connect(self._playing.pick)
            controls.touched.connect(self._delay_result)

    def enter(self) -> None:
        super().enter()
        settings = self.controller.preferences.values
        match = self._playing.snapshot
        self.controls = self.two if match.right.is_person else self.moves
        self.moves.setVisible(self.controls is self.moves)
        self.two.setVisible(self.controls is self.two)
        self.two.take_turns.setVisible(self.controls is self.two)
        self.two.hand_over.hide()
        if self.parts is None or not self.returning:
            self._change_parts(match)
        self.controls.start(keys_allowed=settings.single_keys)
        self._fit_art()
        self._order_tabs()
        self._is_in_view = True
        self._playing.refresh()  # A player may have been renamed meanwhile.
        self._focus_moves()
        if settings.sound:  # This waits a little, or its thread would slow the first frame.
            QTimer.singleShot(100, self, self.speaker.prepare)

    def leave(self) -> None:
        self._is_in_view = False
        self.scene.show_waiting((False, False))
        self._playing.pause()
        self._last_look.stop()
        self.confetti.hide()
        super().leave()

    def step_back(self) -> None:
        if self._playing.snapshot.phase is Phase.OVER:
            self.go.emit(Place.RESULT)
        else:
            super().step_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._delay_result()
        if not self.controls.take_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_art()

    def _change_parts(self, match: Snapshot) -> None:
        if self.parts:
            self.parts.discard()
        self.parts = _PARTS.get(type(match.setup.rule), ClassicParts)(self, match)
        self.parts.note_changed.connect(self._tell_note)
        self.scoreboard.goals.addWidget(self.parts.goal)
        if self.parts.tool:
            self._tools.insertWidget(1, self.parts.tool)
        if self.parts.beside_moves:
            policy = QSizePolicy.Policy.Preferred  # It is as high as the moves.
            self.parts.beside_moves.setSizePolicy(policy, policy)
            self._deck.addWidget(self.parts.beside_moves)
        self.scene.set_centrepiece(self.parts.centrepiece)
        for widget in self.parts.widgets():
            scale_layouts(widget, self.theme.unit)
            widget.show()

    def _order_tabs(self) -> None:
        assert self.parts
        top = [self.back, self._mute, self.parts.tool, self.two.take_turns]
        middle = [self.two.hand_over, self.parts.centrepiece, self.strip]
        bottom = [*self.controls.tab_stops(), self.parts.beside_moves, self.retry.button]
        stops: list[QWidget] = [stop for stop in (*top, *middle, *bottom) if stop]
        can_focus = [stop for stop in stops if stop.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for before, after in pairwise(can_focus):
            self.setTabOrder(before, after)

    def _fit_art(self) -> None:
        room = _ROOMY * self.theme.unit
        is_low = self.height() < room.height()
        self.strip.shrink(is_low)
        self.controls.shrink(is_low or self.width() < room.width())

    def _draw(self, match: Snapshot) -> None:
        if not (self._is_in_view and self.parts):
            return
        if match.phase is Phase.REVEALING and self.theme.instant:
            self._show_outcome()
            return
        self.scoreboard.show_match(match)
        self.parts.show_match(match)
        self.scene.show_sides(match.left, match.right)
        first = match.score.rounds - len(match.latest) + 1
        if match.phase is not Phase.REVEALING:  # The strip has nothing new until the impact.
            self.strip.show_rounds(match.latest, match.left, match.right, first)
            self.strip.tint(self.parts.tinted_rounds(match))
        self._allow_moves(match.phase in (Phase.CHOOSING, Phase.REVEALING))
        self.controls.show_match(match)
        self._show_words()
        self._show_round(match)
        self.retry.show_problem(match.problem if match.phase is Phase.NOT_SAVED else None)
        if match.phase is Phase.OVER:
            self._last_look.start()

    def _show_round(self, match: Snapshot) -> None:
        self.scene.setAccessibleName(_("No moves shown yet"))
        if match.shown is None:
            self.scene.show_waiting(match.ready)
        elif match.phase is Phase.REVEALING:
            # Whoever is on a winning streak knows what to play, and is not kept waiting.
            is_quick = _is_on_a_streak(match)
            self.scene.reveal(match.shown, is_quick=is_quick)
            if not is_quick:
                self.sound("countdown")
        else:
            self.scene.show_round(match.shown)
            self.scene.setAccessibleName(words.round_moves(match.shown, match.left, match.right))

    def _show_words(self) -> None:
        assert self.parts
        match = self._playing.snapshot
        stage = self.scene
        note = self.parts.note(match)
        prompt = self.controls.prompt if match.phase is Phase.CHOOSING else ""
        if match.phase is Phase.REVEALING:
            stage.caption.say("")  # The stage calls out the beats.
        elif match.shown:
            news = words.as_news(match.shown.outcome, match.right)
            stage.caption.say(words.round_result(match.shown, match.left, match.right), TONES[news])
            if match.forecast:
                note = translate(match.forecast.explain(match.shown.player))
            note = prompt or note
        elif match.phase is Phase.CHOOSING:
            stage.caption.say(prompt or _("Make your move"), "text")
        elif match.phase is Phase.OUT_OF_ROUNDS:
            stage.caption.say("")
        else:
            stage.caption.say(_("Not saved yet…"), "text")
        stage.note.say(note)
        is_talking = match.phase in (Phase.CHOOSING, Phase.OVER)
        stage.bubble.say(translate(match.line) if match.line and is_talking else "")
        for flag, text in zip(stage.flags, _flags(match), strict=True):
            flag.say(text)
        if match.phase is Phase.CHOOSING and not match.shown:
            _announce(
                stage, stage.caption.text(), stage.bubble.text(), note, self.parts.news(match)
            )

    def _show_outcome(self) -> None:
        assert self.parts
        stage = self.scene
        old_note = stage.note.text()
        self._playing.end_reveal()
        match = self._playing.snapshot
        assert match.shown
        self._focus_moves()
        news = words.as_news(match.shown.outcome, match.right)
        self.sound(f"{clash_of(match.shown).name}-{news.name.lower()}")
        if _is_on_a_streak(match):
            self.confetti.burst(stage.flags[LEFT], pieces=min(40, 6 * match.streak))
        _announce(
            stage,
            stage.accessibleName(),
            words.round_winner(match.shown, match.left, match.right),
            self.parts.goal.in_words(),
            *(flag.text() for flag in stage.flags),
            stage.bubble.text(),
            "" if stage.note.text() == old_note else stage.note.text(),
            self.parts.news(match),
        )

    def _tell_note(self) -> None:
        assert self.parts
        self.scene.note.say(self.parts.note(self._playing.snapshot))
        announce(self.scene.note, self.scene.note.text())
        self._focus_moves()

    def _focus_moves(self) -> None:
        if self._playing.snapshot.phase is Phase.CHOOSING:
            self.controls.focus_next_step()
        elif self._playing.snapshot.phase is Phase.OUT_OF_ROUNDS:
            assert self.parts and self.parts.beside_moves
            self.parts.beside_moves.setFocus()
        else:
            self.setFocus()

    def _allow_moves(self, allowed: bool) -> None:
        if not allowed:
            self.setFocus()  # Without this, Qt moves the focus to another button.
        self.controls.setEnabled(allowed)

    def _delay_result(self) -> None:
        """While the player is still pressing away, the result's buttons must not appear."""
        if self._last_look.isActive():
            self._last_look.start()


def _announce(stage: Stage, *sentences: str) -> None:
    announce(stage.caption, in_a_row(*filter(None, sentences)))


def _is_on_a_streak(match: Snapshot) -> bool:
    return match.streak >= _STREAK and not match.right.is_person


def _flags(match: Snapshot) -> list[str]:
    """A few words for each side."""
    # Translators: as in tennis, this side can win the match with the next round.
    flags = [_("Match point") if it else "" for it in match.setup.rule.match_point(match.score)]
    if _is_on_a_streak(match) and not flags[LEFT]:
        flags[LEFT] = plural("{count} win in a row!", "{count} wins in a row!", match.streak)
    return flags
