"""The lower part of the stats page: results by opponent, and what the recent rounds show."""

from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from rps_gui.game.career import RECENT_ROUNDS, Career
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.opponent import Catalogue
from rps_gui.insight import statistics
from rps_gui.ui import words
from rps_gui.ui.language import _, number, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.charts import Bar, BarChart, TrendChart, shares
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, Item, card, column, panel, row


class CareerCharts(QWidget):
    """A chart with nothing in it takes no room."""

    def __init__(self, theme: Theme, catalogue: Catalogue) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.against = BarChart(theme, _("Against each opponent"))
        self.mix = BarChart(theme, _("Moves played"))
        self.after = {
            Outcome.WIN: BarChart(theme, _("After a win")),
            Outcome.LOSS: BarChart(theme, _("After a loss")),
            Outcome.TIE: BarChart(theme, _("After a tie")),
        }
        charts = self.against, self.mix, *self.after.values()
        self._cards = cards = {chart: titled(chart.title, chart) for chart in charts}
        self.wins, self._wins_words = TrendChart(theme, _("Win rate over time")), Label("", "small")
        self._wins = titled(self.wins.title, self.wins, self._wins_words)
        captions = _("Winning streak now"), _("Longest winning streak"), _("Longest losing streak")
        self.streaks = [figure() for _caption in captions]
        streaks = ((captioned(*it), 1) for it in zip(captions, self.streaks, strict=True))
        key = _(
            # Translators: {number} is 2,000.
            "Stepping up is playing what beats one's own last move: Rock, then Paper. The notch "
            "marks chance. Habits and streaks are from the last {number} rounds, without "
            "practice, the ladder and matches between two players.",
            number=RECENT_ROUNDS,
        )
        self._from_rounds = panel(
            column(
                self._wins,
                row((cards[self.mix], 1), (card(row(*streaks)), 1)),
                row(*((cards[chart], 1) for chart in self.after.values())),
                Label(key, "small"),
            )
        )
        self.setLayout(column(cards[self.against], self._from_rounds))

    def show_career(self, career: Career) -> None:
        self.against.show_bars(
            [
                Bar(self._opponent(key), score.win_rate, words.record(score))
                for key, score in career.against.items()
                if score.rounds
            ]
        )
        self._show_rounds(career.recent_rounds)
        for chart, frame in self._cards.items():
            frame.setVisible(bool(chart.bars))
        self.setVisible(bool(self.against.bars or career.recent_rounds))

    def _show_rounds(self, rounds: list[Round]) -> None:
        self._from_rounds.setVisible(bool(rounds))
        self.mix.show_bars(shares([translate(it.word) for it in Move], statistics.move_mix(rounds)))
        # Translators: what a player does next: the same move, the one that beats it, or the third.
        steps = _("Repeat"), _("Step up"), _("Step down")
        for outcome, counts in statistics.steps_after(rounds).items():
            self.after[outcome].show_bars(shares(steps, counts))
        self.wins.show_trend(statistics.trend([it.outcome is Outcome.WIN for it in rounds]))
        self._wins_words.setText(self.wins.words)
        self._wins.setVisible(bool(self.wins.words))
        for label, length in zip(self.streaks, statistics.streaks(rounds), strict=True):
            label.setText(number(length))

    def _opponent(self, key: str) -> str:
        name = words.opponent_name(self._catalogue, key)
        is_practice = key in self._catalogue and not self._catalogue[key].scored
        return _("{name} (practice)", name=name) if is_practice else name


def titled(title: str, *items: Item) -> QFrame:
    return card(Label(title, "section"), *items, STRETCH)


def figure() -> Label:
    return Label("", "figure", centred=True, wrap=False)


def captioned(caption: str, label: Label) -> QBoxLayout:
    return column((Label(caption, "small", centred=True), 1), label, gap=0)
