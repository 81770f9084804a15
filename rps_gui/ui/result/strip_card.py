"""The strip of rounds, and under it the forecast for the round that is picked."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFrame

from rps_gui.game.career import StoredMatch
from rps_gui.game.forecast import Forecast
from rps_gui.game.moves import Move
from rps_gui.insight.review import Review, guess
from rps_gui.ui import words
from rps_gui.ui.language import _, percent, translate
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.charts import START, mirrored, text_in
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.strip import Strip


class StripCard(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._match: StoredMatch | None = None
        self._review: Review | None = None
        self.rounds = Strip(theme, numbered=True)
        self.forecasts = ForecastLine(theme), ForecastLine(theme)  # one for each person
        self.remark = Label("", "small")
        self.setLayout(column(self.rounds, *self.forecasts, self.remark, gap=0.3, margins=(1, 0.6)))
        self.rounds.picked.connect(self._show_forecasts)

    def show_match(self, match: StoredMatch, other: str, *, two_people: bool) -> None:
        """`other` is the name of the opponent or rival."""
        self._match, self._review = match, None
        self.remark.setHidden(two_people)
        self.forecasts[1].setVisible(match.right.player is not None)
        for line in self.forecasts:
            line.show_forecast("", None)
        self.remark.setText(" ")  # a space keeps the line's height
        self.rounds.show_rounds(match.rounds, match.left, match.right, match.first_number)

    def show_review(self, review: Review) -> None:
        self._review = review
        self._show_forecasts(self.rounds.currentIndex().row())

    def _show_forecasts(self, index: int) -> None:
        match, review = self._match, self._review
        if not (match and review) or index < 0:
            return
        played_by, at = match.forecasts[index], match.first_number + index
        if review.rival:
            names, readings = (
                (words.name_of(match.left), words.name_of(match.right)),
                (review.player, review.rival),
            )
            for line, name, reading in zip(self.forecasts, names, readings, strict=True):
                caption = _(
                    # Translators: the chances of the three moves follow.
                    "Round {number}: Mind Reader would have expected from {name}",
                    number=at,
                    name=name,
                )
                line.show_forecast(caption, reading.forecasts[index])
        elif played_by:
            # Translators: the chances of the three moves follow.
            caption = _("Round {number}: Mind Reader expected", number=at)
            self.forecasts[0].show_forecast(caption, played_by)
        else:
            # Translators: the chances of the three moves follow.
            caption = _("Round {number}: Mind Reader would have expected", number=at)
            self.forecasts[0].show_forecast(caption, review.player.forecasts[index])
        # The bars do not show that it played at random, so that is said.
        excused = (
            played_by and played_by.random_reason and played_by.explain(match.rounds[index].player)
        )
        self.remark.setText(translate(excused) if excused else " ")
        if self.rounds.hasFocus():
            lines = [line.in_words() for line in self.forecasts if line.isVisible()]
            announce(self.rounds, " ".join([*lines, self.remark.text()]))


class ForecastLine(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.caption = NameLabel("", "small", centred=False)
        self.bars = _Chances(theme)
        self.setLayout(row((self.caption, 1), (self.bars, 1)))

    def show_forecast(self, caption: str, forecast: Forecast | None) -> None:
        self.caption.setText(caption)
        self.bars.show_forecast(forecast)

    def in_words(self) -> str:
        return f"{self.caption.text()} {self.bars.accessibleName()}."


class _Chances(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 20, 1.6)
        self._forecast: Forecast | None = None

    def show_forecast(self, forecast: Forecast | None) -> None:
        self._forecast = forecast
        chances = zip(Move, forecast.chances, strict=True) if forecast else ()
        said = (f"{translate(move.word)} {percent(chance)}" for move, chance in chances)
        self.setAccessibleName(", ".join(said))
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if self._forecast is None:
            return
        unit, third, middle = self.theme.unit, self.width() / 3, self.height() / 2
        for move, chance in zip(Move, self._forecast.chances, strict=True):
            start, is_guess = move * third, move is guess(self._forecast)
            art = square(start + 0.75 * unit, middle, 1.5 * unit)
            canvas.small_art(mirrored(self, art), move.name.lower())
            track = QRectF(start + 1.85 * unit, middle - 0.25 * unit, third - 5 * unit, unit / 2)
            canvas.bar(mirrored(self, track), chance, from_right=self.isRightToLeft())
            beside = QRectF(track.right() + 0.35 * unit, 0, 2.8 * unit, self.height())
            text_in(self, canvas, beside, percent(chance), START, bold=is_guess)
