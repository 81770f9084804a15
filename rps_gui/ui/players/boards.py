"""The two boards as Qt models. They sort and filter in Python, as a proxy model is slow."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from rps_gui.game import ladder
from rps_gui.game.names import search_key
from rps_gui.game.player import Player
from rps_gui.game.ranking import Ranking, has_few_rounds, medallists
from rps_gui.ui.language import _, number, percent, sort_key

Index = QModelIndex | QPersistentModelIndex
RANK, NAME, MERIT = range(3)  # the first columns; the merit is what the rank goes by

_ROOT = QModelIndex()
_MEDALS = ("gold", "silver", "bronze")


class Row(NamedTuple):
    player: Player
    cells: tuple[str, ...]
    share: float  # of the best merit that there can be
    medal: str  # a colour, or empty
    marks: list[str]


class Board(QAbstractTableModel):
    """A subclass knows one ranking. A place is a position in that, from 0."""

    def __init__(self, headings: Sequence[str], names: list[str], current: str) -> None:
        super().__init__()
        self.headings, self.names, self.current_player = headings, names, current
        self.column, self.order = RANK, Qt.SortOrder.AscendingOrder
        self._places = list(range(len(names)))  # for each row on show
        self._rows: dict[int, Row] = {}  # by place; each is asked for by all its cells

    def row_at(self, place: int) -> Row:
        raise NotImplementedError

    def counts(self, column: int) -> list[int]:
        """A column after the merit, for all places."""
        raise NotImplementedError

    def is_regular(self, place: int) -> bool:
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
        places, falling = list(range(len(self.names))), order is Qt.SortOrder.DescendingOrder
        if wanted := search_key(search):
            places = [place for place, key in enumerate(self._search_keys) if wanted in key]
        if regulars_only:
            places = list(filter(self.is_regular, places))
        if column > MERIT or column == NAME:
            values = self._sort_keys if column == NAME else self.counts(column)
            places.sort(key=values.__getitem__, reverse=falling)
        elif falling == (column == RANK):  # a rising rank is a falling merit
            places.reverse()
        self.beginResetModel()
        self._places, self.column, self.order = places, column, order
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
    def __init__(self, ranking: Ranking, current: str) -> None:
        # Translators: the headings of narrow columns. Keep them short.
        headings = _("Rank"), _("Name"), _("Win rate"), _("Wins"), _("Ties"), _("Losses")
        super().__init__(headings, [entry[0] for entry in ranking.entries], current)
        self._ranking = ranking
        self._medals = dict(zip(medallists(ranking), _MEDALS, strict=False))

    def row_at(self, place: int) -> Row:
        standing = self._ranking[place]
        score = standing.score
        cells = (number(standing.rank), standing.name, percent(score.win_rate), *map(number, score))
        marks = [] if self.is_regular(place) else [_("few rounds")]
        return Row(standing.player, cells, score.win_rate, self._medals.get(place, ""), marks)

    def counts(self, column: int) -> list[int]:
        return list(map(itemgetter(column - MERIT), self._ranking.entries))

    def is_regular(self, place: int) -> bool:
        return not has_few_rounds(self._ranking.entries[place])


class LadderBoard(Board):
    def __init__(self, climbers: list[ladder.Climber], current: str) -> None:
        # Translators: the headings of narrow columns. "Beaten" counts opponents.
        headings = _("Rank"), _("Name"), _("Stars"), _("Beaten"), _("Rounds")
        super().__init__(headings, [climber.player.name for climber in climbers], current)
        self._climbers = climbers

    def row_at(self, place: int) -> Row:
        rank, player, stars, beaten, rounds = self._climbers[place]
        cells = number(rank), player.name, number(stars), number(beaten), number(rounds)
        medal = _MEDALS[place] if place < len(_MEDALS) else ""
        return Row(player, cells, stars / ladder.MOST_STARS, medal, [])

    def counts(self, column: int) -> list[int]:
        return list(map(itemgetter(column), self._climbers))
