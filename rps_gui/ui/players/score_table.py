"""The view of a board: medals, bars and marks."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from rps_gui.game.matches.side import Side
from rps_gui.game.players.player import Player
from rps_gui.ui.language import _, number
from rps_gui.ui.look.painting import LEFT, POINT_DOWN, POINT_UP, RIGHT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.players.boards import MERIT, NAME, RANK, Board, Index, Row, WinRateBoard
from rps_gui.ui.players.player_list import paint_player
from rps_gui.ui.widgets.labels import announce

_PADDING = 0.5
_UP = Qt.SortOrder.AscendingOrder
_DOWN = Qt.SortOrder.DescendingOrder


class ScoreTable(QTableView):
    """Shows a Board. A click on a heading, or Space, sorts by that column."""

    arranged = Signal()  # Other rows are on show.
    selected = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._search = ""
        self._regulars_only = False
        self._largest: dict[int, int] = {}  # This holds each column's largest number.
        self.board: Board = WinRateBoard()
        self.setHorizontalHeader(_Header(theme))
        self.setModel(self.board)
        self.setItemDelegate(_Cells(theme, self))
        self.setAccessibleName(_("High Scores"))
        self.setAccessibleDescription(
            _("Left and right choose a column. Space sorts by it. Enter opens the stats.")
        )
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().sectionClicked.connect(self.sort_by)

    @property
    def selected_player(self) -> Player | None:
        rows = self.selectionModel().selectedRows()
        return self.board.row(rows[0].row()).player if rows else None

    def show_board(self, board: Board) -> None:
        """The order stays as it was, if the columns do."""
        old = self.board
        self.board = board
        sorted_by = old if type(old) is type(board) else board
        counted = range(MERIT + 1, len(board.headings))
        self._largest = {column: max(board.counts(column), default=0) for column in counted}
        self.setModel(board)
        self.selectionModel().selectionChanged.connect(lambda: self.selected.emit())
        self._fit()
        self._arrange(sorted_by.column, sorted_by.order)

    def filter(self, search: str, regulars_only: bool) -> None:
        self._search = search
        self._regulars_only = regulars_only
        self._arrange(self.board.column, self.board.order)

    def sort_by(self, column: int) -> None:
        """The first time, best first; asked again, the other way round."""
        if column == self.board.column:
            order = _DOWN if self.board.order is _UP else _UP
        else:
            order = _UP if column in (RANK, NAME) else _DOWN
        self._arrange(column, order)
        heading = self.board.headings[column]
        if order is _UP:
            announce(self, _("Sorted by {column}, lowest first", column=heading))
        else:
            announce(self, _("Sorted by {column}, highest first", column=heading))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            column = max(0, self.currentIndex().column())
            self.sort_by(column)
            self.setCurrentIndex(self.board.index(0, column))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and self.model():
            self._fit()
        return super().event(event)

    def _arrange(self, column: int, order: Qt.SortOrder) -> None:
        self.board.arrange(self._search, self._regulars_only, column, order)
        self.doItemsLayout()  # Without this, Qt would paint the table twice.
        self.arranged.emit()

    def _fit(self) -> None:
        px = self._theme.px
        header = self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(px(2.9))
        self.setMinimumSize(px(26), px(8))
        heading_width = QFontMetrics(self._theme.font(0.87, bold=True)).horizontalAdvance
        for column, heading in enumerate(self.board.headings):
            digits = len(number(self._largest.get(column, 1000)))
            width = max(heading_width(heading) + px(0.9), px(0.62 * digits)) + px(2 * _PADDING)
            if column == MERIT and self.width() > px(49):
                width = max(width, px(10.5))  # This leaves room for the bar.
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            self.setColumnWidth(column, width)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)


class _Header(QHeaderView):
    """Paints the headings, with an arrow beside the one that is sorted by."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme = theme
        self.setSectionsClickable(True)
        self.setAccessibleName(_("Columns"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        board = self.model()
        canvas = Canvas(painter, self._theme)
        unit = self._theme.unit
        assert isinstance(board, Board)
        box = QRectF(rect).adjusted(_PADDING * unit, 0, -_PADDING * unit, 0)
        heading = board.headings[column]
        align = LEFT if column <= NAME else RIGHT
        colour = "muted"
        if column == board.column:
            colour = "text"
            width = QFontMetrics(self._theme.font(0.87, bold=True)).horizontalAdvance(heading)
            at_left = (align == LEFT) != self.isRightToLeft()
            x = box.left() + width + 0.55 * unit if at_left else box.right() - width - 0.55 * unit
            arrow = POINT_UP if board.order is _UP else POINT_DOWN
            canvas.stroke(square(x, box.center().y(), 0.65 * unit), arrow, "accent")
        canvas.text(box, heading, colour, 0.87, align, bold=True)


class _Cells(QStyledItemDelegate):
    """Paints the cells of the table."""

    def __init__(self, theme: Theme, table: ScoreTable) -> None:
        super().__init__(table)
        self._theme = theme
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._table.board.row(index.row())
        column = index.column()
        canvas = Canvas(painter, self._theme)
        unit = self._theme.unit
        cell = QRectF(option.rect)
        self._paint_row(canvas, cell, row, option.state)
        box = cell.adjusted(_PADDING * unit, 0, -_PADDING * unit, 0)
        mirrored = self._table.isRightToLeft()
        if column == NAME:
            paint_player(canvas, box, Side.of(row.player), " · ".join(row.marks), mirrored)
        elif column == RANK:
            if row.medal:
                canvas.box(square(box.center().x(), box.center().y(), 1.7 * unit), 1, row.medal)
            canvas.text(box, row.cells[RANK], "on_medal" if row.medal else "text", bold=True)
        else:
            if column == MERIT and box.width() > 9 * unit:
                left = box.x() + (3.6 * unit if mirrored else 0)
                bar = QRectF(left, box.center().y() - unit / 4, box.width() - 3.6 * unit, unit / 2)
                canvas.bar(bar, row.share, from_right=mirrored)
            canvas.text(box, row.cells[column], "text", 1, RIGHT, bold=column == MERIT)

    def _paint_row(self, canvas: Canvas, cell: QRectF, row: Row, state: QStyle.StateFlag) -> None:
        """Each cell paints its own piece of one rounded box around the row."""
        fill = ""
        outline = ""
        if self._table.board.is_current(row):
            fill = "tint"
            outline = "accent"
        if QStyle.StateFlag.State_MouseOver in state:
            fill = "hover"
        if QStyle.StateFlag.State_Selected in state:
            fill = "pressed"
            outline = "text"
        if fill:
            width = self._table.horizontalHeader().length()
            canvas.painter.save()
            canvas.painter.setClipRect(cell)
            canvas.box(QRectF(0, cell.y() + 1, width, cell.height() - 2), 0.6, fill, outline)
            canvas.painter.restore()
        # Underline the column that Space would sort by.
        if QStyle.StateFlag.State_HasFocus in state:
            unit = self._theme.unit
            canvas.box(
                cell.adjusted(0.6 * unit, 2.45 * unit, -0.6 * unit, -0.3 * unit), 1, "accent"
            )
