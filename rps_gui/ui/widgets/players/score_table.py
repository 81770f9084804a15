"""The view of the high scores: medals, bars and marks."""

from operator import itemgetter

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from rps_gui.game.player import Player
from rps_gui.game.ranking import COLUMNS, Ranking, Standing
from rps_gui.ui.look.painting import CENTRE, LEFT, POINT_DOWN, POINT_UP, RIGHT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.players.score_model import NAME, RANK, WIN_RATE, Index, ScoreModel

_MEDALS = {1: "gold", 2: "silver", 3: "bronze"}
_ALIGNMENTS = (CENTRE, LEFT, RIGHT, RIGHT, RIGHT, RIGHT)
_WIDTHS = (4.6, 0, 4.4, 4.4, 4.2, 5.4)  # in units; the name takes what is left
_COUNTS = range(WIN_RATE + 1, len(COLUMNS))
_PADDING = 0.6
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class ScoreTable(QTableView):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._largest = [0 for _ in _COUNTS]
        self.scores = ScoreModel(self)
        self.setHorizontalHeader(_Header(theme))
        self.setModel(self.scores)
        self.setItemDelegate(_Cells(theme, self))
        self.setAccessibleName("High scores")
        self.setAccessibleDescription("Left and right pick a column, and Space sorts by it.")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.sectionClicked.connect(self.sort_by)

    def show_ranking(self, ranking: Ranking, current_player: str) -> None:
        self._largest = [max(map(itemgetter(n), ranking.entries), default=0) for n in (2, 3, 4)]
        self._fit()
        self.scores.show_ranking(ranking, current_player)

    @property
    def selected_player(self) -> Player | None:
        rows = self.selectionModel().selectedRows()
        return self.scores.standing(rows[0].row()).player if rows else None

    def sort_by(self, column: int) -> None:
        """The first time, best first; asked again, the other way round."""
        if column == self.scores.column:
            order = _DOWN if self.scores.order is _UP else _UP
        else:
            order = _UP if column in (RANK, NAME) else _DOWN
        self.scores.sort(column, order)
        direction = "rising" if order is _UP else "falling"
        announce(self, f"Sorted by {COLUMNS[column]}, {direction}")

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            column = max(0, self.currentIndex().column())
            self.sort_by(column)
            self.setCurrentIndex(self.scores.index(0, column))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and self.model():
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        px = self._theme.px
        self.verticalHeader().setDefaultSectionSize(px(2.9))
        self.setMinimumSize(px(35), px(8))
        widths = list(_WIDTHS)
        widths[WIN_RATE] += 6 if self.width() > px(49) else 0  # room for the bar
        for column, largest in zip(_COUNTS, self._largest, strict=True):
            widths[column] = max(widths[column], 0.66 * len(str(largest)) + 2 * _PADDING)
        for column, width in enumerate(widths):
            if column != NAME:
                self.setColumnWidth(column, px(width))


class _Header(QHeaderView):
    def __init__(self, theme: Theme) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme = theme
        self.setSectionsClickable(True)
        self.setAccessibleName("Columns")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        model, canvas, unit = self.model(), Canvas(painter, self._theme), self._theme.unit
        assert isinstance(model, ScoreModel)
        box = QRectF(rect).adjusted(_PADDING * unit, 0, -_PADDING * unit, 0)
        align, colour = LEFT if column <= NAME else RIGHT, "muted"
        if column == model.column:
            colour = "text"
            words = QFontMetrics(self._theme.font(0.87, bold=True)).horizontalAdvance(
                COLUMNS[column]
            )
            offset = words + 0.55 * unit
            x = box.left() + offset if align is LEFT else box.right() - offset
            arrow = POINT_UP if model.order is _UP else POINT_DOWN
            canvas.stroke(square(x, box.center().y(), 0.65 * unit), arrow, "accent")
        canvas.text(box, COLUMNS[column], colour, 0.87, align, bold=True)


class _Cells(QStyledItemDelegate):
    def __init__(self, theme: Theme, table: ScoreTable) -> None:
        super().__init__(table)
        self._theme, self._table = theme, table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        standing, column = self._table.scores.standing(index.row()), index.column()
        canvas, unit, cell = Canvas(painter, self._theme), self._theme.unit, QRectF(option.rect)
        self._paint_row(canvas, cell, standing, option.state)
        box = cell.adjusted(_PADDING * unit, 0, -_PADDING * unit, 0)
        if column == NAME:
            self._paint_name(canvas, box, standing)
            return
        colour = "text"
        if column == RANK:
            box = QRectF(cell.x(), cell.y(), 3.6 * unit, cell.height())
            if standing.rank in _MEDALS and standing.wins:
                medal = square(box.center().x(), box.center().y(), 1.7 * unit)
                canvas.box(medal, 1, _MEDALS[standing.rank])
                colour = "on_medal"
        if column == WIN_RATE and box.width() > 6 * unit:
            bar = QRectF(box.x(), box.center().y() - unit / 4, box.width() - 3.2 * unit, unit / 2)
            canvas.bar(bar, standing.score.win_rate)
        text = str(standing.cells()[column])
        canvas.text(box, text, colour, 1, _ALIGNMENTS[column], bold=column <= WIN_RATE)

    def _paint_row(
        self, canvas: Canvas, cell: QRectF, standing: Standing, state: QStyle.StateFlag
    ) -> None:
        """Each cell paints its own piece of one rounded box around the row."""
        fill = outline = ""
        if standing.name == self._table.scores.current_player:
            fill, outline = "tint", "accent"
        if QStyle.StateFlag.State_MouseOver in state:
            fill = "hover"
        if QStyle.StateFlag.State_Selected in state:
            fill, outline = "pressed", "text"
        if fill:
            width = self._table.horizontalHeader().length()
            canvas.painter.save()
            canvas.painter.setClipRect(cell)
            canvas.box(QRectF(0, cell.y() + 1, width, cell.height() - 2), 0.6, fill, outline)
            canvas.painter.restore()
        if QStyle.StateFlag.State_HasFocus in state:  # the column that Space would sort by
            unit = self._theme.unit
            canvas.box(
                cell.adjusted(0.6 * unit, 2.45 * unit, -0.6 * unit, -0.3 * unit), 1, "accent"
            )

    def _paint_name(self, canvas: Canvas, box: QRectF, standing: Standing) -> None:
        marks, unit = " · ".join(self._table.scores.marks(standing)), self._theme.unit
        if marks:
            canvas.text(box.adjusted(0, 1.25 * unit, 0, 0), marks, "muted", 0.77, LEFT)
            box = box.adjusted(0, 0, 0, -0.95 * unit)
        # A name that is too long is written smaller rather than cut off.
        needed = QFontMetrics(self._theme.font(bold=True)).horizontalAdvance(standing.name)
        size = 1 if needed <= box.width() else int(unit * box.width() / needed) / unit
        canvas.text(box, standing.name, "text", size, LEFT, bold=True)
