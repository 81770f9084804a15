"""A player's past matches, one to a line. A click or Enter opens one."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QHeaderView, QTableView

from rps_gui.game.matches.saved import PastMatch, outcome_of
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import is_enter
from rps_gui.ui.language import _, date, translate
from rps_gui.ui.look.faces import draw_badge
from rps_gui.ui.look.painting import TONES, Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.players.boards import Index

_COLUMNS = range(4)
_VERDICT, _SCORE, _WHAT, _WHEN = _COLUMNS
# These are in units. The match's name takes what is left.
_WIDTHS = {_VERDICT: 6.5, _SCORE: 9, _WHEN: 11}
_ROW = 2.3
_FACE = 1.8


class MatchList(QTableView):
    """With `most_rows` it shows only the latest, and is just high enough not to scroll."""

    opened = Signal(int)  # It carries the match's id.

    def __init__(self, theme: Theme, most_rows: int | None = None) -> None:
        super().__init__()
        self._theme = theme
        self._model = _Matches(theme, most_rows, self)
        self.setModel(self._model)
        self.setAccessibleName(_("Past matches"))
        self.setAccessibleDescription(_("Enter opens the review of a match."))
        self.setShowGrid(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(_WHAT, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._open)

    def show_matches(self, matches: Sequence[PastMatch], *, keep_place: bool) -> None:
        row = self.currentIndex().row()
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.matches = matches
        self._model.endResetModel()
        self._fit()
        self.doItemsLayout()  # Without this, Qt would paint the list twice.
        if keep_place:
            self.selectRow(row)
        self.verticalScrollBar().setValue(scrolled if keep_place else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self._open(self.currentIndex())
        elif event.key() == Qt.Key.Key_Home:  # In a table, Qt would go to the ends of the row.
            self.selectRow(0)
        elif event.key() == Qt.Key.Key_End:
            self.selectRow(self._model.rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is not Qt.FocusReason.MouseFocusReason and not self.selectedIndexes():
            self.selectRow(0)  # This shows what Enter would open.
        super().focusInEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double-click that began on another page opens nothing."""

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.StyleChange and self.model():
            self._fit()
        return super().event(event)

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.opened.emit(self._model.matches[index.row()].id)

    def _fit(self) -> None:
        px = self._theme.px
        self.verticalHeader().setDefaultSectionSize(px(_ROW))
        for column, width in _WIDTHS.items():
            self.setColumnWidth(column, px(width))
        self.setIconSize(QSize(px(_FACE), px(_FACE)))
        if self._model.most_rows:
            self.setFixedHeight(px(_ROW) * self._model.rowCount())


class _Matches(QAbstractTableModel):
    """The model behind the list."""

    def __init__(self, theme: Theme, most_rows: int | None, parent: MatchList) -> None:
        super().__init__(parent)
        self.most_rows = most_rows
        self._theme = theme
        self.matches: Sequence[PastMatch] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return min(len(self.matches), self.most_rows or len(self.matches))

    def columnCount(self, parent: Index | None = None) -> int:
        return len(_COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cell(self.matches[index.row()], index.column())
        if role == Qt.ItemDataRole.AccessibleTextRole and index.column() == _VERDICT:
            # The arrow keys go down this column, so it speaks for the whole row.
            match = self.matches[index.row()]
            return ", ".join(self._cell(match, column) for column in _COLUMNS)
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == _VERDICT:
            return self._theme.colour(TONES[outcome_of(self.matches[index.row()])])
        if role == Qt.ItemDataRole.DecorationRole and index.column() == _WHAT:
            return self._icon(self.matches[index.row()])
        return None

    def _icon(self, match: PastMatch) -> QIcon:
        # It is drawn twice as large as it is shown, which keeps it sharp on a dense screen.
        side = 2 * self._theme.px(_FACE)
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw_badge(Canvas(painter, self._theme), QRectF(pixmap.rect()), match.right.face)
        return QIcon(pixmap)

    def _cell(self, match: PastMatch, column: int) -> str:
        if column == _SCORE:
            standing = match.setup.rule.standing(match.score)
            return translate(standing) if standing else words.score_figures(match.score)
        if column == _WHAT:
            return words.match_name(match.setup, match.right)
        if column == _WHEN:
            return date(datetime.fromtimestamp(match.started))
        if match.abandoned:
            # Translators: of a match that was given up before its end. Keep it short.
            return _("Unfinished")
        return words.outcome_name(match.setup.rule.verdict(match.score))
