"""The game. It draws the controller's snapshot, and animates only what is already saved."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui import words
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.match.match_tools import MatchTools
from rps_gui.ui.match.move_button import MoveButtons
from rps_gui.ui.match.nudge import Nudge
from rps_gui.ui.match.progress import Goal
from rps_gui.ui.match.retry_bar import RetryBar
from rps_gui.ui.match.scene import STREAK, Scene
from rps_gui.ui.match.strip import Strip
from rps_gui.ui.match.two_controls import TwoControls
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.labels import announce, restyle
from rps_gui.ui.widgets.layouts import centred, column, fill, panel, row, spaced
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Strut

_LAST_LOOK_MS = 1600  # how long a match's last round stays before the summary
_ROOMY = QSize(44, 34)  # in units; in less room than this, the art shrinks
_CRAMPED = QSize(35, 29)  # and in less than this, the text does too


class GamePage(TitledPage):
    allows_undo = False  # An Undo could end the match that is being played.

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Game"), "wide")
        self.offer_stats()
        self._playing = self.controller.playing
        self._note = ""  # a hint, or the like, which stays from round to round

        self.scene, self.goal = Scene(self.theme), Goal(self.theme)
        self.result, self.remark = NameLabel("", "result"), NameLabel("", "remark")
        self.nudge = Nudge(self.controller, self.theme)
        self.strip = Strip(self.theme)
        self.moves, self.two = MoveButtons(self.theme), TwoControls(self.theme)
        self.tools = MatchTools(self, self.two.take_turns)
        self.retry = RetryBar(self._playing.retry)
        self.confetti = Confetti(self.theme, self)
        self._room_for_two = Strut(self.theme, height=5.4)
        self._two_row = panel(row((self.two, 1), self._room_for_two, gap=0))
        verdict = column(self.result, self.remark, centred(self.two.hand_over), gap=0.2)
        parts = self.goal, (self.scene, 1), verdict, self.nudge, self.strip, self.moves
        fill(spaced(self.content, 0.55), *parts, self._two_row, self.tools)
        self._parts.addWidget(self.retry)

        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)
        self._last_look.timeout.connect(lambda: self.go.emit(Place.SUMMARY))
        self.moves.picked.connect(self._playing.pick)
        self.two.picked.connect(self._playing.pick)
        self._playing.changed.connect(self._draw)
        self.scene.stage.struck.connect(self._show_result)
        self.two.prompt_changed.connect(self._show_words)
        self.theme.changed.connect(self._fit_art)
        self.tools.told.connect(self._tell)
        for moves in (self.moves, self.two):
            moves.touched.connect(self._prolong_last_look)

    def enter(self) -> None:
        settings, match = self.controller.preferences.values, self._playing.snapshot
        self.theme.shrink_to_fit(_CRAMPED)
        self.moves.setHidden(match.right.is_person)
        self._two_row.setVisible(match.right.is_person)
        self.two.take_turns.setVisible(match.right.is_person)
        self.two.hand_over.hide()
        self.moves.allow_keys(settings.single_keys)
        if match.right.is_person:
            self.two.start(keys_allowed=settings.single_keys)
            self._fit_art()
        self.tools.start(match)
        self.subtitle.say(_subtitle(match))
        if not self.returning:
            self._note = ""
        self._playing.refresh()  # a player may have been renamed meanwhile
        self._focus_moves()
        if settings.sound:  # not at once, or its thread would slow the first frame
            QTimer.singleShot(100, self, self.speaker.prepare)

    def leave(self) -> None:
        self._playing.pause()
        self._last_look.stop()
        self.confetti.hide()
        self.theme.shrink_to_fit(None)

    def step_back(self) -> None:
        if self._playing.snapshot.phase is Phase.OVER:
            self.go.emit(Place.SUMMARY)
        else:
            super().step_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._prolong_last_look()
        if not (self._playing.snapshot.right.is_person and self.two.take_key(event)):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_art()

    def _fit_art(self) -> None:
        room = _ROOMY * self.theme.unit
        is_low, is_narrow = self.height() < room.height(), self.width() < room.width()
        self.strip.need(16, 3 if is_low else 5.8)
        self._room_for_two.need(0, 0 if is_low else 5.4)
        self.scene.shrink(is_low)
        self.tools.instant.setHidden(is_narrow)  # it is in the settings too
        for moves in (self.moves, self.two):
            moves.shrink(is_low or is_narrow)

    def _draw(self, match: Snapshot) -> None:
        if match.phase is Phase.REVEALING and self.theme.instant:
            self._show_result()
            return
        self.title.setText(_("Round #{number}", number=match.round_number))
        self.scene.show_match(match)
        self.goal.show_match(match)
        self.strip.show_match(match, self.scene.right.name.text())
        self.tools.show_match(match)
        self._allow_moves(match.phase in (Phase.CHOOSING, Phase.REVEALING))
        self.moves.mark(
            match.shown.player if match.shown and match.phase is Phase.REVEALING else None
        )
        if match.right.is_person:
            self.two.show_match(match)
        self._show_words()
        self.retry.show_problem(match.problem if match.phase is Phase.NOT_SAVED else None)
        if match.phase is Phase.REVEALING and match.shown:
            self.scene.stage.reveal(match.shown)
            self.sound("countdown")
        elif match.phase is Phase.OVER:
            self._last_look.start()

    def _show_words(self) -> None:
        match = self._playing.snapshot
        prompt = self.two.prompt if match.right.is_person and match.phase is Phase.CHOOSING else ""
        tone, remark = "", self._note
        if match.phase is Phase.REVEALING:
            result = ""
        elif match.shown:
            sides = (match.left, match.right) if match.right.is_person else ()
            names = [words.name_of(side) for side in sides]
            result = words.round_result(match.shown, *names)
            tone = TONES[_outcome_to_show(match.shown, match)]
            remark = (
                translate(match.forecast.explain(match.shown.player)) if match.forecast else remark
            )
            remark = prompt or remark
        elif match.phase is Phase.CHOOSING:
            result = prompt or _("Make your move")
            announce(self.result, result)
        else:
            result = _("Not saved yet…")
        self.result.setText(result or " ")  # a space keeps the line's height
        self.remark.setText(remark or " ")
        self.remark.setVisible(self.two.hand_over.isHidden())
        restyle(self.result, "tone", tone)
        # Smaller words leave room for the button.
        restyle(self.result, "role", "result" if self.two.hand_over.isHidden() else "remark")

    def _show_result(self) -> None:
        self._playing.end_reveal()
        match, scene = self._playing.snapshot, self.scene
        assert match.shown
        self._focus_moves()
        self.sound(_outcome_to_show(match.shown, match).name.lower())
        if match.streak >= STREAK and not match.right.is_person:
            self.confetti.burst(scene.left.avatar, pieces=min(40, 6 * match.streak))
        said = self.result.text(), scene.score.text(), self.remark.text(), scene.flag.text()
        announce(self.result, " ".join([scene.stage.accessibleName(), *filter(str.strip, said)]))

    def _tell(self, note: str) -> None:
        self._note = note
        self.remark.setText(note)
        announce(self.remark, note)
        self._focus_moves()

    def _focus_moves(self) -> None:
        match = self._playing.snapshot
        if match.phase is not Phase.CHOOSING:
            self.setFocus()
        elif match.right.is_person:
            self.two.focus_next_step()
        else:
            self.moves.buttons[match.latest[-1].player if match.latest else Move.ROCK].setFocus()

    def _allow_moves(self, allowed: bool) -> None:
        if not allowed:
            self.setFocus()  # or Qt would pass the focus, and the next key, to some other button
        self.moves.setEnabled(allowed)
        self.two.setEnabled(allowed)

    def _prolong_last_look(self) -> None:
        """While the player is still pressing away, the summary's buttons must not appear."""
        if self._last_look.isActive():
            self._last_look.start()


def _outcome_to_show(played: Round, match: Snapshot) -> Outcome:
    """Between two people, somebody at this computer has won every round that is no tie."""
    return (
        Outcome.WIN if match.right.is_person and played.outcome is Outcome.LOSS else played.outcome
    )


def _subtitle(match: Snapshot) -> str:
    name = translate(match.setup.rule.aim)
    if match.scored or not match.setup.is_classic:
        return name
    return _("{format} · Practice, outside your totals", format=name)
