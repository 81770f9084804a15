"""A player's recent matches, one to a line."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from rps_gui.game.match import PastMatch
from rps_gui.game.moves import Outcome
from rps_gui.ui.look.painting import LEFT, RIGHT, TONES, Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.picture import Painted

_VERDICTS = {Outcome.WIN: "Won", Outcome.TIE: "Drawn", Outcome.LOSS: "Lost"}
_NONE = "No matches yet."
_WIDTH, _ROW = 30, 1.8  # in units


class _Line(NamedTuple):
    verdict: str
    score: str
    what: str
    day: str
    tone: str


class MatchList(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, _WIDTH, _ROW)
        self._lines: list[_Line] = []

    def show_matches(self, matches: Sequence[tuple[PastMatch, str]]) -> None:
        """Each match comes with its opponent's name."""
        self._lines = [
            _Line(
                "Left" if match.abandoned else _VERDICTS[match.score.verdict],
                f"{match.score.wins} : {match.score.losses}",
                f"{match.format.label} · {opponent}",
                time.strftime("%d %b", time.localtime(match.started)),
                "muted" if match.abandoned else TONES[match.score.verdict],
            )
            for match, opponent in matches
        ]
        words = ". ".join(", ".join(line[:-1]) for line in self._lines) or _NONE
        self.setAccessibleName(f"Recent matches: {words}")
        self.need(_WIDTH, _ROW * max(1, len(matches)))

    def draw(self, canvas: Canvas) -> None:
        unit = self.theme.unit
        if not self._lines:
            canvas.text(QRectF(self.rect()), _NONE, "muted", 0.87, LEFT)
        for place, line in enumerate(self._lines):
            box = QRectF(0, place * _ROW * unit, self.width(), _ROW * unit)
            canvas.box(QRectF(0, box.top(), box.width(), 1), 0, "line")
            canvas.text(box, line.verdict, line.tone, 0.87, LEFT, bold=True)
            canvas.text(box.translated(4.2 * unit, 0), line.score, "text", 0.87, LEFT, bold=True)
            canvas.text(box.translated(10 * unit, 0), line.what, "text", 0.87, LEFT)
            if self.width() >= (_WIDTH + 5) * unit:
                canvas.text(box, line.day, "muted", 0.87, RIGHT)
