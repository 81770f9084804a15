"""Asks a new player's name."""

from collections.abc import Callable
from functools import partial

from rps_gui.game import texts
from rps_gui.game.names import BadName, NameTaken
from rps_gui.ui.page import Context, Place
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.fields import Complaint, Field
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, fill
from rps_gui.ui.widgets.basic.picture import Picture


class NewGamePage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, texts.NEW_GAME, "narrow")
        self.name = Field(texts.ASK_NAME, "Your name", "large")
        self.name.returnPressed.connect(self._create)
        self.complaint = Complaint()
        fill(
            self.content,
            STRETCH,
            Picture(self.theme, "player", 6.5),
            Label(texts.ASK_NAME, "result", centred=True),
            self.name,
            self.complaint,
            Button("Continue", self._create, "primary", "large"),
            Label("Your scores stay on this computer.", "small", centred=True),
            (STRETCH, 2),
        )

    def enter(self) -> None:
        self.name.clear()
        self.complaint.clear()
        self.name.setFocus()

    def _create(self) -> None:
        self._choose(self.controller.players.create)

    def _choose(self, how: Callable[[str], None]) -> None:
        def action() -> None:
            try:
                how(self.name.text())
            except NameTaken as error:
                load = partial(self._choose, self.controller.players.load)
                self.complaint.complain(self.name, error, ("Load That Player", load))
            except BadName as error:
                self.complaint.complain(self.name, error)
            else:
                self.go.emit(self.subject or Place.SETUP)

        self.attempt(action)
