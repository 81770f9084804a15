"""The ranking, to search, sort and filter."""

from rps_gui.game import texts
from rps_gui.game.ranking import FEW_ROUNDS
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.page import Context, Place
from rps_gui.ui.player_list_page import PlayerListPage
from rps_gui.ui.widgets.basic.choices import CheckBox, DropDown
from rps_gui.ui.widgets.basic.empty_state import EmptyState
from rps_gui.ui.widgets.basic.fields import Field
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import fill, panel, row
from rps_gui.ui.widgets.players.player_actions import PlayerActions
from rps_gui.ui.widgets.players.score_table import ScoreTable


class HighScoresPage(PlayerListPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HIGH_SCORES.label, "wide")
        self.search = Field("Find a player", "Find a player")
        self.opponent = DropDown("Opponent")
        self.opponent.addItem("All opponents", "")
        for key, profile in self.controller.catalogue.items():
            if profile.scored:
                self.opponent.addItem(str(profile.name), key)
        self.regulars = CheckBox(
            self.theme, f"{FEW_ROUNDS} rounds or more", lambda _: self._filter()
        )
        self._filters = panel(row((self.search, 1), self.opponent, self.regulars))
        self.table = ScoreTable(self.theme)
        start = self.link(texts.NEW_GAME, Place.NEW_GAME, "primary")
        self.empty = EmptyState(self.theme, "trophy", start)
        self._count = Label("", "small", wrap=False)
        self.actions_row = PlayerActions(self.controller, self.table, self._count)
        fill(self.content, self._filters, (self.table, 1), (self.empty, 1), self.actions_row)

        remembered = self.opponent.findData(self.controller.preferences.values.scores_opponent)
        self.opponent.setCurrentIndex(max(0, remembered))
        self.opponent.currentIndexChanged.connect(self._on_opponent)
        self.search.textChanged.connect(self._filter)
        self.search.arrow.connect(lambda _step: self.table.setFocus())
        self.table.selectionModel().selectionChanged.connect(self._on_selection)
        self.table.scores.modelReset.connect(self._on_rows)

    def reload(self) -> None:
        self.fetch(self._show_ranking)

    def _on_opponent(self) -> None:
        self.controller.preferences.change(scores_opponent=self.opponent.currentData())
        self.reload()

    def _show_ranking(self) -> None:
        ranking = self.controller.players.ranking(self.opponent.currentData() or None)
        self.table.show_ranking(ranking, self.controller.players.name)
        self.settle_focus(self.empty.button if self._filters.isHidden() else self.search)

    def _filter(self) -> None:
        self.table.scores.filter(self.search.text(), self.regulars.isChecked())

    def _on_rows(self) -> None:
        scores, one_opponent = self.table.scores, bool(self.opponent.currentData())
        shown = scores.rowCount()
        self._filters.setVisible(bool(scores.ranking) or one_opponent)
        self.table.setVisible(shown > 0)
        self.actions_row.setVisible(shown > 0)
        self._count.setText(texts.count(shown, "player"))
        self._on_selection()
        if shown:
            self.empty.hide()
        elif scores.ranking:
            self.empty.say("Nobody matches", "Try another search or filter.", with_button=False)
        elif one_opponent:
            self.empty.say(f"Nobody has played {self.opponent.currentText()} yet", "Be the first.")
        else:
            self.empty.say("No scores yet", "Play a first game, and the top spot is yours.")

    def _on_selection(self) -> None:
        self.actions_row.select(self.table.selected_player)
