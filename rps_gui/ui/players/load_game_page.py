"""The saved players, in a list that filters as you type."""

from collections.abc import Callable
from functools import partial

from rps_gui.game.players.names import BadName, NameUnknown
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.players.player_actions import PlayerActions
from rps_gui.ui.players.player_list import PlayerList
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.empty_state import EmptyState
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import fill


class LoadGamePage(TitledPage):
    """Leads on to the Place that is its subject, or else to the setup page."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.LOAD_GAME.label)
        self._question = Label(_("What is your name?"), "section")
        self.search = Field(self._question.text(), _("Type to find your name"))
        self.search.textChanged.connect(self._filter)
        self.search.arrow.connect(self._move_selection)
        self.complaint = Complaint()

        self.list = PlayerList(self.theme)
        self.list.doubleClicked.connect(self._load_selected)
        self.list.selectionModel().currentChanged.connect(self._on_selection)

        load = Button(_("Load"), self._load_selected, "primary")
        self.actions_row = PlayerActions(self.controller, self.list, load)
        start = self.link(Action.NEW_GAME.label, Place.NEW_GAME, "primary")
        self.empty = EmptyState(self.theme, "player", start)
        top = self._question, self.search, self.complaint
        fill(self.content, *top, (self.list, 1), (self.empty, 1), self.actions_row)

    def enter(self) -> None:
        self.search.clear()
        self.actions_row.stop_renaming()
        self.search.setFocus()
        self.complaint.clear()

    def confirm(self) -> None:
        if self.actions_row.field.hasFocus():
            self.actions_row.save.click()
        else:
            self._load_selected()

    def step_back(self) -> None:
        if not self.actions_row.stop_renaming():
            super().step_back()

    def load(self) -> None:
        self.list.show_players(*self.controller.players.listed())
        self.list.show_stars(self.controller.players.stars())
        for widget in (self._question, self.search, self.actions_row):
            widget.setVisible(self.list.has_players)
        self._filter()
        self.settle_focus(self.search if self.list.has_players else self.empty.button)

    def _filter(self) -> None:
        self.list.filter(self.search.text())
        self._on_selection()
        self.list.setVisible(self.list.selected is not None)
        if self.list.selected:
            self.empty.hide()
        elif self.list.has_players:
            self.empty.say(_("Nobody by that name"), _("Try fewer letters."), with_button=False)
        else:
            hint = _("Start a game, and it will be waiting here.")
            self.empty.say(_("No saved players yet"), hint)

    def _move_selection(self, step: int) -> None:
        index = self.list.names.index(self.list.currentIndex().row() + step)
        if index.isValid():
            self.list.setCurrentIndex(index)
            announce(self.search, f"{index.data()}\n{self.list.describe(index.data())}")

    def _on_selection(self) -> None:
        player = self.list.selected
        self.actions_row.select(player)
        self.list.setAccessibleDescription(self.list.describe(player.name) if player else "")

    def _load_selected(self) -> None:
        player = self.list.selected
        self._choose(self.controller.players.load, player.name if player else self.search.text())

    def _choose(self, how: Callable[[str], None], name: str) -> None:
        def action() -> None:
            try:
                how(name)
            except NameUnknown as error:
                create = partial(self._choose, self.controller.players.create, name)
                self.complaint.complain(self.search, error, (_("Create This Player"), create))
            except BadName as error:
                self.complaint.complain(self.search, error)
            else:
                self.go.emit(self.subject or Place.SETUP)

        self.attempt(action)
