"""The row of small buttons at the foot of the game page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.snapshot import Snapshot
from rps_gui.ui.language import _, translate
from rps_gui.ui.match.mute_button import MuteButton
from rps_gui.ui.page import SETUP_PLACES, Page, Place
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import CheckBox
from rps_gui.ui.widgets.layouts import STRETCH, row


class MatchTools(QWidget):
    told = Signal(str)  # a hint or a secret that the player has asked for

    def __init__(self, page: Page, *more: QWidget) -> None:
        super().__init__()
        self._page, self._playing = page, page.controller.playing
        change = Button(_("Change Match"), self._change_match, "quiet", "small")
        self.hint = Button(_("Hint"), self._tell_hint, "quiet", "small")
        # Translators: a verb. The button tells the opponent's secret habit.
        self.reveal = Button(_("Reveal"), self._tell_secret, "quiet", "small")
        # Translators: a verb. The button ends free play, and opens its review.
        self.finish = Button(_("Finish"), self._finish, "quiet", "small")
        self.seal = page.link("", Place.SEAL, "quiet", "small")
        # Translators: results show at once, without the countdown.
        self.instant = CheckBox(page.theme, _("Instant"), self._set_instant, "small")
        self.instant.setToolTip(_("Show each result at once, with no countdown"))
        mute = MuteButton(page.controller, page.theme)
        tools = change, self.hint, self.reveal, self.finish
        self.setLayout(row(*tools, STRETCH, *more, self.seal, self.instant, mute, gap=0.4))

    def start(self, match: Snapshot) -> None:
        """Offer what suits this match."""
        is_free = match.setup.rule.is_endless
        self.hint.setVisible(match.setup.rule.has_stars)
        self.reveal.setVisible(is_free and self._playing.secret() is not None)
        self.finish.setVisible(is_free)
        self.seal.setHidden(match.right.is_person)
        self.instant.show_state(self._page.theme.instant)

    def show_match(self, match: Snapshot) -> None:
        self.finish.setEnabled(match.score.rounds > 0)
        # Translators: the computer's next move is sealed; {code} is the start of the proof.
        sealed = _("Sealed: {code}", code=f"{match.seal[:4]}…{match.seal[-2:]}")
        self.seal.setText(sealed if match.seal else _("Last Seal"))

    def _change_match(self) -> None:
        self._page.go.emit(SETUP_PLACES[self._playing.snapshot.setup.mode])

    def _tell_hint(self) -> None:
        hint = self._page.controller.catalogue[self._playing.snapshot.setup.opponent].hint
        self.told.emit(translate(hint) if hint else "")

    def _tell_secret(self) -> None:
        if secret := self._playing.secret():
            self.told.emit(translate(secret.tell, secret.advice))
        self.reveal.hide()

    def _finish(self) -> None:
        self._playing.finish()
        self._page.go.emit(Place.SUMMARY)

    def _set_instant(self, instant: bool) -> None:
        self._page.controller.preferences.change(animation="instant" if instant else "full")
