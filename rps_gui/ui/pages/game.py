"""The game. Everything that it animates has already been saved."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from rps_gui.game import texts
from rps_gui.game.match import Kind, Result
from rps_gui.game.moves import Move, Outcome
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.page import Context, Place
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.choices import CheckBox
from rps_gui.ui.widgets.basic.labels import Label, restyle
from rps_gui.ui.widgets.basic.layouts import STRETCH, centred, column, fill, row
from rps_gui.ui.widgets.basic.picture import Strut
from rps_gui.ui.widgets.match.confetti import Confetti
from rps_gui.ui.widgets.match.move_button import MoveButtons
from rps_gui.ui.widgets.match.scoreboard import LastOutcomes, Scoreboard
from rps_gui.ui.widgets.match.stage import Stage

_STREAK = 3  # wins in a row that are worth a cheer
_LAST_LOOK_MS = 1600  # how long a match's last round stays before the summary


class GamePage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Game", "wide")
        self.offer_stats()
        self._playing = self.controller.playing
        self._withheld: Result | None = None  # saved, and waiting for the countdown to end

        self.board = Scoreboard(self.theme)
        self.flag = Label("", "flag", wrap=False)
        self.stage = Stage(self.theme)
        self.result = Label("", "result", centred=True)
        self.remark = Label("", "small", centred=True)
        self.reveal = Button("Reveal", self._tell_secret, size="small")
        self.moves = MoveButtons(self.theme)
        self.outcomes = LastOutcomes(self.theme)
        self.seal = self.link("", Place.SEAL, "quiet", "small")
        self.instant = CheckBox(self.theme, "Instant", self._set_instant, "small")
        self.instant.setToolTip("Show each result at once, with no countdown")
        self.confetti = Confetti(self.theme, self)
        fill(
            self.content,
            column(
                self.board,
                centred(self.flag, Strut(self.theme, height=1.5)),
                (self.stage, 1),
                gap=0.3,
            ),
            column(self.result, row((self.remark, 1), self.reveal), gap=0.2, margins=(0, 0.35)),
            self.moves,
            row(self.outcomes, STRETCH, self.seal, self.instant, gap=0.3),
        )
        self.content.setStretch(0, 1)

        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)
        self._last_look.timeout.connect(lambda: self.go.emit(Place.SUMMARY))
        self.moves.picked.connect(self._pick)
        self.moves.touched.connect(self._prolong_last_look)
        self.stage.counted_down.connect(self._unveil)
        self._playing.played.connect(self._on_played)
        self._playing.held.connect(self._on_held)
        self._playing.sealed.connect(self._show_seal)

    def enter(self) -> None:
        settings, match = self.controller.preferences.values, self._playing.game.match
        self.moves.allow_keys(settings.single_keys)
        self.instant.show_state(self.theme.instant)
        self.subtitle.say(match.setup.format.label + (" · Practice" if match.practice else ""))
        if not self.returning:
            is_free = match.setup.format.kind is Kind.FREE
            self.reveal.setVisible(is_free and bool(self._playing.game.secret))
            self.remark.setText(texts.PRACTICE_NOTE if match.practice else "")
        self._focus_moves()
        self._show_match(clash=False)
        if settings.sound:
            self.speaker.prepare()

    def leave(self) -> None:
        self._withheld = None
        self._playing.drop_unsaved()
        self._last_look.stop()
        self.stage.show_round(None)
        self.confetti.hide()

    def step_back(self) -> None:
        if self._playing.game.match.is_over:
            self.go.emit(Place.SUMMARY)
        else:
            super().step_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._prolong_last_look()
        super().keyPressEvent(event)

    def _prolong_last_look(self) -> None:
        """While the player is still pressing away, the summary's buttons must not appear."""
        if self._last_look.isActive():
            self._last_look.start()

    def _pick(self, move: Move) -> None:
        if self._withheld is None:  # a press during the countdown is dropped, not queued
            self.moves.buttons[move].setFocus()
            self._playing.play(move)

    def _on_held(self, move: Move) -> None:
        if self.isVisible():
            self._await_result(move, "Not saved yet…")
            self.stage.show_round(None)
            self._lock_moves()

    def _on_played(self, result: Result) -> None:
        self._withheld = result
        if self.theme.instant:
            self._unveil()
        else:
            self._await_result(result.played.player, " ")
            self.stage.count_down()
            self.sound("countdown")

    def _await_result(self, move: Move, words: str) -> None:
        self.moves.mark(move)
        self.result.setText(words)
        restyle(self.result, "tone", "")
        if not self._playing.game.match.practice:
            self.remark.clear()

    def _unveil(self) -> None:
        result, self._withheld = self._withheld, None
        if result is None:
            return
        match = self._playing.game.match
        self._show_match(clash=not self.theme.instant)
        if not match.practice:
            self.remark.setText(result.remark)
        self.sound(result.played.outcome.name.lower())
        if match.streak >= _STREAK:
            self.confetti.burst(self.stage, 0.2, pieces=min(40, 6 * match.streak))
        picks, score = self.stage.accessibleName(), texts.score_line("You", match.score)
        words = picks, self.result.text(), score, result.remark, self.flag.text()
        announce(self.result, " ".join(filter(None, words)))

    def _show_match(self, *, clash: bool) -> None:
        game = self._playing.game
        match = game.match
        last = match.rounds[-1] if match.rounds else None
        self.title.setText(
            "Match over" if match.is_over else texts.round_heading(game.round_number)
        )
        self.board.show_match(match, self.controller.players.name, str(game.profile.name))
        self.flag.say(self._flag())
        self.stage.show_round(last, clash=clash)
        self.result.setText(texts.result_line(last) if last else "Make your move")
        restyle(self.result, "tone", TONES[last.outcome if last else Outcome.TIE])
        self.outcomes.show_rounds(match.rounds)
        self.moves.mark(None)
        self._show_seal()
        if match.is_over:
            self._lock_moves()
            self._last_look.start()
        elif not self.moves.isEnabled():
            self.moves.setEnabled(True)
            self._focus_moves()

    def _focus_moves(self) -> None:
        rounds = self._playing.game.match.rounds
        self.moves.buttons[rounds[-1].player if rounds else Move.ROCK].setFocus()

    def _flag(self) -> str:
        match = self._playing.game.match
        flags = {
            f"{match.streak} wins in a row!": match.streak >= _STREAK,
            "Match point": match.setup.format.is_match_point(match.score),
        }
        return " ".join(words for words, applies in flags.items() if applies)

    def _lock_moves(self) -> None:
        if self.moves.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()  # or Qt would pass the focus, and the next key, to some other button
        self.moves.setEnabled(False)

    def _show_seal(self) -> None:
        seal = self._playing.seal
        digest = seal.digest if seal else ""
        self.seal.setText(f"Next move sealed · {digest[:4]}…{digest[-2:]}" if seal else "Seal")

    def _tell_secret(self) -> None:
        self.remark.setText(self._playing.game.secret)
        announce(self.remark, self.remark.text())
        self._focus_moves()
        self.reveal.hide()

    def _set_instant(self, instant: bool) -> None:
        self.controller.preferences.change(animation="instant" if instant else "full")
