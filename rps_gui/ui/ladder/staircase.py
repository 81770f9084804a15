"""The ladder as a picture: a staircase with an opponent on every step."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from rps_gui.game.ladder.rungs import RUNGS, LadderProgress
from rps_gui.ui.language import _, number, plural
from rps_gui.ui.look.backdrops import draw_backdrop
from rps_gui.ui.look.faces import FEET, Mood, draw_face
from rps_gui.ui.look.painting import Canvas, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import CardChoice
from rps_gui.ui.widgets.layouts import spaced

_LOWEST_STEP = 3.4  # This is its height in units, without the figure.


class RungChoice(CardChoice):
    """One rung to choose: its opponent stands on a block with its number and stars.

    The opponent of a locked rung is only a shadow, and a beaten one is dismayed.
    """

    def __init__(self, theme: Theme, rung: str, name: str) -> None:
        super().__init__()
        self._theme = theme
        self._rung = rung
        self._stars = 0
        self._is_beaten = False
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_progress(self, progress: LadderProgress) -> None:
        self._stars = progress.stars(self._rung)
        self._is_beaten = self._rung in progress.beaten
        self.setEnabled(progress.is_unlocked(self._rung))
        stars = plural("{count} star of 3", "{count} stars of 3", self._stars)
        self.setAccessibleDescription(stars if self.isEnabled() else _("Locked"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        lowest = self.window().height() / 3 - self._theme.px(_LOWEST_STEP)
        side = min(self.width(), lowest)
        block = QRectF(self.rect()).adjusted(0, FEET * side, 0, 0)
        with canvas_on(self, self._theme) as canvas:
            self._draw_block(canvas, block)
            figure = QRectF((self.width() - side) / 2, 0, side, side)
            if not self.isEnabled():
                canvas.stamp(figure, f"shadow {self._rung}", self._draw_shadow)
            else:
                mood = Mood.DISMAYED if self._is_beaten and not self.isChecked() else Mood.CALM
                draw_face(canvas, figure, self._rung, mood)

    def _draw_block(self, canvas: Canvas, block: QRectF) -> None:
        unit = self._theme.unit
        if self.isChecked():
            canvas.box(block, 0.6, "tint", "accent", 0.28)
        elif self.isEnabled():
            canvas.box(block, 0.6, "hover" if self.underMouse() else "surface", "edge")
        else:
            canvas.box(block, 0.6, "background", "line")
        label = number(RUNGS.index(self._rung) + 1)
        heading = QRectF(block.x(), block.y() + 0.2 * unit, block.width(), 1.6 * unit)
        canvas.text(heading, label, "accent" if self.isChecked() else "muted", 1.15, bold=True)
        if self._rung == RUNGS[-1]:
            prize = square(block.center().x(), block.center().y() + unit, 0.7 * block.width())
            canvas.small_art(prize, "crown")
        size = min(1.3 * unit, block.width() / 3.6)
        y = block.y() + 2.45 * unit
        if not self.isEnabled():
            canvas.small_art(square(block.center().x(), y, size), "lock")
            return
        step = -size if self.isRightToLeft() else size
        draw_stars(canvas, square(block.center().x(), y, size), step, self._stars)

    def _draw_shadow(self, canvas: Canvas, box: QRectF) -> None:
        draw_face(canvas, box, self._rung)
        # In this mode, paint lands only where something has been painted already.
        canvas.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        canvas.painter.fillRect(box, self._theme.colour("edge"))


def draw_stars(canvas: Canvas, middle: QRectF, step: float, earned: int) -> None:
    """Draw three stars in a row, each one `step` further than the last."""
    for star in range(3):
        box = middle.translated((star - 1) * step, 0)
        canvas.small_art(box, "star" if star < earned else "star-empty")


class Staircase(QWidget):
    """The steps rise before the scenery of one opponent. `sign` hangs above the lower half."""

    def __init__(self, theme: Theme, steps: list[RungChoice], sign: QWidget) -> None:
        super().__init__()
        self._theme = theme
        self._backdrop = RUNGS[0]
        # There are as many rows as steps. Each step starts one row above the one before it.
        count = len(steps)
        self._grid = spaced(QGridLayout(self), 0.3, (0.7, 0.7))
        self._grid.addWidget(sign, 0, 0, count // 2, count // 2)
        for index, step in enumerate(steps):
            self._grid.addWidget(step, count - 1 - index, index, index + 1, 1)
            self._grid.setColumnStretch(index, 1)
        for row in range(count - 1):
            self._grid.setRowStretch(row, 1)
        self._grid.setRowStretch(count - 1, count)  # The bottom row holds the lowest step whole.

    def show_backdrop(self, opponent: str) -> None:
        self._backdrop = opponent
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with canvas_on(self, self._theme) as canvas:
            canvas.clip(box, 1)
            draw_backdrop(canvas, box, self._backdrop, vivid=True)
