"""The three stars of a rung of the ladder."""

from rps_gui.ui.language import plural
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted


class Stars(Painted):
    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, 3.3 * size, size)
        self._size, self.earned = size, 0

    def show_stars(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(plural("{count} star of 3", "{count} stars of 3", earned))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        side = self._size * self.theme.unit
        step = -1.1 * side if self.isRightToLeft() else 1.1 * side
        for star in range(3):
            box = square(self.width() / 2 + (star - 1) * step, self.height() / 2, side)
            canvas.small_art(box, "star" if star < self.earned else "star-empty")
