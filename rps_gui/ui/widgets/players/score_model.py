"""The high scores as a Qt model. It sorts and filters in Python, as a proxy model is slow."""

from operator import itemgetter

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from rps_gui.game.names import name_key
from rps_gui.game.ranking import COLUMNS, Ranking, Standing, has_few_rounds

Index = QModelIndex | QPersistentModelIndex
RANK, NAME, WIN_RATE = range(3)

_ROOT = QModelIndex()
_SORTED_BY = {NAME: 1, 3: 2, 4: 3, 5: 4}  # from a column to its place in a ranking's Entry


class ScoreModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ranking = Ranking()
        self.current_player = ""
        self.column, self.order = RANK, Qt.SortOrder.AscendingOrder
        self._places: list[int] = []  # for each row, its place in the ranking
        self._search, self._hide_few = "", False

    def standing(self, row: int) -> Standing:
        return self.ranking[self._places[row]]

    def show_ranking(self, ranking: Ranking, current_player: str) -> None:
        self.ranking, self.current_player = ranking, current_player
        self._arrange()

    def filter(self, search: str, hide_few_rounds: bool) -> None:
        self._search, self._hide_few = name_key(search), hide_few_rounds
        self._arrange()

    def marks(self, standing: Standing) -> list[str]:
        marks = {
            "you": standing.name == self.current_player,
            "few rounds": has_few_rounds(standing[1:]),
        }
        return [mark for mark, applies in marks.items() if applies]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.column, self.order = column, order
        self._arrange()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._places)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        standing = self.standing(index.row())
        if role == Qt.ItemDataRole.DisplayRole:
            return str(standing.cells()[index.column()])
        if role == Qt.ItemDataRole.AccessibleTextRole and index.column() == NAME:
            return ", ".join([standing.name, *self.marks(standing)])
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return COLUMNS[section] if wanted else None

    def _arrange(self) -> None:
        entries, falling = self.ranking.entries, self.order is Qt.SortOrder.DescendingOrder
        places = [place for place, entry in enumerate(entries) if self._search in entry[1]]
        if self._hide_few:
            places = [place for place in places if not has_few_rounds(entries[place])]
        if self.column in _SORTED_BY:
            values = list(map(itemgetter(_SORTED_BY[self.column]), entries))
            places.sort(key=values.__getitem__, reverse=falling)
        elif falling == (self.column == RANK):  # a rising rank is a falling win rate
            places.reverse()
        self.beginResetModel()
        self._places = places
        self.endResetModel()
