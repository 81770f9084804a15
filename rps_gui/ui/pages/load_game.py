"""The saved players, in a list that filters as you type."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, QStringListModel, Qt
from PySide6.QtWidgets import QListView

from rps_gui.game import texts
from rps_gui.game.names import BadName, NameUnknown, name_key
from rps_gui.game.ranking import Standing
from rps_gui.ui.page import Context, Place
from rps_gui.ui.player_list_page import PlayerListPage
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.empty_state import EmptyState
from rps_gui.ui.widgets.basic.fields import Complaint, Field
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import fill
from rps_gui.ui.widgets.players.player_actions import PlayerActions


class _NameList(QListView):
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # it takes what room there is, and asks for none


class LoadGamePage(PlayerListPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, texts.LOAD_GAME)
        self._everybody: list[tuple[str, str]] = []  # names with their keys
        self._question = Label(texts.ASK_NAME, "section")
        self.search = Field(texts.ASK_NAME, "Type to find your name")
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._load)
        self.search.arrow.connect(self._move_selection)
        self.complaint = Complaint()

        self.names = QStringListModel(self)
        self.list = _NameList(uniformItemSizes=True)
        self.list.setAccessibleName("Saved players")
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setModel(self.names)
        self.list.activated.connect(self._load)
        self.list.selectionModel().currentChanged.connect(self._on_selection)

        self.load = Button("Load", self._load, "primary")
        self.actions_row = PlayerActions(self.controller, self.list, self.load)
        start = self.link(texts.NEW_GAME, Place.NEW_GAME, "primary")
        self.empty = EmptyState(self.theme, "player", start)
        top = self._question, self.search, self.complaint
        fill(self.content, *top, (self.list, 1), (self.empty, 1), self.actions_row)

    def enter(self) -> None:
        self.complaint.clear()
        super().enter()

    def reload(self) -> None:
        self.fetch(self._show_names)

    @property
    def _selected(self) -> str:
        return self.list.currentIndex().data() or ""

    def _show_names(self) -> None:
        entries, _unfinished = self.controller.players.listed()
        self._entries = {entry[0]: entry for entry in entries}
        self._everybody = names = [entry[:2] for entry in entries]
        for widget in (self._question, self.search, self.actions_row):
            widget.setVisible(bool(names))
        self._filter()
        self.settle_focus(self.search if names else self.empty.button)

    def _filter(self) -> None:
        wanted = name_key(self.search.text())
        exact = [name for name, key in self._everybody if key == wanted]
        found = exact + [name for name, key in self._everybody if wanted in key and key != wanted]
        self.names.setStringList(found)
        self.list.setCurrentIndex(self.names.index(0))
        self._on_selection()
        self.list.setVisible(bool(found))
        if found:
            self.empty.hide()
        elif self._everybody:
            self.empty.say("Nobody by that name", "Try fewer letters.", with_button=False)
        else:
            self.empty.say("No saved players yet", "Start a game, and it will be waiting here.")

    def _move_selection(self, step: int) -> None:
        index = self.names.index(self.list.currentIndex().row() + step)
        if index.isValid():
            self.list.setCurrentIndex(index)
            announce(self.search, self._selected)

    def _on_selection(self) -> None:
        self.actions_row.select(
            Standing(0, *self._entries[self._selected]).player if self._selected else None
        )

    def _load(self) -> None:
        self._choose(self.controller.players.load, self._selected or self.search.text())

    def _choose(self, how: Callable[[str], None], name: str) -> None:
        def action() -> None:
            try:
                how(name)
            except NameUnknown as error:
                create = partial(self._choose, self.controller.players.create, name)
                self.complaint.complain(self.search, error, ("Create This Player", create))
            except BadName as error:
                self.complaint.complain(self.search, error)
            else:
                self.go.emit(Place.SETUP)

        self.attempt(action)
