"""Asks a new player's name."""

from functools import partial

from rps_gui.game import texts
from rps_gui.game.names import BadName, NameTaken
from rps_gui.ui.page import Context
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
        self.controller.players.create(self.name.text(), self._refused)

    def _refused(self, error: BadName) -> None:
        load = partial(self.controller.players.load, self.name.text(), self._refused)
        offer = ("Load That Player", load) if isinstance(error, NameTaken) else None
        self.complaint.complain(self.name, str(error), offer)
