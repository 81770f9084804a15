"""Open Book's notebook, as it lies on the stage, and as a screen reader tells of it."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from rps_gui.game.ladder.notebook import Notebook, Topic
from rps_gui.game.moves import Move
from rps_gui.game.words.message import message
from rps_gui.ui.language import _, in_a_row, number, translate
from rps_gui.ui.look.painting import CENTRE, LEFT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

# Translators: the heading of a table that counts the player's moves.
_HEADING = message("What you played next")

# The page is laid out on a grid of this size, which is then stretched to fit the widget.
WIDTH = 320
HEIGHT = 190
_PAPER = QRectF(0, 6, WIDTH, HEIGHT - 10)
_FIRST_ROW = QRectF(6, 42, WIDTH - 12, 39)
_FIRST_CELL_X = 128
_CELL_WIDTH = 61


class NotebookView(Painted):
    """The open page: three rows of marks, of which the one that applies is lit."""

    def __init__(self, theme: Theme, notebook: Notebook) -> None:
        super().__init__(theme, 0, 0)
        self._scale = 1.0  # One step of the grid has this many pixels.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_notebook(notebook)

    def show_notebook(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self.setAccessibleName(_whole_page(notebook))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        self._scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        self._shape(canvas, _PAPER.translated(0, 4), 10, "silver", "ink")
        self._draw_page(canvas, self._notebook)
        for x in range(28, WIDTH, 33):
            self._shape(canvas, QRectF(x - 3.5, 0, 7, 15), 4, "gold", "ink", 1.5)

    def _draw_page(self, canvas: Canvas, notebook: Notebook) -> None:
        self._shape(canvas, _PAPER, 10, "paper", "ink")
        if notebook.has_just_turned:
            self._shape(canvas, QRectF(8, 19, 108, 20), 10, "mist")
            self._write(canvas, QRectF(14, 19, 96, 20), _title(notebook), 13, "paper", bold=True)
        else:
            self._write(canvas, QRectF(14, 19, 108, 20), _title(notebook), 12, align=LEFT)
        heading = QRectF(_FIRST_CELL_X, 19, 3 * _CELL_WIDTH, 20)
        self._write(canvas, heading, translate(_HEADING), 13, bold=True)
        for index, label in enumerate(_row_labels(notebook.page.topic)):
            self._draw_row(canvas, notebook, index, label)
        foot = QRectF(8, 161, WIDTH - 16, 21)
        colour = "mist" if notebook.is_misty else "red_ink"
        self._write(canvas, foot, _note(notebook), 13, colour, bold=True)

    def _draw_row(self, canvas: Canvas, notebook: Notebook, index: int, label: str) -> None:
        row = _FIRST_ROW.translated(0, index * _FIRST_ROW.height())
        is_lit = index == notebook.lit_row
        if is_lit:
            self._shape(canvas, row, 9, "highlighter", "ink")
        self._write(canvas, QRectF(14, row.y(), 110, row.height()), label, 13, "ink", LEFT, is_lit)
        cells = [
            QRectF(_FIRST_CELL_X + move * _CELL_WIDTH, row.y() + 3, _CELL_WIDTH, row.height() - 6)
            for move in Move
        ]
        if index == notebook.hidden_row:
            self._draw_mist(canvas, cells)
            return
        for move in Move:
            self._draw_cell(canvas, cells[move], notebook, index, move)

    def _draw_cell(
        self, canvas: Canvas, cell: QRectF, notebook: Notebook, index: int, move: Move
    ) -> None:
        row = notebook.page.rows[index]
        is_circled = move is row.expected and notebook.is_circled(row)
        if is_circled:
            width = 3 if index == notebook.lit_row else 1.5
            self._shape(canvas, cell, 20, "paper", "red_ink", width)
        icon = square(cell.x() + 19, cell.center().y(), 25)
        canvas.small_art(self._on_screen(icon), move.name.lower())
        count = QRectF(cell.x() + 33, cell.y(), 22, cell.height())
        size = 18 if is_circled else 15
        if notebook.page.newest_mark == (index, move):
            badge = QRectF(cell.right() - 17, cell.y() - 5, 22, 13)
            self._shape(canvas, badge, 7, "ink")
            self._write(canvas, badge, "\N{LEFT-TO-RIGHT MARK}+1", 10, "paper", bold=True)
        self._write(canvas, count, number(row.marks[move]), size, bold=is_circled)

    def _draw_mist(self, canvas: Canvas, cells: list[QRectF]) -> None:
        cloud = cells[0].united(cells[-1])
        self._shape(canvas, cloud.adjusted(0, 4, 0, -4), 20, "mist")
        for puff in range(7):
            x = cloud.x() + 19 + puff * (cloud.width() - 38) / 6
            y = cloud.center().y() + (-2 if puff % 2 else 2)
            self._shape(canvas, square(x, y, 31), 20, "mist")
        for cell in cells:
            self._write(canvas, cell, "?", 20, "paper", bold=True)

    def _shape(
        self,
        canvas: Canvas,
        box: QRectF,
        radius: float,
        fill: str,
        outline: str = "",
        width: float = 2,
    ) -> None:
        canvas.box(
            self._on_screen(box), self._units_of(radius), fill, outline, self._units_of(width)
        )

    def _write(
        self,
        canvas: Canvas,
        box: QRectF,
        text: str,
        size: float,
        colour: str = "ink",
        align: Qt.AlignmentFlag = CENTRE,
        bold: bool = False,
    ) -> None:
        """Text that is too long for its box is written smaller."""
        area = self._on_screen(box)
        units = self._units_of(size)
        needed = QFontMetricsF(self.theme.font(units, bold=bold)).horizontalAdvance(text)
        if needed > area.width():
            units = math.floor(self.theme.px(units) * area.width() / needed) / self.theme.unit
        canvas.text(area, text, colour, units, align, bold=bold)

    def _on_screen(self, box: QRectF) -> QRectF:
        """Where a box of the grid lies in the widget. In Arabic the page is mirrored."""
        x = WIDTH - box.right() if self.isRightToLeft() else box.x()
        return QRectF(
            self.width() / 2 + (x - WIDTH / 2) * self._scale,
            self.height() / 2 + (box.y() - HEIGHT / 2) * self._scale,
            box.width() * self._scale,
            box.height() * self._scale,
        )

    def _units_of(self, steps: float) -> float:
        return steps * self._scale / self.theme.unit


def _title(notebook: Notebook) -> str:
    return _("Page {number} of {pages}", number=notebook.page_index + 1, pages=len(notebook.pages))


def _row_labels(topic: Topic) -> list[str]:
    if topic is Topic.YOUR_MOVE:
        # Translators: a short label of a table's row: after the player has played this move.
        return [_("After your {move}", move=move.word) for move in Move]
    if topic is Topic.OUTCOME:
        return [_("After you won"), _("After a tie"), _("After you lost")]
    # Translators: a short label of a table's row: after the opponent has played this move.
    return [_("After its {move}", move=move.word) for move in Move]


def _note(notebook: Notebook) -> str:
    """The line under the table, which says what to do with it."""
    if notebook.lit_row is None:
        return _("Play any move, and a row lights up.")
    if notebook.hidden_row is not None:
        return _("Mist! What does this row expect?")
    if notebook.is_misty:
        return _("Read ahead! Mist comes next round.")
    return _("It will try to beat the circled move.")


def _whole_page(notebook: Notebook) -> str:
    """All that can be seen, a row to a line."""
    rows = [_row(notebook, index) for index in range(len(notebook.page.rows))]
    return "\n".join([_title(notebook), translate(_HEADING), *rows, _note(notebook)])


def news_of(notebook: Notebook) -> str:
    """What is said after a round. On a misty page that is every row, to be remembered."""
    if notebook.lit_row is None:
        return _note(notebook)
    parts = [f"{_title(notebook)}."] if notebook.has_just_turned else []
    parts.append(_row(notebook, notebook.lit_row))
    if notebook.is_misty:
        others = [index for index in range(len(notebook.page.rows)) if index != notebook.lit_row]
        parts += [_row(notebook, index) for index in others]
    if notebook.rounds_on_page <= 1:
        parts.append(_note(notebook))
    return in_a_row(*parts)


def _row(notebook: Notebook, index: int) -> str:
    row = notebook.page.rows[index]
    label = _row_labels(notebook.page.topic)[index]
    if index == notebook.lit_row:
        # Translators: for a screen reader. {row} is a label such as "After a tie".
        label = _("{row}, the lit row", row=label)
    if index == notebook.hidden_row:
        return _("{row}: hidden by mist.", row=label)
    rock, paper, scissors = row.marks
    marks = _(
        # Translators: how often the player has played each move.
        "Rock {rock}, Paper {paper}, Scissors {scissors}.",
        rock=rock,
        paper=paper,
        scissors=scissors,
    )
    if not notebook.is_circled(row):
        return f"{label}: {marks}"
    return in_a_row(_("{row}: {move} is circled.", row=label, move=row.expected.word), marks)
