"""The end of a match as a picture: the winner leaps, the loser droops, and the stars land."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from rps_gui.game.moves import Outcome
from rps_gui.ui import words
from rps_gui.ui.language import plural
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.look.motion import FASTER, SLOWER, SPRING, Motion, Timeline, posed
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.result.result_text import ResultText
from rps_gui.ui.widgets.layouts import discard
from rps_gui.ui.widgets.plate import FittedText
from rps_gui.ui.widgets.scene import LEFT_SIDE, RIGHT_SIDE, Scene

_SHOW_MS = 2000
_LANDINGS = (0.36, 0.54, 0.72)  # The stars land at these moments.
_BANNERS = {Outcome.WIN: "win", Outcome.TIE: "muted", Outcome.LOSS: "accent"}
_LEAP = 0.11  # The winner leaps this share of its own height.
# The card and the figures take these shares of the width.
_CARD = 0.44
_FIGURE = {Mood.PLEASED: 0.28, Mood.CALM: 0.26, Mood.DISMAYED: 0.24}


def _leaping() -> Motion:
    motion = Motion()
    for start, lean in ((0, -7), (0.28, 7), (0.56, -4)):
        motion.to(start + 0.05, width=1.1, height=0.88)
        motion.to(start + 0.16, SLOWER, y=-_LEAP, turn=lean, width=0.94, height=1.06)
        motion.to(start + 0.27, FASTER, y=0, turn=0, width=1, height=1)
    return motion.to(0.9, SLOWER, width=1.08, height=0.9).to(1, SPRING, width=1, height=1)


def _falling(landing: float) -> Motion:
    motion = Motion(y=-0.7, turn=-100, width=1.5, height=1.5, opacity=0).to(landing - 0.12)
    motion.to(landing, FASTER, y=0, turn=0, width=0.85, height=0.85, opacity=1)
    return motion.to(landing + 0.12, SPRING, width=1, height=1)


_REACTIONS = {
    Mood.PLEASED: _leaping(),
    Mood.CALM: Motion().to(0.15, turn=-5).to(0.35, turn=5).to(0.55, turn=-3).to(0.7, turn=0),
    Mood.DISMAYED: Motion().to(0.2, turn=-5, height=1.05).to(0.5, turn=4, width=1.06, height=0.9),
}
_STARS = [_falling(landing) for landing in _LANDINGS]


class Podium(Scene):
    """Between the two figures is a card: a headline, the stars if there are any, and two lines."""

    star_landed = Signal(int)  # It carries how many have landed by now.

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.headline = FittedText(theme, 2.5, "surface")
        self.headline.padding = (0.8, 0.2)
        self.detail = FittedText(theme)
        self.detail.padding = (0.3, 0)
        self.remark = FittedText(theme, 1, "muted", bold=False)
        for text in (self.headline, self.detail, self.remark):
            text.setParent(self)
        self.timeline = Timeline(self, _SHOW_MS)
        self.timeline.valueChanged.connect(self._count_stars)
        self._moods = (Mood.CALM, Mood.CALM)
        self._stars: int | None = None
        self._picture: QWidget | None = None
        self._landed = 0
        self._banner_colour = "muted"

    def show_result(self, result: ResultText) -> None:
        match = result.match
        is_abandoned = match.tally.verdict is None and not match.setup.rule.is_endless
        outcome = Outcome.TIE if is_abandoned else match.outcome
        self.timeline.stop()
        self._moods = (Mood.after(outcome), Mood.after(outcome.opposite))
        self._stars = result.stars
        self._show_picture(result.picture)
        self.show_sides(match.left, match.right)
        self._banner_colour = _BANNERS[words.as_news(outcome, match.right)]
        self.headline.say(result.headline)
        self.detail.text_size = 4 if result.stars is None and not result.picture else 1.2
        self.detail.say(result.detail)
        self.remark.say(result.remark)
        stars = plural("{count} star of 3", "{count} stars of 3", result.stars or 0)
        self.setAccessibleName("" if result.stars is None else stars)
        self.arrange()

    def celebrate(self) -> None:
        self._landed = 0
        if not self.theme.instant:
            self.timeline.start()

    def in_words(self) -> list[str]:
        plates = (self.headline, self.detail, self.remark, self.bubble)
        return [*(plate.text() for plate in plates), self.accessibleName()]

    def figure_sizes(self) -> tuple[float, float]:
        room = min(self.width(), 2.5 * self.ground)
        return _FIGURE[self._moods[LEFT_SIDE]] * room, _FIGURE[self._moods[RIGHT_SIDE]] * room

    def bubble_box(self) -> QRectF:
        left = self._band(0, 1, -1.4).right()
        speaker = self.figure_box(RIGHT_SIDE)
        bottom = speaker.top() + 0.5 * self.theme.unit
        if self._moods[RIGHT_SIDE] is Mood.PLEASED:
            bottom = speaker.top() - _LEAP * speaker.height()
        return QRectF(left, 0, self.width() - left, max(bottom, 5 * self.theme.unit))

    def star_box(self, star: int) -> QRectF:
        """The middle star is the largest, and stands a little higher."""
        band = self._band(0.33, 0.68)
        size = min(band.height(), 0.3 * band.width()) / 1.05
        x = band.center().x() + (star - 1) * 1.02 * size
        if star == 1:
            return square(x, band.center().y() - 0.08 * size, 1.1 * size)
        return self.mirrored(square(x, band.center().y() + 0.08 * size, 0.9 * size))

    def arrange(self) -> None:
        super().arrange()
        self.put(self.headline, self._band(0, 0.3, -1.1))
        if self._picture:
            self.put(self._picture, self._band(0.36, 0.6, 0.3))
            self.put(self.detail, self._band(0.62, 0.8))
            self.put(self.remark, self._band(0.8, 0.97))
        elif self._stars is None:
            self.put(self.detail, self._band(0.32, 0.74 if self.remark.text() else 0.98))
            self.put(self.remark, self._band(0.72, 0.97))
        else:
            self.put(self.detail, self._band(0.68, 0.8 if self.remark.text() else 0.94))
            self.put(self.remark, self._band(0.8, 0.98))

    def draw(self, canvas: Canvas) -> None:
        if not self.sides:
            return
        canvas.box(self._band(0.15, 1, -0.4), 1.2, "surface", "line", 0.1)
        time = self.timeline.time
        for side, mood in enumerate(self._moods):
            self.draw_figure(canvas, side, mood, _REACTIONS[mood].at(time))
        canvas.box(self._band(0, 0.3, -1.1), 1.2, self._banner_colour)
        if self._stars is not None:
            for star in range(3):
                self._draw_star(canvas, star, time, is_earned=star < self._stars)

    def _show_picture(self, picture: QWidget | None) -> None:
        if self._picture:
            discard(self._picture)
        self._picture = picture
        if picture:
            picture.setParent(self)
            picture.show()

    def _draw_star(self, canvas: Canvas, star: int, time: float, *, is_earned: bool) -> None:
        box = self.star_box(star)
        if not is_earned or time < _LANDINGS[star]:
            canvas.small_art(box, "star-empty")
        pose = _STARS[star].at(time)
        if is_earned and pose.opacity > 0:
            with posed(canvas.painter, pose, box.width(), at=box.center()):
                canvas.small_art(square(0, 0, box.width()), "star")

    def _band(self, top: float, bottom: float, inset: float = 0) -> QRectF:
        """A slice of the card. `top` and `bottom` are shares of its height; `inset` is in units."""
        unit = self.theme.unit
        width = min(_CARD * self.width() - unit, 24 * unit) - 2 * inset * unit
        height = min(self.ground, (12.5 if self._stars is None else 17) * unit)
        y = (self.ground - height) / 2 + top * height
        return QRectF((self.width() - width) / 2, y, width, (bottom - top) * height)

    def _count_stars(self) -> None:
        landed = sum(self.timeline.time >= landing for landing in _LANDINGS[: self._stars or 0])
        if landed > self._landed:
            self._landed = landed
            self.star_landed.emit(landed)
