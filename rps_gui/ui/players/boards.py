"""The boards of the high scores, as Qt models. To add one, subclass CountsBoard and list it."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from rps_gui.controller import Controller
from rps_gui.game.matches.match import Mode
from rps_gui.game.players.names import search_key
from rps_gui.game.players.player import Player
from rps_gui.game.ranking import Ranking, has_few_rounds
from rps_gui.game.words.message import Message, message
from rps_gui.ui.language import _, number, percent, sort_key, translate
from rps_gui.ui.page import Place

Index = QModelIndex | QPersistentModelIndex

# These are the first columns of every board. The merit is what the rank goes by.
RANK = 0
NAME = 1
MERIT = 2

_ROOT = QModelIndex()
_MEDALS = {0: "gold", 1: "silver", 2: "bronze"}


class Row(NamedTuple):
    """One player on a board, ready to be drawn."""

    player: Player
    cells: tuple[str, ...]
    share: float  # This says how full the bar beside the merit is.
    medal: str  # This is the name of a colour, or empty.
    marks: list[str]


class Board(QAbstractTableModel):
    """A ranking that can be searched and sorted. A place is a position in the ranking, from 0.

    It sorts and filters in Python, because Qt's proxy model is slow with many players.
    """

    title: Message
    columns: Sequence[Message]  # These are the headings from the merit on.
    modes: Sequence[Mode]  # High Scores opens on this board after a match of these modes.
    place: Place  # This is where a player goes to get onto the board.
    note: Message | None = None  # This says what the board counts, if its title does not.
    has_filters = False  # This says whether the page offers to filter by opponent and by rounds.

    def __init__(self) -> None:
        super().__init__()
        # Translators: the headings of narrow columns. Keep them short.
        self.headings = [_("Rank"), _("Name"), *map(translate, self.columns)]
        self.names: list[str] = []
        self.current_player = ""
        self.column = RANK
        self.order = Qt.SortOrder.AscendingOrder
        self._places: list[int] = []  # There is one for each row on show.
        self._rows: dict[int, Row] = {}  # Each cell asks for its row, so rows are kept by place.

    def load(self, controller: Controller) -> None:
        """Read the ranking from the save, and set `names`. A board is loaded only once."""
        raise NotImplementedError

    def row_at(self, place: int) -> Row:
        raise NotImplementedError

    def counts(self, column: int) -> list[int]:
        """The numbers in a column after the merit, for all places."""
        raise NotImplementedError

    def is_regular(self, place: int) -> bool:
        """Whether the player has played enough for the merit to mean something."""
        return True

    def row(self, index: int) -> Row:
        place = self._places[index]
        if place not in self._rows:
            self._rows[place] = self.row_at(place)
        row = self._rows[place]
        # Translators: marks the current player in a list.
        return row._replace(marks=[_("you"), *row.marks]) if self.is_current(row) else row

    def is_current(self, row: Row) -> bool:
        return row.player.name == self.current_player

    def arrange(self, search: str, regulars_only: bool, column: int, order: Qt.SortOrder) -> None:
        places = list(range(len(self.names)))
        if wanted := search_key(search):
            places = [place for place, key in enumerate(self._search_keys) if wanted in key]
        if regulars_only:
            places = list(filter(self.is_regular, places))
        descending = order is Qt.SortOrder.DescendingOrder
        if column == RANK:
            places.sort(reverse=descending)
        elif column == MERIT:
            places.sort(reverse=not descending)  # The first place has the highest merit.
        elif column == NAME:
            # The language's order is slow to find, unless the names are nearly in it already.
            places.sort(key=self._search_keys.__getitem__)
            places.sort(key=self._sort_keys.__getitem__, reverse=descending)
        else:
            places.sort(key=self.counts(column).__getitem__, reverse=descending)
        self.beginResetModel()
        self._places = places
        self.column = column
        self.order = order
        self.endResetModel()

    @cached_property
    def _search_keys(self) -> list[str]:
        return list(map(search_key, self.names))

    @cached_property
    def _sort_keys(self) -> list[Any]:
        return list(map(sort_key, self.names))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._places)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.row(index.row()).cells[index.column()]
        if role == Qt.ItemDataRole.AccessibleTextRole and index.column() == NAME:
            row = self.row(index.row())
            return ", ".join([row.player.name, *row.marks])
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self.headings[section] if wanted else None


class WinRateBoard(Board):
    """The classic high scores. They have no medals, because one lucky round can top them."""

    title = message("Win rate")
    columns = (title, message("Wins"), message("Ties"), message("Losses"))
    modes = (Mode.COMPUTER,)
    place = Place.NEW_GAME
    note = message("Only classic matches against the computer count on this board.")
    has_filters = True

    _ranking: Ranking

    def load(self, controller: Controller) -> None:
        opponent = controller.preferences.values.scores_opponent
        is_known = opponent in controller.catalogue
        self._ranking = controller.players.ranking(opponent if is_known else None)
        self.names = [entry[0] for entry in self._ranking.entries]

    def row_at(self, place: int) -> Row:
        standing = self._ranking[place]
        score = standing.score
        cells = (number(standing.rank), standing.name, percent(score.win_rate), *map(number, score))
        marks = [] if self.is_regular(place) else [_("few rounds")]
        return Row(standing.player, cells, score.win_rate, "", marks)

    def counts(self, column: int) -> list[int]:
        # An entry begins with the name, the wins, the ties and the losses.
        return list(map(itemgetter(column - MERIT), self._ranking.entries))

    def is_regular(self, place: int) -> bool:
        return not has_few_rounds(self._ranking.entries[place])


Line = tuple[Player, Sequence[int]]  # This is a player, and a number for each of the columns.


class CountsBoard(Board):
    """A board of whole numbers, with medals for the first three. A subclass implements `read`."""

    _lines: list[Line]

    def read(self, controller: Controller) -> list[Line]:
        """Everybody on the board, the best first."""
        raise NotImplementedError

    def load(self, controller: Controller) -> None:
        self._lines = self.read(controller)
        self.names = [player.name for player, _counts in self._lines]

    def row_at(self, place: int) -> Row:
        player, counts = self._lines[place]
        _leader, best_counts = self._lines[0]
        cells = (number(place + 1), player.name, *map(number, counts))
        share = counts[0] / max(1, best_counts[0])
        return Row(player, cells, share, _MEDALS.get(place, ""), [])

    def counts(self, column: int) -> list[int]:
        return [counts[column - MERIT] for _player, counts in self._lines]


class LadderBoard(CountsBoard):
    """The most stars come first, and among equals the fewest rounds."""

    title = message("Ladder")
    # Translators: the headings of narrow columns. "Beaten" counts opponents.
    columns = (message("Stars"), message("Beaten"), message("Rounds"))
    modes = (Mode.LADDER,)
    place = Place.LADDER

    def read(self, controller: Controller) -> list[Line]:
        climbers = controller.players.ladder_board()
        return [(each.player, (each.stars, each.beaten, each.rounds)) for each in climbers]


class StrangersBoard(CountsBoard):
    """The most hearts against today's stranger come first, and among equals the best run."""

    title = message("Strangers")
    # Translators: narrow columns: hearts left today, most strangers named in a row, and in all.
    columns = (message("Hearts today"), message("Best run"), message("Named"))
    modes = (Mode.DAILY, Mode.STRANGER)
    place = Place.STRANGERS

    def read(self, controller: Controller) -> list[Line]:
        return list(controller.strangers.board())


class FriendsBoard(CountsBoard):
    """The most cups come first, and among equals the most matches won against people."""

    title = message("Friends")
    # Translators: the headings of narrow columns. "Won" and "Lost" count matches.
    columns = (message("Cups"), message("Won"), message("Lost"))
    modes = (Mode.TWO_PLAYERS, Mode.CUP)
    place = Place.FRIENDS

    def read(self, controller: Controller) -> list[Line]:
        records = controller.cups.board()
        return [(it.player, (it.cups_won, it.matches.wins, it.matches.losses)) for it in records]


BOARDS: tuple[type[Board], ...] = (WinRateBoard, LadderBoard, StrangersBoard, FriendsBoard)
