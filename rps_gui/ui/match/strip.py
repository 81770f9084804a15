"""Both sides' latest moves, one above the other, where a tell can be seen."""

import itertools
from functools import partial

from PySide6.QtCore import QRectF

from rps_gui.game.moves import ROUNDS, Outcome, Round
from rps_gui.game.snapshot import Snapshot
from rps_gui.ui import words
from rps_gui.ui.language import _, current_language
from rps_gui.ui.look.painting import POINT_DOWN, POINT_UP, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

_SPOKEN_ROUNDS = 8


class Strip(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 5.8)
        self._match: Snapshot | None = None

    def show_match(self, match: Snapshot, other: str) -> None:
        self._match = match
        rounds = match.latest[-_SPOKEN_ROUNDS:]
        lines = [words.round_picks(played, words.name_of(match.left), other) for played in rounds]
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
        canvas.initial(self.cell(0, 0), words.name_of(match.left))
        if match.right.is_person:
            canvas.initial(self.cell(0, 2), words.name_of(match.right))
        else:
            canvas.small_art(self.cell(0, 2), self.theme.face(match.setup.opponent))
        rounds_and_gaps = itertools.chain(match.latest[-places:], itertools.repeat(None))
        look = match.right.is_person, self.height(), current_language().code
        first, step = self.cell(1, 0), self.cell(2, 0).x() - self.cell(1, 0).x()
        for place, played in enumerate(itertools.islice(rounds_and_gaps, places)):
            box = QRectF(first.x() + place * step, 0, first.width(), self.height())
            name = f"strip {played and ROUNDS.index(played)} {look}"
            canvas.stamp(box, name, partial(self._draw_round, played, match.right.is_person))

    def _draw_round(
        self, played: Round | None, by_arrow: bool, canvas: Canvas, box: QRectF
    ) -> None:
        top, middle, bottom = (
            square(box.center().x(), self.cell(1, line).center().y(), box.width())
            for line in range(3)
        )
        if played is None:
            for cell in (top, bottom):
                canvas.box(
                    square(cell.center().x(), cell.center().y(), 0.2 * box.width()), 1, "line"
                )
            return
        canvas.art(top, played.player.name.lower())
        canvas.art(bottom, played.opponent.name.lower())
        if not self._is_slim:
            self._draw_outcome(canvas, middle, played.outcome, by_arrow)

    def _draw_outcome(self, canvas: Canvas, cell: QRectF, outcome: Outcome, by_arrow: bool) -> None:
        box = square(cell.center().x(), cell.center().y(), 1.25 * self.theme.unit)
        if not by_arrow:
            canvas.outcome(box, outcome)
        elif outcome is Outcome.TIE:
            canvas.text(box, "=", "muted")
        else:  # between two people, it points at the winner
            canvas.stroke(box, POINT_UP if outcome is Outcome.WIN else POINT_DOWN, "win")
