"""The two boards, to search, sort and filter."""

from rps_gui.game.ranking import FEW_ROUNDS
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.players.boards import LadderBoard, WinRateBoard
from rps_gui.ui.players.player_actions import PlayerActions
from rps_gui.ui.players.score_table import ScoreTable
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import CheckBox, Choice, DropDown, one_of
from rps_gui.ui.widgets.empty_state import EmptyState
from rps_gui.ui.widgets.fields import Field
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import fill, panel, row


class HighScoresPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HIGH_SCORES.label, "wide")
        self.by_win_rate = Choice(self.theme, _("Win rate"))
        self.by_stars = Choice(self.theme, Action.LADDER.label)
        self.search = Field(_("Find a player"), _("Find a player"))
        self.opponent = DropDown(_("Opponent"))
        self.opponent.addItem(_("All opponents"), "")
        for key, profile in self.controller.catalogue.items():
            if profile.scored:
                self.opponent.addItem(translate(profile.name), key)
        enough = _("{number} rounds or more", number=FEW_ROUNDS)
        self.regulars = CheckBox(self.theme, enough, lambda _on: self._filter())
        self._filters = panel(row((self.search, 1), self.opponent, self.regulars))
        self.table = ScoreTable(self.theme)
        self.empty = EmptyState(self.theme, "trophy", Button("", self._play, "primary"))
        self._count = Label("", "small", wrap=False)
        self.stats = Button(Action.STATS.label, self._open_stats)
        self.actions_row = PlayerActions(self.controller, self.table, self._count, self.stats)
        boards = row((self.by_win_rate, 1), (self.by_stars, 1), gap=0.6)
        lists = (self.table, 1), (self.empty, 1)
        fill(self.content, boards, self._filters, *lists, self.actions_row)

        remembered = self.opponent.findData(self.controller.preferences.values.scores_opponent)
        self.opponent.setCurrentIndex(max(0, remembered))
        self.opponent.currentIndexChanged.connect(self._on_opponent)
        one_of(self, (self.by_win_rate, self.by_stars), self.reload)
        self.search.textChanged.connect(self._filter)
        self.search.arrow.connect(lambda _step: self.table.setFocus())
        self.table.selected.connect(self._on_selection)
        self.table.arranged.connect(self._on_rows)
        self.table.doubleClicked.connect(self._open_stats)

    def enter(self) -> None:
        self.search.clear()
        self.actions_row.stop_renaming()
        self.search.setFocus()

    def confirm(self) -> None:
        if self.actions_row.field.hasFocus():
            self.actions_row.save.click()
        else:
            self._open_stats()

    def step_back(self) -> None:
        if not self.actions_row.stop_renaming():
            super().step_back()

    def _on_opponent(self) -> None:
        self.controller.preferences.change(scores_opponent=self.opponent.currentData())
        self.reload()

    def load(self) -> None:
        players, is_ladder = self.controller.players, self.by_stars.isChecked()
        for widget in (self.opponent, self.regulars):
            widget.setHidden(is_ladder)
        if is_ladder:
            self.table.show_board(LadderBoard(players.ladder_board(), players.name))
        else:
            ranking = players.ranking(self.opponent.currentData() or None)
            self.table.show_board(WinRateBoard(ranking, players.name))
        self.settle_focus(self.empty.button if self._filters.isHidden() else self.search)

    def _filter(self) -> None:
        self.table.filter(self.search.text(), self.regulars.isChecked())

    def _on_rows(self) -> None:
        board, is_ladder = self.table.board, self.by_stars.isChecked()
        shown, one_opponent = board.rowCount(), self.opponent.currentData() and not is_ladder
        self._filters.setVisible(bool(board.names or one_opponent))
        self.table.setVisible(shown > 0)
        self.actions_row.setVisible(shown > 0)
        self._count.setText(plural("{count} player", "{count} players", shown))
        self._on_selection()
        self.empty.button.setText(_("Climb the Ladder") if is_ladder else Action.NEW_GAME.label)
        if shown:
            self.empty.hide()
        elif board.names:
            hint = _("Try another search or filter.")
            self.empty.say(_("Nobody matches"), hint, with_button=False)
        elif is_ladder:
            self.empty.say(_("No stars yet"), _("Be the first."))
        elif one_opponent:
            headline = _("Nobody has played {name} yet", name=self.opponent.currentText())
            self.empty.say(headline, _("Be the first."))
        else:
            self.empty.say(_("No scores yet"), _("Play a first game, and the top spot is yours."))

    def _on_selection(self) -> None:
        self.actions_row.select(self.table.selected_player)
        self.stats.setEnabled(self.table.selected_player is not None)

    def _open_stats(self) -> None:
        if player := self.table.selected_player:
            self.go_about.emit(Place.STATS, player)

    def _play(self) -> None:
        self.go.emit(Place.LADDER if self.by_stars.isChecked() else Place.NEW_GAME)
