"""The rounds of a match as a strip: a tile for each, with both moves and the outcome."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rps_gui.game.moves import Round
from rps_gui.ui import words
from rps_gui.ui.language import _, number
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme

Index = QModelIndex | QPersistentModelIndex

# In units: the height of a tile, and of the middle of each side's move in it.
HEIGHT = 7.6
MOVE_ROWS = (2.45, 6.25)
_MOVE, _RING = 1.9, 0.4  # the largest size of a move, and what its mark adds


class RoundList(QListView):
    """A few rounds share the whole width. Too many for it scroll, a whole tile at a time."""

    picked = Signal(int)  # the round's index

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._rounds = _Rounds(self)
        self._tiles = _Tiles(theme, self._rounds)
        self.setModel(self._rounds)
        self.setItemDelegate(self._tiles)
        self.setAccessibleName(_("The rounds as they went"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.selectionModel().currentChanged.connect(lambda new, _old: self.picked.emit(new.row()))

    def show_rounds(self, rounds: Sequence[Round], first: int, names: tuple[str, str]) -> None:
        """`first` is the number of the first round. The last one starts out picked."""
        model = self._rounds
        model.beginResetModel()
        model.rounds, model.first, model.names = rounds, first, names
        model.marked = [frozenset(), frozenset()]
        model.endResetModel()
        self._fit()
        self.setCurrentIndex(model.index(len(rounds) - 1))

    def mark(self, side: int, rounds: frozenset[int]) -> None:
        """Ring these rounds' moves: the upper ones for side 0, and the lower ones for side 1."""
        model = self._rounds
        model.marked[side] = rounds
        if model.rounds:
            model.dataChanged.emit(model.index(0), model.index(len(model.rounds) - 1))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and self.model():
            self._fit()
        return handled

    def _fit(self) -> None:
        room, rounds = self.width(), len(self._rounds.rounds)
        narrowest = 2 if self._rounds.first + rounds <= 100 else 2.8  # for the round's number
        in_view = max(1, min(rounds, room // self._theme.px(narrowest)))
        self._tiles.size = QSize(room // in_view, self._theme.px(HEIGHT))
        # The pixels that are left over go to the sides, or a sliver of the next tile would show.
        spare = room % in_view
        self.setViewportMargins(spare // 2, 0, spare - spare // 2, 0)
        bar = self.horizontalScrollBar().sizeHint().height() if rounds > in_view else 0
        self.setFixedHeight(self._tiles.size.height() + bar)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())


class _Rounds(QAbstractListModel):
    def __init__(self, parent: RoundList) -> None:
        super().__init__(parent)
        self.rounds: Sequence[Round] = ()
        self.first = 1
        self.names = ("", "")
        self.marked: list[frozenset[int]] = [frozenset(), frozenset()]

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rounds)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        """What a screen reader says for a tile."""
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = index.row()
        said = [
            _("Round {number}.", number=self.first + row),
            words.round_picks(self.rounds[row], *self.names),
            words.round_result(self.rounds[row], *self.names),
        ]
        for name, marked in zip(self.names, self.marked, strict=True):
            if row in marked:
                # Translators: said by a screen reader, where the screen shows a ring round a move.
                said.append(_("Marked for {name}.", name=name))
        return " ".join(said)


class _Tiles(QStyledItemDelegate):
    def __init__(self, theme: Theme, rounds: _Rounds) -> None:
        super().__init__(rounds)
        self._theme, self._model = theme, rounds
        self.size = QSize()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        canvas, unit, row = Canvas(painter, self._theme), self._theme.unit, index.row()
        tile, played = QRectF(option.rect), self._model.rounds[row]
        x, top = tile.center().x(), tile.top()
        if option.state & QStyle.StateFlag.State_Selected:
            spare = max(0, tile.width() / 2 - 2 * unit)
            canvas.box(tile.adjusted(spare, 0, -spare, 0), 0.6, "tint", "accent")
        heading = square(x, top + 0.8 * unit, 4 * unit)
        canvas.text(heading, number(self._model.first + row), "muted", 0.75)
        side = min(_MOVE * unit, tile.width() - (_RING + 0.05) * unit)
        for move, middle, marked in zip(played, MOVE_ROWS, self._model.marked, strict=True):
            y = top + middle * unit
            if row in marked:
                canvas.box(square(x, y, side + _RING * unit), 9, outline="accent", width=0.15)
            canvas.small_art(square(x, y, side), move.name.lower())
        canvas.outcome(square(x, top + sum(MOVE_ROWS) / 2 * unit, 1.35 * unit), played.outcome)
