"""The row of hearts that a player has left."""

from PySide6.QtCore import QPointF, QRectF

from rps_gui.game.strangers.puzzle import HEARTS
from rps_gui.ui.look.motion import FASTER, Motion, Timeline, posed
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.strangers.wording import hearts_left
from rps_gui.ui.widgets.picture import Painted

_STEP = 1.12  # The next heart is this many widths of a heart further on.
_BREAKING_MS = 700
_BREAKING = Motion().to(0.15, turn=-15).to(0.3, turn=15).to(0.45, turn=-10)
_BREAKING.to(1, FASTER, y=0.6, turn=50, width=0.4, height=0.4, opacity=0)


class Hearts(Painted):
    """Full hearts for those that are left, and outlines for those that are lost."""

    def __init__(self, theme: Theme, size: float = 1.4) -> None:
        super().__init__(theme, HEARTS * _STEP * size, size)
        self._hearts = HEARTS
        self._hearts_before = HEARTS
        self._timeline = Timeline(self, _BREAKING_MS)

    def show_hearts(self, hearts: int, *, just_now: bool = False) -> None:
        """Hearts that were lost `just_now` wobble, and drop away."""
        if just_now and hearts < self._hearts and not self.theme.instant:
            self._hearts_before = self._hearts
            self._timeline.start()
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
            if self._hearts <= place < self._hearts_before and self._timeline.is_running:
                pose = _BREAKING.at(self._timeline.time)
                with posed(canvas.painter, pose, side, at=QPointF(x, middle.y())):
                    canvas.small_art(square(0, 0, side), "heart")
