"""The rounds of a match side by side, where a habit can be seen."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Outcome, Round
from rps_gui.game.players.player import Side
from rps_gui.game.rules.knockdown import Knockdowns, is_knockdown, streak_of
from rps_gui.ui import words
from rps_gui.ui.language import _, in_a_row, number
from rps_gui.ui.look.faces import draw_badge
from rps_gui.ui.look.painting import POINT_DOWN, POINT_UP, TONES, Canvas, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.table import Index

# A sign is made of lines through points in a square of side 1, so it is alike in all languages.
_Sign = list[tuple[tuple[float, float], ...]]
_MINUS: _Sign = [((0.2, 0.5), (0.8, 0.5))]
_PLUS = [*_MINUS, ((0.5, 0.2), (0.5, 0.8))]
_EQUALS: _Sign = [((0.22, 0.36), (0.78, 0.36)), ((0.22, 0.64), (0.78, 0.64))]
_SIGNS = {Outcome.WIN: _PLUS, Outcome.TIE: _EQUALS, Outcome.LOSS: _MINUS}
_ARROWS: dict[Outcome, _Sign] = {
    Outcome.WIN: [POINT_UP],
    Outcome.TIE: _EQUALS,
    Outcome.LOSS: [POINT_DOWN],
}

# These sizes are in units.
_MOVE = 2.0
_SMALL_MOVE = 1.45
_SIGN = 1.0
_GAP = 0.3
_NUMBER = 1.1


class Strip(QListView):
    """A tile for each round: the left side's move, + = or −, and the right side's move.

    Between two people an arrow points at the winner instead. The arrow keys go through the rounds,
    and a screen reader reads each out. A `numbered` strip is for looking back: it also has a
    scroll bar, and always shows which round is picked.
    """

    picked = Signal(int)  # It carries the round's index.

    def __init__(self, theme: Theme, *, numbered: bool = False) -> None:
        super().__init__()
        self.theme = theme
        self.numbered = numbered
        self.move_size = _SMALL_MOVE if numbered else _MOVE
        self.rounds = _Rounds(self)
        self.match = Match(Setup())
        self._faces = _Faces(self)
        self.setModel(self.rounds)
        self.setItemDelegate(_Tiles(self))
        self.setAccessibleName(_("The rounds as they went"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if not numbered:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.selectionModel().currentChanged.connect(lambda new, _old: self.picked.emit(new.row()))

    def show_match(self, match: Match) -> None:
        """The last round is picked, and nothing is marked."""
        self.match = match
        self.rounds.replace(match.rounds, (match.left, match.right), match.first_number)
        if isinstance(match.setup.rule, Knockdowns):
            streaks = [streak_of(match.rounds[: index + 1]) for index in range(len(match.rounds))]
            self.rounds.knockdowns = [index for index, it in enumerate(streaks) if is_knockdown(it)]
        self._fit()
        self.setCurrentIndex(self.rounds.index(len(match.rounds) - 1))
        self._faces.update()

    def mark(self, side: int, rounds: Collection[int]) -> None:
        """Ring these rounds' moves: the upper ones for side 0, and the lower ones for side 1."""
        self.rounds.marked[side] = rounds
        self.rounds.tell_of_change()

    def tint(self, rounds: Collection[int]) -> None:
        """The coming round can be among them."""
        if rounds or self.rounds.tinted:  # Otherwise Qt would paint the strip again for nothing.
            self.rounds.tinted = rounds
            self.rounds.tell_of_change()
            self.viewport().update()

    def remark_on(self, index: int) -> str:
        """What a screen reader adds to a round. A subclass that draws more can say more."""
        return ""

    def tile_size(self) -> QSize:
        height = 2 * self.move_size + _SIGN + 2 * _GAP + (_NUMBER if self.numbered else 0)
        return QSize(self.theme.px(self.move_size + _GAP), self.theme.px(height))

    def cell(self, tile: QRectF, line: int) -> QRectF:
        """Lines 0 and 2 of a tile are the moves, and line 1 is the sign between them."""
        unit = self.theme.unit
        middle = tile.bottom() - (_GAP + self.move_size + _SIGN / 2) * unit
        y = middle + (line - 1) * (self.move_size + _SIGN) / 2 * unit
        return square(tile.center().x(), y, (_SIGN if line == 1 else self.move_size) * unit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():  # A list would search for the letter, but it may be somebody's move.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Dots show where the coming rounds will go."""
        size = self.tile_size()
        room = self.viewport().rect()
        coming = range(len(self.rounds.played), room.width() // size.width())
        with canvas_on(self.viewport(), self.theme) as canvas:
            for index in () if self.numbered else coming:
                tile = QRect(QPoint(index * size.width(), 0), size)
                tile = QStyle.visualRect(self.layoutDirection(), room, tile)
                if index in self.rounds.tinted:
                    _draw_tint(canvas, QRectF(tile))
                canvas.stamp(QRectF(tile), f"empty tile {size.height()}", self._draw_dots)
        super().paintEvent(event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        changes = (QEvent.Type.Resize, QEvent.Type.StyleChange, QEvent.Type.LayoutDirectionChange)
        if event.type() in changes and self.model():
            self._fit()
        return handled

    def _draw_dots(self, canvas: Canvas, tile: QRectF) -> None:
        for line in (0, 2):
            middle = self.cell(tile, line).center()
            canvas.box(square(middle.x(), middle.y(), 0.4 * self.theme.unit), 1, "line")

    def _fit(self) -> None:
        """Make room for the faces, and for a whole number of tiles."""
        tile = self.tile_size()
        inside = self.contentsRect()
        faces = tile.width() + self.theme.px(0.5)
        in_view, spare = divmod(max(0, inside.width() - faces), max(1, tile.width()))
        if self.isRightToLeft():
            self.setViewportMargins(spare, 0, faces, 0)
        else:
            self.setViewportMargins(faces, 0, spare, 0)
        first_tile = QRect(inside.topLeft(), tile)
        self._faces.setGeometry(QStyle.visualRect(self.layoutDirection(), inside, first_tile))
        has_bar = self.numbered and self.rounds.rowCount() > in_view
        bar = self.horizontalScrollBar().sizeHint().height() if has_bar else 0
        self.setFixedHeight(tile.height() + bar + self.height() - inside.height())
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())


def _draw_tint(canvas: Canvas, tile: QRectF) -> None:
    canvas.box(tile.adjusted(1, 0, -1, 0), 0.6, "pale_pink", "pink")


class _Rounds(QStringListModel):
    """What the strip holds, and what a screen reader says for each round.

    The list of strings is only there for Qt to count, which it does a thousand times for a layout.
    """

    def __init__(self, strip: Strip) -> None:
        super().__init__(strip)
        self._strip = strip
        self.replace((), (), 1)

    def replace(self, played: Sequence[Round], sides: tuple[Side, ...], first: int) -> None:
        self.played = played
        self.sides = sides
        self.first = first
        self.marked: list[Collection[int]] = [(), ()]
        self.tinted: Collection[int] = ()
        self.knockdowns: Collection[int] = ()
        self.setStringList([""] * len(played))

    def tell_of_change(self) -> None:
        if self.played:
            self.dataChanged.emit(self.index(0), self.index(len(self.played) - 1))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = index.row()
        said = [
            _("Round {number}.", number=self.first + row),
            words.round_moves(self.played[row], *self.sides),
            words.round_winner(self.played[row], *self.sides),
        ]
        for side, marked in zip(self.sides, self.marked, strict=True):
            if row in marked:
                # Translators: said by a screen reader, where the screen shows a ring round a move.
                said.append(_("Marked for {name}.", name=words.name_of(side)))
        if row in self.tinted:
            # Translators: said by a screen reader, of a round that the screen shows on pink.
            said.append(_("It is a pink round."))
        if row in self.knockdowns:
            said.append(_("Knockdown!"))
        if remark := self._strip.remark_on(row):
            said.append(remark)
        return in_a_row(*said)


class _Tiles(QStyledItemDelegate):
    """Paints the tile of each round."""

    def __init__(self, strip: Strip) -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._strip.tile_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        strip = self._strip
        canvas = Canvas(painter, strip.theme)
        unit = strip.theme.unit
        tile = QRectF(option.rect)
        row = index.row()
        if row in strip.rounds.tinted:
            _draw_tint(canvas, tile)
        if option.state & QStyle.StateFlag.State_Selected and (strip.numbered or strip.hasFocus()):
            canvas.box(tile, 0.6, outline="accent")
        if strip.numbered:
            heading = square(tile.center().x(), tile.top() + 0.75 * unit, 4 * unit)
            canvas.text(heading, number(strip.rounds.first + row), "muted", 0.7)
        played = strip.rounds.played[row]
        marks = [row in marked for marked in strip.rounds.marked]
        is_neutral = all(side.is_person for side in strip.rounds.sides)
        name = f"tile {played} {marks} {is_neutral} {tile.height()}"
        canvas.stamp(tile, name, partial(self._draw_round, played, marks, is_neutral))
        if row in strip.rounds.knockdowns:  # A star and a line show where the next habit begins.
            edge = 0.03 if strip.isRightToLeft() else 0.97
            canvas.stroke(tile, ((edge, 0.03), (edge, 0.97)), "text", 0.16)
            sign = strip.cell(tile, 1)
            canvas.small_art(square(sign.center().x(), sign.center().y(), 1.5 * unit), "star")

    def _draw_round(
        self, played: Round, marks: list[bool], is_neutral: bool, canvas: Canvas, tile: QRectF
    ) -> None:
        unit = canvas.theme.unit
        for side, move in enumerate(played):
            box = self._strip.cell(tile, 2 * side)
            if marks[side]:
                ring = square(box.center().x(), box.center().y(), box.width() + 0.25 * unit)
                canvas.box(ring, 9, outline="text", width=0.14)
                box = square(box.center().x(), box.center().y(), box.width() - 0.2 * unit)
            canvas.art(box, move.name.lower())
        outcome = played.outcome
        if is_neutral:
            lines = _ARROWS[outcome]
            colour = "muted" if outcome is Outcome.TIE else "text"
        else:
            lines = _SIGNS[outcome]
            colour = TONES[outcome]
        for line in lines:
            canvas.stroke(self._strip.cell(tile, 1), line, colour, 0.16)


class _Faces(Painted):
    """Whose moves each line shows. It stays in place while the rounds scroll."""

    def __init__(self, strip: Strip) -> None:
        super().__init__(strip.theme, 0, 0)
        self.setParent(strip)
        self._strip = strip

    def draw(self, canvas: Canvas) -> None:
        for line, side in zip((0, 2), self._strip.rounds.sides, strict=False):
            draw_badge(canvas, self._strip.cell(QRectF(self.rect()), line), side.face)
