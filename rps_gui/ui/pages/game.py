"""The game. Everything that it animates has already been saved."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from rps_gui.game import texts
from rps_gui.game.match import Kind
from rps_gui.game.moves import Move, Outcome
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui.language import translate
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
from rps_gui.ui.widgets.messages.retry_bar import RetryBar

_STREAK = 3  # wins in a row that are worth a cheer
_LAST_LOOK_MS = 1600  # how long a match's last round stays before the summary
_WAITING = {
    Phase.CHOOSING: "Make your move",
    Phase.REVEALING: " ",
    Phase.SAVING: "Not saved yet…",
    Phase.NOT_SAVED: "Not saved yet…",
}


class GamePage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Game", "wide")
        self.offer_stats()
        self._playing = self.controller.playing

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
        self.retry = RetryBar(self._playing.retry)
        self._parts.addWidget(self.retry)

        self._last_look = QTimer(self, singleShot=True, interval=_LAST_LOOK_MS)
        self._last_look.timeout.connect(lambda: self.go.emit(Place.SUMMARY))
        self.moves.picked.connect(self._playing.pick)
        self.moves.touched.connect(self._prolong_last_look)
        self.stage.counted_down.connect(self._show_result)
        self._playing.changed.connect(self._draw)

    def enter(self) -> None:
        settings, match = self.controller.preferences.values, self._playing.snapshot
        self.moves.allow_keys(settings.single_keys)
        self.instant.show_state(self.theme.instant)
        self.subtitle.say(match.setup.format.label + ("" if match.scored else " · Practice"))
        if not self.returning:
            is_free = match.setup.format.kind is Kind.FREE
            self.reveal.setVisible(is_free and bool(self._playing.secret()))
            self.remark.setText("" if match.scored else texts.PRACTICE_NOTE)
        self._draw(match)
        self._focus_moves()
        if settings.sound:
            self.speaker.prepare()

    def leave(self) -> None:
        self._playing.pause()
        self._last_look.stop()
        self.confetti.hide()

    def step_back(self) -> None:
        if self._playing.snapshot.phase is Phase.OVER:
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

    def _draw(self, match: Snapshot) -> None:
        if match.phase is Phase.REVEALING and self.theme.instant:
            self._show_result()
            return
        shown = None if match.phase is Phase.REVEALING else match.shown
        self.title.setText(texts.round_heading(match.round_number))
        self.board.show_match(match, str(self.controller.catalogue[match.setup.opponent].name))
        self.flag.say(_flag(match))
        self.stage.show_round(shown)
        self.result.setText(texts.result_line(shown) if shown else _WAITING.get(match.phase, ""))
        restyle(self.result, "tone", TONES[shown.outcome if shown else Outcome.TIE])
        if match.scored:
            said = shown and match.forecast and translate(match.forecast.explain(shown.player))
            self.remark.setText(said or "")
        self.outcomes.show_rounds(match.latest)
        short = f"{match.seal[:4]}…{match.seal[-2:]}"
        self.seal.setText(f"Next move sealed · {short}" if match.seal else "Seal")
        self._allow_moves(match.phase in (Phase.CHOOSING, Phase.REVEALING))
        self.retry.show_problem(match.problem if match.phase is Phase.NOT_SAVED else None)
        if match.phase is Phase.REVEALING:
            self.stage.count_down()
            self.sound("countdown")
        elif match.phase is Phase.OVER:
            self._last_look.start()

    def _show_result(self) -> None:
        self._playing.end_reveal()
        match = self._playing.snapshot
        assert match.shown
        self.stage.show_round(match.shown, clash=not self.theme.instant)
        self._focus_moves()
        self.sound(match.shown.outcome.name.lower())
        if match.streak >= _STREAK:
            self.confetti.burst(self.stage, 0.2, pieces=min(40, 6 * match.streak))
        picks, score = self.stage.accessibleName(), texts.score_line("You", match.score)
        words = picks, self.result.text(), score, self.remark.text(), self.flag.text()
        announce(self.result, " ".join(filter(None, words)))

    def _focus_moves(self) -> None:
        rounds = self._playing.snapshot.latest
        self.moves.buttons[rounds[-1].player if rounds else Move.ROCK].setFocus()

    def _allow_moves(self, allowed: bool) -> None:
        if not allowed and self.moves.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()  # or Qt would pass the focus, and the next key, to some other button
        self.moves.setEnabled(allowed)

    def _tell_secret(self) -> None:
        if secret := self._playing.secret():
            self.remark.setText(translate(secret.tell, secret.advice))
        announce(self.remark, self.remark.text())
        self._focus_moves()
        self.reveal.hide()

    def _set_instant(self, instant: bool) -> None:
        self.controller.preferences.change(animation="instant" if instant else "full")


def _flag(match: Snapshot) -> str:
    flags = {
        f"{match.streak} wins in a row!": match.streak >= _STREAK,
        "Match point": match.setup.format.is_match_point(match.score),
    }
    return " ".join(words for words, applies in flags.items() if applies)
