"""The high scores as a Qt model. It sorts and filters in Python, as a proxy model is slow."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from rps_gui.game.names import name_key
from rps_gui.game.ranking import COLUMNS, Standing

Index = QModelIndex | QPersistentModelIndex
RANK, NAME, WIN_RATE = range(3)

_ROOT = QModelIndex()
_SORT_KEYS: tuple[Callable[[Standing], Any], ...] = (
    attrgetter("rank"),
    attrgetter("key"),
    lambda standing: -standing.rank,  # the rank already is the exact order of win rates
    attrgetter("wins"),
    attrgetter("ties"),
    attrgetter("losses"),
)


class ScoreModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.everybody: list[Standing] = []
        self.shown: list[Standing] = []
        self.current_player = ""
        self._search, self._hide_few = "", False
        self.column, self.order = RANK, Qt.SortOrder.AscendingOrder

    def show_standings(self, standings: list[Standing], current_player: str) -> None:
        self.everybody, self.current_player = standings, current_player
        self._arrange()

    def filter(self, search: str, hide_few_rounds: bool) -> None:
        self._search, self._hide_few = name_key(search), hide_few_rounds
        self._arrange()

    def marks(self, standing: Standing) -> list[str]:
        marks = {"you": standing.name == self.current_player, "few rounds": standing.has_few_rounds}
        return [mark for mark, applies in marks.items() if applies]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.column, self.order = column, order
        self._arrange()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        standing = self.shown[index.row()]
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
        rows = [row for row in self.everybody if self._search in row.key]
        if self._hide_few:
            rows = [row for row in rows if not row.has_few_rounds]
        rows.sort(key=_SORT_KEYS[self.column], reverse=self.order is Qt.SortOrder.DescendingOrder)
        self.beginResetModel()
        self.shown = rows
        self.endResetModel()
