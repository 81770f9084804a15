"""Once for each player: a quiet line that their play can be read, and the offer of Mind Reader."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from rps_gui.controller import Controller
from rps_gui.game.match import Setup
from rps_gui.game.message import message
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.insight import nudging
from rps_gui.insight.review import READER
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, row


class Nudge(QFrame):
    def __init__(self, controller: Controller, theme: Theme) -> None:
        super().__init__()
        self._controller = controller
        self._looked_at = (0, 0)  # a match's id, and how many rounds it had
        face = Avatar(theme, 1.6)
        face.show_opponent(READER)
        self.line = Label(_("Your moves have a pattern. Random will never notice."), "small")
        self.button = Button(_("Try Mind Reader"), self._start, size="small")
        self.setLayout(row(STRETCH, face, (self.line, 8), self.button, STRETCH, gap=0.4))
        self.hide()
        controller.playing.changed.connect(self._follow)
        controller.playing.started.connect(self.hide)

    def _follow(self, match: Snapshot) -> None:
        now = (match.match_id, match.score.rounds)
        is_due = match.phase is Phase.CHOOSING and nudging.is_time_to_look(match.setup, now[1])
        if is_due and now != self._looked_at:
            self._looked_at = now
            QTimer.singleShot(0, self, self._look)  # the round's result goes first

    def _look(self) -> None:
        page, player = self.parentWidget(), self._controller.players.current
        if not (player and page and page.isVisible()):
            return  # the one offer is not spent where nobody sees it
        match_id = self._controller.playing.snapshot.match_id
        if match_id == self._looked_at[0] and self._controller.reviews.should_nudge_once(
            player, match_id
        ):
            self.show()
            announce(self, self.line.text())

    def _start(self) -> None:
        self._controller.attempts.run(
            lambda: self._controller.matches.start(Setup(READER)),
            message("The match could not start."),
        )
