"""The strip of a review. Against Mind Reader, it shows what that expected in the chosen round."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFrame

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.matches.saved import StoredMatch
from rps_gui.game.moves import Move
from rps_gui.insight.review import guesses
from rps_gui.ui.language import _, in_a_row, percent, translate
from rps_gui.ui.look.painting import LEFT, Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import column, panel, row
from rps_gui.ui.widgets.picture import Painted
from rps_gui.ui.widgets.strip import Strip


class StripCard(QFrame):
    """All the rounds of a stored match."""

    _match: StoredMatch

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.rounds = Strip(theme, numbered=True)
        self.chances = ChanceBars(theme)
        self._caption = Label("", "small")
        self._explanation = Label("", "small")
        self._guesses = Label("", "record")
        expected = row((self._caption, 1), (self.chances, 1))
        self._forecast = panel(column(expected, self._explanation, self._guesses, gap=0.3))
        self.setLayout(column(self.rounds, self._forecast, gap=0.3, margins=(1, 0.6)))
        self.rounds.picked.connect(self._show_forecast)

    def show_match(self, match: StoredMatch) -> None:
        self._match = match
        self.setVisible(bool(match.rounds))
        self._forecast.setVisible(any(match.forecasts))
        count = guesses(match)
        self._guesses.say(translate(count) if count else "")
        self.rounds.show_rounds(match.rounds, match.left, match.right, match.first_number)

    def _show_forecast(self, index: int) -> None:
        forecast = self._match.forecasts[index] if index >= 0 else None
        self.chances.show_forecast(forecast)
        if forecast is None:
            self._caption.setText("")
            self._explanation.setText("")
            return
        # Translators: the chances of the three moves follow.
        caption = _("Round {number}: Mind Reader expected", number=self._match.first_number + index)
        explanation = translate(forecast.explain(self._match.rounds[index].player))
        self._caption.setText(caption)
        self._explanation.setText(explanation)
        if self.rounds.hasFocus():
            announce(self.rounds, in_a_row(caption, self.chances.accessibleName(), explanation))


class ChanceBars(Painted):
    """A bar for the chance that Mind Reader gave each move."""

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
        unit = self.theme.unit
        third = self.width() / 3
        middle = self.height() / 2
        for move, chance in zip(Move, self._forecast.chances, strict=True):
            start = move * third
            art = square(start + 0.75 * unit, middle, 1.5 * unit)
            canvas.small_art(self.mirrored(art), move.name.lower())
            track = QRectF(start + 1.85 * unit, middle - 0.25 * unit, third - 5 * unit, unit / 2)
            canvas.bar(self.mirrored(track), chance, from_right=self.isRightToLeft())
            beside = QRectF(track.right() + 0.35 * unit, 0, 2.8 * unit, self.height())
            is_expected = move in self._forecast.expected()
            text = percent(chance)
            canvas.text(self.mirrored(beside), text, "text", 0.87, LEFT, bold=is_expected)
