"""Both sides' latest moves, one above the other, where a tell can be seen."""

from PySide6.QtCore import (
    QRectF,
)

from rps_gui.game.moves import Outcome
from rps_gui.game.snapshot import Snapshot
from rps_gui.ui import words
from rps_gui.ui.language import _
from rps_gui.ui.look.painting import (
    POINT_DOWN,
    POINT_UP,
    Canvas,
    square,
)
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.picture import Painted

_SPOKEN_ROUNDS = 10


class Strip(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 5.8)
        self._match: Snapshot | None = None

    def show_match(self, match: Snapshot, other: str) -> None:
        self._match = match
        rounds = match.latest[-_SPOKEN_ROUNDS:]
        lines = [words.round_picks(played, match.name, other) for played in rounds]
        self.setAccessibleName("\n".join([_("Latest rounds"), *lines]))
        self.update()

    def cell(self, place: int, line: int) -> QRectF:
        """Place 0 shows whose moves they are. The lines are a move, the outcome, and a move."""
        side = self._step / 1.14
        x = (place + 0.75 + 0.35 * bool(place)) * self._step
        y = self.height() / 2 + (line - 1) * (self.height() / 2 - 0.7 * side)
        return square(self.width() - x if self.isRightToLeft() else x, y, side)

    @property
    def _is_slim(self) -> bool:
        return self.height() < 5 * self.theme.unit

    @property
    def _step(self) -> float:
        return self.height() * (0.44 if self._is_slim else 0.34)

    def draw(self, canvas: Canvas) -> None:
        match, places = self._match, int(self.width() / self._step - 1.8)
        if match is None:
            return
        canvas.box(QRectF(self.rect()), 0.8, "surface", "line", 0.06)
        canvas.initial(self.cell(0, 0), match.name)
        if match.rival:
            canvas.initial(self.cell(0, 2), match.rival)
        else:
            canvas.small_art(self.cell(0, 2), self.theme.face(match.setup.opponent))
        rounds = match.latest[-places:]
        for place, played in enumerate(rounds, start=1):
            canvas.small_art(self.cell(place, 0), played.player.name.lower())
            canvas.small_art(self.cell(place, 2), played.computer.name.lower())
            if not self._is_slim:
                self._draw_outcome(canvas, self.cell(place, 1), played.outcome, bool(match.rival))
        for place in range(len(rounds) + 1, places + 1):
            for line in (0, 2):
                centre = self.cell(place, line).center()
                canvas.box(square(centre.x(), centre.y(), 0.3 * self.theme.unit), 1, "line")

    def _draw_outcome(self, canvas: Canvas, cell: QRectF, outcome: Outcome, by_arrow: bool) -> None:
        box = square(cell.center().x(), cell.center().y(), 1.25 * self.theme.unit)
        if not by_arrow:
            canvas.outcome(box, outcome)
        elif outcome is Outcome.TIE:
            canvas.text(box, "=", "muted")
        else:  # between two people, it points at the winner
            canvas.stroke(box, POINT_UP if outcome is Outcome.WIN else POINT_DOWN, "win")
