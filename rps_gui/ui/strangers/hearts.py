"""The row of hearts that a player has left."""

from PySide6.QtCore import QPointF, QRectF

from rps_gui.game.match import Match
from rps_gui.game.rules.naming import Naming
from rps_gui.ui.language import plural
from rps_gui.ui.look.motion import FASTER, Motion, Timeline, posed
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

_SIZE = 1.4  # This is in units.
_STEP = 1.12  # The next heart is this many widths of a heart further on.
_BREAKING_MS = 700
_BREAKING = Motion().to(0.15, turn=-15).to(0.3, turn=15).to(0.45, turn=-10)
_BREAKING.to(1, FASTER, y=0.6, turn=50, width=0.4, height=0.4, opacity=0)


class Hearts(Painted):
    """Full hearts for those that are left, and outlines for those that are lost."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, Naming.hearts * _STEP * _SIZE, _SIZE)
        self._match_uid: int | None = None
        self._most = Naming.hearts
        self._hearts = 0
        self._hearts_before = 0
        self._timeline = Timeline(self, _BREAKING_MS)

    def show_hearts(self, match: Match) -> None:
        """Hearts that have been lost since it last showed them wobble, and drop away."""
        hearts = match.tally.hearts
        if match.uid == self._match_uid and hearts < self._hearts and not self.theme.instant:
            self._hearts_before = self._hearts
            self._timeline.start()
        self._match_uid = match.uid
        self._most = match.setup.rule.first_tally().hearts
        self._hearts = hearts
        self.setAccessibleName(plural("{count} heart left", "{count} hearts left", hearts))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        side = min(self.height(), self.width() / (max(1, self._most) * _STEP))
        middle = QRectF(self.rect()).center()
        direction = -1 if self.isRightToLeft() else 1
        for index in range(self._most):
            x = middle.x() + direction * (index - (self._most - 1) / 2) * _STEP * side
            art = "heart" if index < self._hearts else "heart-empty"
            canvas.small_art(square(x, middle.y(), side), art)
            if self._hearts <= index < self._hearts_before and self._timeline.is_running:
                pose = _BREAKING.at(self._timeline.time)
                with posed(canvas.painter, pose, side, at=QPointF(x, middle.y())):
                    canvas.small_art(square(0, 0, side), "heart")
