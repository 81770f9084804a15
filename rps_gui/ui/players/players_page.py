"""Who is playing? The one page on which players are chosen, made, renamed and deleted."""

from collections.abc import Callable
from functools import partial

from rps_gui.game.players.names import BadName, NameTaken, NameUnknown, name_key, search_key
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import message
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural
from rps_gui.ui.look import backdrops
from rps_gui.ui.page import Context, PageId, TitledPage, Visit
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import Choice, one_of
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.labels import Label, NameLabel, announce, restyle
from rps_gui.ui.widgets.layouts import STRETCH, card, fill, panel, row, spaced
from rps_gui.ui.widgets.table import MOST_ROWS, Row, Table


class PlayersPage(TitledPage):
    """One field makes a player, finds one, or renames one. The visit says where it leads on to.

    After Start a New Game, Enter makes the player whose name is typed. Otherwise it plays as the
    one who is chosen in the list.
    """

    backdrop = backdrops.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Who is playing?"))
        self._roster = self.controller.roster
        self._saved = self.controller.saved_players
        self._present: list[Player] = []
        self._deleted: list[Player] = []
        self._listed: list[Player] = []
        self._stars: dict[int, int] = {}  # The keys are the players' ids.
        self._renaming: Player | None = None

        self._welcome = Group(self.theme, 9, *words.SOME_FACES)
        self._question = NameLabel("", "heading", centred=False)
        self._name = Field(_("What is your name?"), _("Your name"))
        self._make = Button("", partial(self.attempt, self._create_or_rename))
        self._complaint = Complaint()
        self._note = Label("", "small")
        self._shelves = [Choice(_("Players")), Choice(_("Recently Deleted"))]
        self._shelf_row = panel(row(*((shelf, 1) for shelf in self._shelves)))
        self._table = Table(self.theme, _("Saved players"), _("Nobody here has this name."))

        rename = self._button(Action.RENAME.label, self._start_renaming)
        self._play = self._button(_("Play"), self._play_as)
        self._actions = panel(
            row(
                rename,
                self._button(_("Face"), partial(self._open, PageId.FACE)),
                self._button(_("Stats"), partial(self._open, PageId.STATS)),
                self._button(_("Delete"), self._roster.delete),
                (self._play, 1),
                gap=0.4,
            )
        )
        for_good = self._button(_("Delete For Good"), self._roster.delete_for_good)
        bring_back = self._button(_("Bring Back"), self._roster.bring_back, "primary")
        self._deleted_actions = panel(row(for_good, STRETCH, bring_back))

        asking = card(self._question, row((self._name, 1), self._make), self._complaint, self._note)
        fill(spaced(self.content, 0.5), (self._welcome, 2), asking, self._shelf_row)
        fill(self.content, (self._table, 100), self._actions, self._deleted_actions, STRETCH)

        one_of(self, self._shelves, self._list_players)
        Action.RENAME.bind(rename, rename.click)
        self._name.textChanged.connect(self._on_typing)
        self._name.arrow.connect(self._move_choice)
        self._table.selectionModel().currentRowChanged.connect(self._show_purpose)
        self._table.typed.connect(self._type_in_field)
        self._table.opened.connect(lambda _index: self._open_chosen())
        self._table.doubleClicked.connect(lambda _index: self._open_chosen())

    def enter(self) -> None:
        if not self.returning:
            self._shelves[0].setChecked(True)
            self._clear_field()

    def load(self) -> None:
        chosen = self._chosen if self.returning else None
        self._roster.refresh()
        self._present = self._saved.listed()
        self._deleted = self._saved.listed(deleted=True)
        climbers = self.controller.results.ladder()
        self._stars = {player.id: progress.all_stars for player, progress in climbers.items()}
        is_empty = not (self._present or self._deleted)
        self._welcome.setVisible(is_empty)
        self._note.say(_note_for(len(self._present) + len(self._deleted)))
        self._shelf_row.setVisible(bool(self._deleted))
        if not self._deleted:
            self._shelves[0].setChecked(True)
        self._list_players(chosen)
        if is_empty:  # With a name suggested, Enter alone is enough to go on.
            self._name.setText(next(words.spare_names()))
            self._name.selectAll()
        elif chosen and not self._chosen:  # They have left this list, so the search is over.
            self._clear_field(chosen)
        if self.returning and self._chosen:
            self.settle_focus(self._table)
        else:
            (self._name if self.visit.action or not self._chosen else self._table).setFocus()

    def confirm(self) -> None:
        takes_the_chosen = self._chosen and not self._name.text()
        if self._complaint.offers:
            self._complaint.offers[0].click()
        elif self._renaming or (self._is_for_a_new_player and not takes_the_chosen):
            self._make.click()
        else:
            self.attempt(self._load_typed)

    def step_back(self) -> None:
        if self._renaming:
            self._clear_field(self._renaming)
        else:
            super().step_back()

    @property
    def _chosen(self) -> Player | None:
        return self._listed[self._table.current] if self._table.current >= 0 else None

    @property
    def _is_for_a_new_player(self) -> bool:
        return self.visit.action is Action.NEW_GAME or not self._present

    def _button(self, label: str, action: Callable[[Player], object], role: str = "") -> Button:
        """A button that does something to the chosen player."""

        def act() -> None:
            if player := self._chosen:
                self.attempt(partial(action, player))

        return Button(label, act, role)

    def _show_purpose(self) -> None:
        """Say what the field is for, and which buttons make sense just now."""
        if self._renaming:
            self._question.setText(_("What is {name}'s new name?", name=self._renaming.name))
            self._make.setText(_("Save Name"))
        else:
            self._question.setText(_("What is your name?"))
            self._make.setText(_("New Player"))
        self._name.setAccessibleName(self._question.text())
        makes = self._renaming or self._is_for_a_new_player or not self._listed
        restyle(self._make, "role", "primary" if makes else "")
        restyle(self._play, "role", "" if makes else "primary")
        for actions in (self._actions, self._deleted_actions):
            actions.setEnabled(self._chosen is not None)

    def _type_in_field(self, text: str) -> None:
        self._name.setFocus()
        self._name.insert(text)

    def _on_typing(self) -> None:
        if not self._renaming:
            self._list_players()

    def _list_players(self, chosen: Player | None = None) -> None:
        """Those whose names hold what is typed. A name that is typed in full comes first."""
        shows_deleted = self._shelves[1].isChecked()
        everybody = self._deleted if shows_deleted else self._present
        found = everybody
        if wanted := search_key(self._name.text()):
            exact = name_key(self._name.text())
            found = [player for player in everybody if wanted in search_key(player.name)]
            found.sort(key=lambda it: len(it.name) != len(exact) or name_key(it.name) != exact)
        self._listed = found[:MOST_ROWS]
        self._table.show_rows([self._row_for(player) for player in self._listed])
        ids = [player.id for player in self._listed]
        # Nobody takes the place of a chosen player who has gone, or a second click would hit them.
        if chosen is None:
            self._table.selectRow(0)
        elif chosen.id in ids:
            self._table.selectRow(ids.index(chosen.id))
        self._table.setVisible(bool(everybody))
        self._actions.setVisible(bool(everybody) and not shows_deleted)
        self._deleted_actions.setVisible(shows_deleted)
        self._show_purpose()

    def _row_for(self, player: Player) -> Row:
        stars = self._stars.get(player.id, 0)
        wins = player.score.wins
        facts = [
            plural("{count} star", "{count} stars", stars) if stars else "",
            plural("{count} win", "{count} wins", wins) if wins else "",
        ]
        cells = [player.name, " · ".join(filter(None, facts))]
        return Row(cells, player.face, is_bold=self._roster.is_current(player))

    def _move_choice(self, step: int) -> None:
        self._table.selectRow(self._table.current + step)
        if self._chosen:
            announce(self._name, self._chosen.name)

    def _open_chosen(self) -> None:
        if player := self._chosen:
            action = self._roster.bring_back if player in self._deleted else self._play_as
            self.attempt(partial(action, player))

    def _load_typed(self) -> None:
        name = self._name.text()
        if player := self._saved.find(name):
            is_listed = self._chosen and self._shelves[0].isChecked()
            self._play_as(self._chosen if is_listed and self._chosen else player)
        elif deleted := self._saved.find_deleted(name):
            self._offer_back(deleted)
        elif self._chosen:
            self._open_chosen()
        elif name:
            create = Button(_("Create This Player"), partial(self.attempt, self._create))
            self._complaint.complain(self._name, NameUnknown(), create)

    def _create_or_rename(self) -> None:
        name = self._name.text()
        if self._renaming:
            self._rename(self._renaming, name)
        elif player := self._saved.find(name):
            load = Button(
                _("Load That Player"), partial(self.attempt, partial(self._play_as, player))
            )
            self._complaint.complain(self._name, NameTaken(), load)
        elif deleted := self._saved.find_deleted(name):
            self._offer_back(deleted)
        else:
            self._create()

    def _create(self) -> None:
        try:
            self._roster.create(self._name.text())
        except BadName as error:
            self._complaint.complain(self._name, error)
        else:
            self.go(Visit(self.visit.then))

    def _offer_back(self, player: Player) -> None:
        def bring_back() -> None:
            self._play_as(self._roster.bring_back(player))

        self._complaint.complain(
            self._name,
            BadName(message("{name} was deleted, but can come back.", name=player.name)),
            Button(_("Bring Back"), partial(self.attempt, bring_back)),
            Button(_("Create This Player"), partial(self.attempt, self._create)),
        )

    def _play_as(self, player: Player) -> None:
        self._roster.choose(player)
        self.go(Visit(self.visit.then))

    def _open(self, page: PageId, player: Player) -> None:
        self.go(Visit(page, player=player))

    def _start_renaming(self, player: Player) -> None:
        self._renaming = player
        self._show_purpose()
        self._name.setText(player.name)
        self._name.selectAll()
        self._name.setFocus()

    def _rename(self, player: Player, name: str) -> None:
        try:
            self._roster.rename(player, name)
        except BadName as error:
            self._complaint.complain(self._name, error)
        else:
            self._clear_field(player)

    def _clear_field(self, chosen: Player | None = None) -> None:
        """End a renaming or a search."""
        self._renaming = None
        self._complaint.clear()
        self._name.setText("")
        self._list_players(chosen)


def _note_for(players: int) -> str:
    if players == 0:
        return _("No saved players yet. Your scores stay on this computer.")
    return _("The list is long. Type a name to find anybody.") if players > MOST_ROWS else ""
