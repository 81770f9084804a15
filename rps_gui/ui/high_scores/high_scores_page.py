"""The high scores: one plain table for each mode."""

from rps_gui.game.players.names import search_key
from rps_gui.game.players.player import Player
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, number, percent, plural, translate
from rps_gui.ui.mode import Board, ModeView
from rps_gui.ui.page import Context, PageId, TitledPage, Visit
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import Choice, one_of
from rps_gui.ui.widgets.fields import Field
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, fill, row
from rps_gui.ui.widgets.picture import Picture
from rps_gui.ui.widgets.table import MOST_ROWS, Row, Table

_LONG_LIST = 20  # A board with more players than this gets a search.


class HighScoresPage(TitledPage):
    """Opens on the board of the mode that was played last. A row opens that player's stats."""

    is_detour = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HIGH_SCORES.label, "wide")
        self._board = Board((), ())
        self._listed: list[Player] = []
        choices = [Choice(translate(view.name)) for view in self.modes.values()]
        self._choices = one_of(self, choices, self._on_choice)
        self._search = Field(_("Find a player"), _("Find a player"))
        self._table = Table(
            self.theme, Action.HIGH_SCORES.label, _("Nobody here has this name."), main_column=1
        )
        self._table.setAccessibleDescription(_("Enter opens the stats."))
        self._count = Label("", "small")
        self._empty = card(
            STRETCH,
            Picture(self.theme, "trophy", 5),
            Label(_("Nobody has played this yet. Be the first!"), "title", centred=True),
            centred(Button(_("Play"), lambda: self.go(Visit(self._mode.home)), "primary")),
            STRETCH,
        )
        boards = row(*((choice, 1) for choice in choices), gap=0.6)
        fill(self.content, boards, self._search, (self._table, 1), self._count, (self._empty, 1))

        self._search.textChanged.connect(self._fill_table)
        self._search.arrow.connect(lambda _step: self._table.setFocus())
        self._table.opened.connect(self._open_stats)
        self._table.clicked.connect(lambda index: self._open_stats(index.row()))

    def load(self) -> None:
        if not self.returning:
            current = self.controller.roster.current
            last = self.controller.saved_matches.last_played(current) if current else None
            choice = self._choices.button(list(self.modes).index(last.setup.mode) if last else 0)
            choice.setChecked(True)
            choice.setFocus()
            self._search.clear()
        chosen = self._table.current
        self._read_board()
        if self.returning:  # The search and the chosen row stay as the player left them.
            self._table.selectRow(chosen)
            self.take_focus_back()

    @property
    def _mode(self) -> ModeView:
        return list(self.modes.values())[self._choices.checkedId()]

    def _on_choice(self) -> None:
        if self.loaded:
            self._search.clear()
            self.attempt(self._read_board)

    def _read_board(self) -> None:
        self._board = self._mode.board(self.controller)
        count = len(self._board.rows)
        self._search.setVisible(count > _LONG_LIST)
        self._count.say(plural("{count} player", "{count} players", count))
        self._count.setVisible(count > _LONG_LIST)
        self._table.setVisible(count > 0)
        self._empty.setHidden(count > 0)
        self._fill_table()

    def _fill_table(self) -> None:
        wanted = search_key(self._search.text())
        self._listed = []
        rows: list[Row] = []
        for rank, (player, figures) in enumerate(self._board.rows, start=1):
            if len(rows) < MOST_ROWS and wanted in search_key(player.name):
                cells = [percent(it) if isinstance(it, float) else number(it) for it in figures]
                is_current = self.controller.roster.is_current(player)
                rows.append(Row([number(rank), player.name, *cells], player.face, is_current))
                self._listed.append(player)
        # Translators: the headings of narrow columns. Keep them short.
        self._table.show_rows(rows, [_("Rank"), _("Name"), *self._board.headings])

    def _open_stats(self, index: int) -> None:
        self.go(Visit(PageId.STATS, player=self._listed[index]))
