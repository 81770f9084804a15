"""The row of hearts that a player has left."""

from PySide6.QtCore import QRectF

from rps_gui.game.strangers.puzzle import HEARTS
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.strangers.wording import hearts_left
from rps_gui.ui.widgets.picture import Painted

_STEP = 1.12  # From one heart to the next, in hearts.


class Hearts(Painted):
    """Full hearts for those that are left, and outlines for those that are lost."""

    def __init__(self, theme: Theme, size: float = 1.4) -> None:
        super().__init__(theme, HEARTS * _STEP * size, size)
        self._hearts = HEARTS

    def show_hearts(self, hearts: int) -> None:
        self._hearts = hearts
        self.setAccessibleName(hearts_left(hearts))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        side = min(self.height(), self.width() / (HEARTS * _STEP))
        middle = QRectF(self.rect()).center()
        direction = -1 if self.isRightToLeft() else 1
        for place in range(HEARTS):
            x = middle.x() + direction * (place - (HEARTS - 1) / 2) * _STEP * side
            art = "heart" if place < self._hearts else "heart-empty"
            canvas.small_art(square(x, middle.y(), side), art)
