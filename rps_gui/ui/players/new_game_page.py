"""Asks who is playing, and leads on to the page that wanted to know: its subject."""

from collections.abc import Callable
from functools import partial

from rps_gui.game.matches.match import Mode
from rps_gui.game.players.names import BadName, NameTaken, NameUnknown
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look import backdrops
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, fill


class NewGamePage(TitledPage):
    """It suggests a name, so that Enter alone is enough to go on."""

    needs_save = False
    scenery = backdrops.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.NEW_GAME.label, "narrow")
        question = _("What is your name?")
        self.name = Field(question, _("Your name"), "large")
        self.complaint = Complaint()
        fill(
            self.content,
            STRETCH,
            Group(self.theme, 8, *words.SOME_FACES),
            Label(question, "result", centred=True),
            self.name,
            self.complaint,
            Button(_("Continue"), self.confirm, "primary", "large"),
            Label(_("Your scores stay on this computer."), "small", centred=True),
            (STRETCH, 2),
        )

    def enter(self) -> None:
        self.title.setText(_("New Player") if self.subject else Action.NEW_GAME.label)
        self.complaint.clear()
        self.name.clear()
        self.name.setFocus()

    @property
    def _next_place(self) -> Place:
        return self.subject if isinstance(self.subject, Place) else Place.SETUP

    def load(self) -> None:
        players = self.controller.players
        name = players.name
        if self.subject or not name:
            name = next(filter(players.is_free, words.spare_names()))
        if not self.name.text():  # After a wait for the save, the player may have typed already.
            self.name.setText(name)
            self.name.selectAll()

    def confirm(self) -> None:
        players = self.controller.players
        is_current = players.current and self.name.text() == players.name
        self._choose(players.load if is_current else players.create)

    def _choose(self, how: Callable[[str], None]) -> None:
        def action() -> None:
            try:
                how(self.name.text())
            except NameTaken as error:
                load = partial(self._choose, self.controller.players.load)
                self.complaint.complain(self.name, error, (_("Load That Player"), load))
            except NameUnknown:  # Another window has deleted the current player.
                self._choose(self.controller.players.create)
            except BadName as error:
                self.complaint.complain(self.name, error)
            else:
                if self.subject and self.controller.players.is_new:
                    # Only Start a New Game leads a newcomer to the classic matches.
                    self.controller.matches.continue_with(Mode.LADDER)
                self.go.emit(self._next_place)

        self.attempt(action)
