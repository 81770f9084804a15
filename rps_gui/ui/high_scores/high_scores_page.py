"""The boards, to search, sort and filter."""

from rps_gui.game.ranking import FEW_ROUNDS
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.players.boards import BOARDS, Board
from rps_gui.ui.players.score_table import ScoreTable
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import CheckBox, Choice, DropDown, one_of
from rps_gui.ui.widgets.empty_state import EmptyState
from rps_gui.ui.widgets.fields import Field
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, fill, keep_room_when_hidden, panel, row


class HighScoresPage(TitledPage):
    """Shows one of the BOARDS at a time, and opens on that of the mode last played."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HIGH_SCORES.label, "wide")
        self._wanted: type[Board] | None = None  # This is None until `load` has chosen one.
        self.choices = {board: Choice(self.theme, translate(board.title)) for board in BOARDS}
        self.search = Field(_("Find a player"), _("Find a player"))
        self.opponent = self._opponent_list()
        enough = _("{number} rounds or more", number=FEW_ROUNDS)
        self.regulars = CheckBox(self.theme, enough, lambda _on: self._filter())
        self._filters = panel(row((self.search, 1), self.opponent, self.regulars))
        self.table = ScoreTable(self.theme)
        self.empty = EmptyState(self.theme, "trophy", Button(_("Play"), self._play, "primary"))
        self._count = Label("", "small", wrap=False)
        self._stats = Button(Action.STATS.label, self._open_stats)
        self._foot = panel(row(self._count, STRETCH, self._stats))
        boards = row(*((choice, 1) for choice in self.choices.values()), gap=0.6)
        fill(self.content, boards, self._filters, (self.table, 1), (self.empty, 1), self._foot)

        keep_room_when_hidden(self.subtitle)
        one_of(self, self.choices.values(), self._on_choice)
        self.search.textChanged.connect(self._filter)
        self.search.arrow.connect(lambda _step: self._step_into_table())
        self.table.selected.connect(self._on_selection)
        self.table.arranged.connect(self._on_rows)
        self.table.doubleClicked.connect(self._open_stats)

    def enter(self) -> None:
        self.search.clear()
        self.search.setFocus()
        if not self.returning:
            self._wanted = None

    def load(self) -> None:
        if self._wanted is None:
            self._wanted = self._board_last_played()
            self.choices[self._wanted].setChecked(True)
        board = self._wanted()
        board.load(self.controller)
        board.current_player = self.controller.players.name
        self.subtitle.say(translate(board.note) if board.note else "")
        self.opponent.setVisible(board.has_filters)
        self.regulars.setVisible(board.has_filters)
        self.table.show_board(board)
        self.settle_focus(self.empty.button if self._filters.isHidden() else self.search)

    def confirm(self) -> None:
        self._open_stats()

    def _board_last_played(self) -> type[Board]:
        if self.controller.players.current:
            mode = self.controller.matches.last_mode()
            for board in BOARDS:
                if mode in board.modes:
                    return board
        return BOARDS[0]

    def _opponent_list(self) -> DropDown:
        opponents = DropDown(_("Opponent"))
        opponents.addItem(_("All opponents"), "")
        for key, profile in self.controller.catalogue.items():
            if profile.scored:
                opponents.addItem(translate(profile.name), key)
        remembered = opponents.findData(self.controller.preferences.values.scores_opponent)
        opponents.setCurrentIndex(max(0, remembered))
        opponents.currentIndexChanged.connect(self._on_opponent)
        return opponents

    def _on_choice(self) -> None:
        chosen = next(board for board, choice in self.choices.items() if choice.isChecked())
        if chosen is not self._wanted:
            self._wanted = chosen
            self.reload()

    def _on_opponent(self) -> None:
        self.controller.preferences.change(scores_opponent=self.opponent.currentData())
        self.reload()

    def _step_into_table(self) -> None:
        self.table.setFocus()
        if self.table.selected_player is None:
            self.table.selectRow(0)

    def _filter(self) -> None:
        self.table.filter(self.search.text(), self.regulars.isChecked())

    def _on_rows(self) -> None:
        board = self.table.board
        shown = board.rowCount()
        has_one_opponent = board.has_filters and self.opponent.currentIndex() > 0
        self._filters.setVisible(bool(board.names) or has_one_opponent)
        self.table.setVisible(shown > 0)
        self._foot.setVisible(shown > 0)
        self._count.setText(plural("{count} player", "{count} players", shown))
        self._on_selection()
        if shown:
            self.empty.hide()
        elif board.names:
            self.empty.say(_("Nobody found"), _("Try another search."), with_button=False)
        elif has_one_opponent:
            headline = _("No scores against {name} yet", name=self.opponent.currentText())
            self.empty.say(headline, _("Be the first."))
        else:
            self.empty.say(_("No scores yet"), _("Be the first."))

    def _on_selection(self) -> None:
        self._stats.setEnabled(self.table.selected_player is not None)

    def _open_stats(self) -> None:
        if player := self.table.selected_player:
            self.go_about.emit(Place.STATS, player)

    def _play(self) -> None:
        self.go.emit(self.table.board.place)
