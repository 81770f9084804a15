"""The rounds of a match as they went: a tile for each, with both moves and the outcome."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QStringListModel,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rps_gui.game import texts
from rps_gui.game.moves import Round
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme

Index = QModelIndex | QPersistentModelIndex


class RoundList(QListView):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._words = QStringListModel(self)  # what a screen reader says for each tile
        self._tiles = _Tiles(theme, self)
        self.setModel(self._words)
        self.setItemDelegate(self._tiles)
        self.setAccessibleName("The rounds as they went")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # one row, as style.qss has it

    def show_rounds(self, rounds: Sequence[Round]) -> None:
        self._tiles.rounds = rounds
        self._words.setStringList(
            [
                f"{texts.round_heading(number)}: {texts.result_line(played)}"
                for number, played in enumerate(rounds, start=1)
            ]
        )


class _Tiles(QStyledItemDelegate):
    def __init__(self, theme: Theme, parent: RoundList) -> None:
        super().__init__(parent)
        self._theme = theme
        self.rounds: Sequence[Round] = ()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._theme.px(2.5), self._theme.px(7.6))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        canvas, played = Canvas(painter, self._theme), self.rounds[index.row()]
        tile, unit = QRectF(option.rect), self._theme.unit
        if option.state & QStyle.StateFlag.State_Selected:
            canvas.box(tile, 0.5, "hover", "accent")
        x, top = tile.center().x(), tile.top()
        canvas.text(square(x, top + 0.75 * unit, 2.5 * unit), str(index.row() + 1), "muted", 0.77)
        canvas.art(square(x, top + 2.4 * unit, 2 * unit), played.player.name.lower())
        canvas.outcome(square(x, top + 4.35 * unit, 1.4 * unit), played.outcome)
        canvas.art(square(x, top + 6.3 * unit, 2 * unit), played.computer.name.lower())
