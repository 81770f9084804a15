"""The saved players, each with their record and their unfinished match."""

from PySide6.QtCore import QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from rps_gui.game.matches.match import NextMatch
from rps_gui.game.matches.side import Side
from rps_gui.game.players.names import name_key, search_key
from rps_gui.game.players.player import Player
from rps_gui.game.ranking import Entry, Standing
from rps_gui.ui import words
from rps_gui.ui.language import _, plural
from rps_gui.ui.look.faces import draw_badge
from rps_gui.ui.look.painting import LEFT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.players.boards import Index


class PlayerList(QListView):
    """Call `show_players`, and then `filter`, which selects the best match."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(uniformItemSizes=True)
        self._entries: dict[str, Entry] = {}  # The keys are names.
        self._search_keys: dict[str, str] = {}  # This is filled at the first search.
        self._unfinished: dict[int, NextMatch] = {}
        self._stars: dict[int, int] = {}  # The keys are the players' ids.
        self.names = QStringListModel(self)
        self.setModel(self.names)
        self.setItemDelegate(_Rows(theme, self))
        self.setAccessibleName(_("Saved players"))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)

    @property
    def selected(self) -> Player | None:
        name = self.currentIndex().data()
        return self.player(name) if name else None

    @property
    def has_players(self) -> bool:
        return bool(self._entries)

    def show_players(self, entries: list[Entry], unfinished: dict[int, NextMatch]) -> None:
        self._entries = {entry[0]: entry for entry in entries}
        self._search_keys = {}
        self._unfinished = unfinished

    def show_stars(self, stars: dict[int, int]) -> None:
        self._stars = stars

    def filter(self, search: str) -> None:
        found = list(self._entries)
        if wanted := search_key(search):
            if not self._search_keys:
                self._search_keys = {name: search_key(name) for name in found}
            keys = self._search_keys
            found = [name for name in found if wanted in keys[name]]
            # The name that was typed in full comes first.
            exact = name_key(search)
            found.sort(key=lambda name: keys[name] != wanted or name_key(name) != exact)
        self.names.setStringList(found)
        self.setCurrentIndex(self.names.index(0))

    def describe(self, name: str) -> str:
        player = self.player(name)
        parts = []
        if player.id in self._stars:
            parts.append(plural("{count} star", "{count} stars", self._stars[player.id]))
        if player.score.rounds:
            parts.append(words.record(player.score))
        if player.id in self._unfinished:
            parts.append(words.next_match(self._unfinished[player.id]))
        return " · ".join(parts)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # It takes what room there is, and asks for none.

    def player(self, name: str) -> Player:
        return Standing(0, *self._entries[name]).player


class _Rows(QStyledItemDelegate):
    """Paints the rows of the list."""

    def __init__(self, theme: Theme, players: PlayerList) -> None:
        super().__init__(players)
        self._theme = theme
        self._players = players

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._theme.px(10), self._theme.px(3.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        canvas = Canvas(painter, self._theme)
        box = QRectF(option.rect)
        name = index.data()
        if QStyle.StateFlag.State_Selected in option.state:
            canvas.box(box, 0.6, "tint", "accent", 0.14)
        elif QStyle.StateFlag.State_MouseOver in option.state:
            canvas.box(box, 0.6, "hover")
        box.adjust(0.6 * self._theme.unit, 0, -0.6 * self._theme.unit, 0)
        who = Side.of(self._players.player(name))
        paint_player(canvas, box, who, self._players.describe(name), self._players.isRightToLeft())


def paint_player(canvas: Canvas, box: QRectF, who: Side, line: str, mirrored: bool) -> None:
    """Paint a row of a list: a face, the name beside it, and a line below the name."""
    name = words.name_of(who)
    theme = canvas.theme
    unit = theme.unit
    canvas.painter.save()
    canvas.painter.setClipRect(box)  # A name can be a tall stack of accents.
    x = box.right() - 1.2 * unit if mirrored else box.left() + 1.2 * unit
    draw_badge(canvas, square(x, box.center().y(), 2.4 * unit), who.face)
    box = box.adjusted(0, 0, -3 * unit, 0) if mirrored else box.adjusted(3 * unit, 0, 0, 0)

    def write(top: float, text: str, colour: str, size: float, bold: bool) -> None:
        metrics = QFontMetrics(theme.font(size, bold=bold))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        canvas.text(box.translated(0, top * unit), text, colour, size, LEFT, bold=bold)

    # A long name is written a little smaller before it is cut off.
    needed = QFontMetrics(theme.font(bold=True)).horizontalAdvance(name)
    write(-0.5 if line else 0, name, "text", 1 if needed <= box.width() else 0.8, bold=True)
    if line:
        write(0.65, line, "muted", 0.8, bold=False)
    canvas.painter.restore()
