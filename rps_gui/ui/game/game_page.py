"""The game. It draws the controller's snapshot, and animates only what is already saved."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.match import Match
from rps_gui.game.moves import Move
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui import words
from rps_gui.ui.game.clashes import clash_of
from rps_gui.ui.game.match_view import MatchView
from rps_gui.ui.game.move_buttons import MoveButtons
from rps_gui.ui.game.scoreboard import Scoreboard
from rps_gui.ui.game.stage import Stage
from rps_gui.ui.game.two_controls import TwoControls
from rps_gui.ui.language import _, in_a_row, plural, translate
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.page import Context, PageId, ScenePage, Visit
from rps_gui.ui.resources import icon
from rps_gui.ui.widgets.buttons import QuickButton
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import STRETCH, column, discard, fill, row, scale_layouts
from rps_gui.ui.widgets.scene import LEFT_SIDE
from rps_gui.ui.widgets.strip import Strip

_STREAK = 3  # This many wins in a row are worth a cheer.
_LAST_LOOK_MS = 1300  # A match's last round stays for this long before the result.
_LAST_KNOCKDOWN_MS = 3600  # This leaves time to read what the habit was.
_LONGEST_STRIP = 1000  # Only free play has more rounds.


class GamePage(ScenePage):
    """From the top: the scoreboard, the stage, the strip and the moves."""

    scene: Stage

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Game"), Stage(context.theme))
        self._playing = self.controller.playing
        self._is_in_view = False
        self.scoreboard = Scoreboard(self.theme)
        self.strip = Strip(self.theme)
        self.moves = MoveButtons(self.theme)
        self.two_controls = TwoControls(self.theme)
        self.controls: MoveButtons | TwoControls = self.moves
        self.view = MatchView(self, self._playing.snapshot)
        self.confetti = Confetti(self.theme, self.scene)
        self._mute = QuickButton("", self._toggle_sound, "chip", "square")

        self._tools = row(STRETCH, gap=0.4)
        self._deck = row((self.moves, 1), (self.two_controls, 1))
        way_back = column(row(self.back, self._mute, STRETCH, gap=0.4), STRETCH, gap=0)
        tools = column(self._tools, STRETCH, gap=0)
        header = row((way_back, 1), (self.scoreboard, 3), (tools, 1), gap=0.5)
        fill(self.content, header, (self.scene, 1), self.strip, self._deck)

        self._last_look = QTimer(self, singleShot=True)
        self._last_look.timeout.connect(self._show_result)
        self._playing.changed.connect(self._draw)
        self.scene.struck.connect(self._show_outcome)
        self.moves.picked.connect(self._pick)
        self.moves.touched.connect(self._delay_result)
        self.two_controls.picked.connect(self._pick)

    def enter(self) -> None:
        settings = self.controller.preferences.values
        snapshot = self._playing.snapshot
        self.controls = self.two_controls if snapshot.match.right.is_person else self.moves
        self.moves.setVisible(self.controls is self.moves)
        self.two_controls.setVisible(self.controls is self.two_controls)
        if not self.returning:
            self._change_view(snapshot)
        self.controls.allow_keys(settings.single_keys)
        self._show_sound()
        self._order_tabs()
        self._is_in_view = True
        self._playing.refresh()
        self._focus_moves()
        if settings.sound:
            self.speaker.prepare()

    def leave(self) -> None:
        self._is_in_view = False
        self.scene.show_waiting((False, False))
        self._playing.pause()
        self._last_look.stop()
        self.confetti.hide()

    def step_back(self) -> None:
        if self._playing.snapshot.phase is Phase.OVER:
            self._show_result()
        else:
            super().step_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._delay_result()
        if not (self.controls is self.two_controls and self.two_controls.take_key(event)):
            super().keyPressEvent(event)

    def _pick(self, move: Move, side: int = 0) -> None:
        """A move that comes during the countdown cuts it short, so that none is ever dropped."""
        if self._playing.snapshot.phase is Phase.REVEALING:
            self._show_outcome()
        self._playing.pick(move, side)

    def _change_view(self, snapshot: Snapshot) -> None:
        for widget in self.view.widgets():
            discard(widget)
        self.view.deleteLater()
        mode = self.modes[snapshot.match.setup.mode]
        self.scenery = mode.backdrop(snapshot.match)
        view = mode.match_view(self, snapshot)
        self.view = view
        view.note_changed.connect(self._tell_note)
        self.scoreboard.goals.addWidget(view.goal)
        if view.tool:
            self._tools.addWidget(view.tool)
        if view.beside_moves:
            policy = QSizePolicy.Policy.Preferred  # It is as high as the moves.
            view.beside_moves.setSizePolicy(policy, policy)
            self._deck.addWidget(view.beside_moves)
        self.scene.set_centrepiece(view.centrepiece)
        for widget in view.widgets():
            scale_layouts(widget, self.theme.unit)
            widget.show()
        self.update()

    def _order_tabs(self) -> None:
        view = self.view
        tools = [view.tool, *view.tool.findChildren(QWidget)] if view.tool else []
        above = [self.back, self._mute, *tools, view.centrepiece, self.strip]
        stops: list[QWidget | None] = [*above, *self.controls.buttons, view.beside_moves]
        can_focus = [it for it in stops if it and it.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for before, after in pairwise(can_focus):
            self.setTabOrder(before, after)

    def _draw(self, snapshot: Snapshot) -> None:
        if not self._is_in_view:
            return
        if snapshot.phase is Phase.REVEALING and self.theme.instant:
            self._show_outcome()
            return
        match = snapshot.match
        self.scoreboard.show_snapshot(snapshot)
        self.scene.show_sides(match.left, self.view.right_side(snapshot))
        if snapshot.phase is not Phase.REVEALING:  # The strip has nothing new until the impact.
            self.strip.show_match(match._replace(rounds=match.rounds[-_LONGEST_STRIP:]))
            self.strip.tint(self.view.tinted_rounds(snapshot))
        self.view.show_snapshot(snapshot)
        takes_moves = snapshot.phase in (Phase.CHOOSING, Phase.REVEALING)
        if not takes_moves:
            self.setFocus()  # Without this, Qt moves the focus to another button.
        self.controls.setEnabled(takes_moves)
        self.controls.show_snapshot(snapshot)
        self._show_words(snapshot)
        self._show_round(snapshot)
        self.scene.show_down(
            snapshot.phase is not Phase.REVEALING and self.view.is_knocked_down(snapshot)
        )
        if snapshot.phase is Phase.OVER:
            self._last_look.start(_LAST_KNOCKDOWN_MS if self.scene.is_down else _LAST_LOOK_MS)

    def _show_round(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        self.scene.setAccessibleName(_("No moves shown yet"))
        if snapshot.shown is None:
            self.scene.show_waiting(snapshot.ready)
        elif snapshot.phase is Phase.REVEALING:
            self.scene.reveal(snapshot.shown)
            self.sound("countdown")
        else:
            self.scene.show_round(snapshot.shown)
            self.scene.setAccessibleName(words.round_moves(snapshot.shown, match.left, match.right))

    def _show_words(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        stage = self.scene
        note = self.view.note(snapshot)
        is_choosing = snapshot.phase is Phase.CHOOSING
        prompt = self.two_controls.prompt(snapshot) if is_choosing and match.right.is_person else ""
        if snapshot.phase is Phase.REVEALING:
            stage.caption.say("")  # The stage calls out the beats.
        elif self.view.is_knocked_down(snapshot):
            stage.caption.say(_("Knockdown!"), "win")
        elif played := snapshot.shown:
            news = words.as_news(played.outcome, match.right)
            stage.caption.say(words.round_result(played, match.left, match.right), TONES[news])
            if snapshot.forecast:
                note = translate(snapshot.forecast.explain(played.player))
            note = prompt or note
        else:
            stage.caption.say((prompt or _("Make your move")) if is_choosing else "", "text")
        stage.note.say(note)
        is_talking = snapshot.phase in (Phase.CHOOSING, Phase.OVER)
        stage.bubble.say(self.view.line(snapshot) if is_talking else "")
        for flag, text in zip(stage.flags, self._flags(snapshot), strict=True):
            flag.say(text)
        if is_choosing and not snapshot.shown:
            self._announce(stage.caption.text(), stage.bubble.text(), note)

    def _show_outcome(self) -> None:
        stage = self.scene
        old_note = stage.note.text()
        self._playing.refresh()
        match = self._playing.snapshot.match
        played = match.rounds[-1]
        self._focus_moves()
        news = words.as_news(played.outcome, match.right)
        if stage.is_down:
            stage.knock_down()
            self.sound("knockdown")
            self.confetti.burst(stage, pieces=110)
            self.confetti.lower()  # The habit and the new clue must stay easy to read.
        else:
            self.sound(f"{clash_of(played).name}-{news.name.lower()}")
        if self._is_on_a_streak(match):
            self.confetti.burst(stage.flags[LEFT_SIDE], pieces=min(40, 6 * match.tally.streak))
        self._announce(
            stage.accessibleName(),
            stage.caption.text()
            if stage.is_down
            else words.round_winner(played, match.left, match.right),
            self.view.goal.in_words(),
            *(flag.text() for flag in stage.flags),
            stage.bubble.text(),
            "" if stage.note.text() == old_note else stage.note.text(),
        )

    def _announce(self, *sentences: str) -> None:
        news = self.view.news(self._playing.snapshot)
        announce(self.scene.caption, in_a_row(*filter(None, [*sentences, news])))

    def _tell_note(self) -> None:
        self.scene.note.say(self.view.note(self._playing.snapshot))
        announce(self.scene.note, self.scene.note.text())
        self._focus_moves()

    def _focus_moves(self) -> None:
        snapshot = self._playing.snapshot
        if snapshot.phase is Phase.CHOOSING:
            self.controls.take_focus(snapshot)
        elif snapshot.phase is Phase.OUT_OF_ROUNDS and self.view.beside_moves:
            self.view.beside_moves.setFocus()
        else:
            self.setFocus()

    def _toggle_sound(self) -> None:
        preferences = self.controller.preferences
        preferences.change(sound=not preferences.values.sound)
        self._show_sound()

    def _show_sound(self) -> None:
        is_on = self.controller.preferences.values.sound
        self._mute.setIcon(icon("sound-on" if is_on else "sound-off"))
        # Translators: verbs, on the button that switches the sound off and on.
        self._mute.setAccessibleName(_("Mute") if is_on else _("Unmute"))
        self._mute.setToolTip(self._mute.accessibleName())

    def _show_result(self) -> None:
        self.go(Visit(PageId.RESULT))

    def _delay_result(self) -> None:
        """While the player is still pressing away, the result's buttons must not appear."""
        if self._last_look.isActive():
            self._last_look.start()

    def _is_on_a_streak(self, match: Match) -> bool:
        is_cheered = self.view.cheers_streaks and not match.right.is_person
        return is_cheered and match.tally.streak >= _STREAK

    def _flags(self, snapshot: Snapshot) -> list[str]:
        """A few words for each side."""
        match = snapshot.match
        flags = ["", self.view.flag(snapshot)]
        if self._is_on_a_streak(match):
            streak = match.tally.streak
            flags[LEFT_SIDE] = plural("{count} win in a row!", "{count} wins in a row!", streak)
        for side, wins in enumerate((match.score.wins, match.score.losses)):
            if match.is_open and wins == match.setup.rule.wins_needed - 1:
                # Translators: as in tennis, this side can win the match with the next round.
                flags[side] = _("Match point")
        return flags
