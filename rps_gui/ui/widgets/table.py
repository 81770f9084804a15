"""The one kind of table: of players, high scores, past matches or backups."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from rps_gui.game.players.face import Face
from rps_gui.game.players.names import safe_to_draw
from rps_gui.ui.keyboard.actions import is_enter
from rps_gui.ui.language import as_the_page_reads
from rps_gui.ui.look.faces import face_icon
from rps_gui.ui.look.painting import LEFT, RIGHT
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import column

MOST_ROWS = 100  # A page lists this many at once, and has a way to reach the others.

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class Row(NamedTuple):
    """One line of a table."""

    cells: Sequence[str]
    face: str | Face | None = None
    is_bold: bool = False
    colour: str = "text"  # This is for the first cell.


class Table(QTableView):
    """The main column has the faces, and takes what room is left. Those after it end flush."""

    opened = Signal(int)  # It carries the index of the row on which Enter was pressed.
    typed = Signal(str)  # It carries a letter that was typed while the table had the focus.

    def __init__(self, theme: Theme, name: str, if_empty: str, main_column: int = 0) -> None:
        """`if_empty` is what the table says while it has no rows."""
        super().__init__()
        self._theme = theme
        self._if_empty = Label(if_empty, "muted", centred=True)
        self.viewport().setLayout(column(self._if_empty))
        self._model = _Model(self, theme, main_column)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(20)

    @property
    def current(self) -> int:
        """The index of the chosen row, or -1."""
        return self.currentIndex().row()

    def show_rows(self, rows: Sequence[Row], headings: Sequence[str] = ()) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.headings = headings
        self._model.endResetModel()
        self.horizontalHeader().setVisible(bool(headings and rows))
        self._if_empty.setHidden(bool(rows))
        self._fit()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # It takes what room there is, and asks for none.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.current >= 0:
            self.opened.emit(self.current)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        self.typed.emit(search)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is not Qt.FocusReason.MouseFocusReason and not self.selectedIndexes():
            self.selectRow(0)  # This shows what Enter would open.
        super().focusInEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half may have been on another page. Then the row is not chosen yet."""
        index = self.indexAt(event.position().toPoint())
        if index in self.selectedIndexes():
            self.doubleClicked.emit(index)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self.model():
            self._fit()

    def _fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self._theme.px(2.7))
        self.setIconSize(QSize(1, 1) * self._theme.px(2.2))
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for index in range(header.count()):
            if index == self._model.main_column:
                header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
            else:
                self.resizeColumnToContents(index)


class _Model(QAbstractTableModel):
    """Qt asks this only for the rows in view, so only their faces are drawn."""

    def __init__(self, table: Table, theme: Theme, main_column: int) -> None:
        super().__init__(table)
        self._theme = theme
        self.main_column = main_column
        self.rows: Sequence[Row] = ()
        self.headings: Sequence[str] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.rows[0].cells) if self.rows else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row = self.rows[index.row()]
        cell = index.column()
        match role:
            case Role.DisplayRole:
                return safe_to_draw(row.cells[cell])
            case Role.DecorationRole if cell == self.main_column and row.face is not None:
                return face_icon(row.face)
            case Role.FontRole if row.is_bold:
                return self._theme.font(bold=True)
            case Role.ForegroundRole if cell == 0:
                return self._theme.colour(row.colour)
            case Role.TextAlignmentRole:
                return self._alignment(cell)
            case Role.AccessibleTextRole if cell == 0:
                # The arrow keys go down this column, so it speaks for the whole row.
                return ", ".join(filter(None, row.cells))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Horizontal and section < len(self.headings):
            if role == Role.DisplayRole:
                return self.headings[section]
            if role == Role.TextAlignmentRole:
                return self._alignment(section)
        return None

    def _alignment(self, cell: int) -> Qt.AlignmentFlag:
        return as_the_page_reads(LEFT if cell <= self.main_column else RIGHT)
