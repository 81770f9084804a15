"""A player's record, and a mirror of their habits."""

from PySide6.QtWidgets import QBoxLayout, QFrame

from rps_gui.game import texts
from rps_gui.game.career import RECENT_ROUNDS, Career
from rps_gui.game.moves import Move, Outcome
from rps_gui.insight import habits, statistics
from rps_gui.ui.page import Context
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, Item, card, column, fill, row
from rps_gui.ui.widgets.stats.charts import Bar, BarChart, TrendChart, shares
from rps_gui.ui.widgets.stats.match_list import MatchList


def _titled(title: str, *items: Item) -> tuple[QFrame, int]:
    return card(Label(title, "section"), *items, STRETCH), 1


def _figure() -> Label:
    return Label("", "figure", centred=True, wrap=False)


def _captioned(caption: str, figure: Label) -> QBoxLayout:
    return column(Label(caption, "small", centred=True), figure, gap=0)


class StatsPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Stats", "wide")
        self.figures = {name: _figure() for name in ("Wins", "Ties", "Losses", "Age")}
        self.habit, self.luck = Label("", "strong"), Label()
        self.trend, self.trend_words = TrendChart(self.theme), Label("", "small")
        self.mix = BarChart(self.theme, "Your moves")
        self.streaks = {name: _figure() for name in ("Wins now", "Most wins", "Most losses")}
        self.after = {
            outcome: BarChart(self.theme, f"After a {outcome.label.lower()}")
            for outcome in (Outcome.WIN, Outcome.LOSS, Outcome.TIE)
        }
        self.against = BarChart(self.theme, "Against each opponent")
        self.matches, self.recent = Label("", "strong"), MatchList(self.theme)
        tiles = (card(_captioned(*it), margins=(0.6, 0.6)) for it in self.figures.items())
        streaks = row(*((_captioned(*it), 1) for it in self.streaks.items()), margins=(0, 0.5))
        key = (
            "Stepping up is playing what beats your last move: Rock, then Paper. The notch marks "
            f"chance. Habits and streaks are from your last {RECENT_ROUNDS:,} rounds, "
            "practice aside."
        )
        fill(
            self.content,
            row(*((tile, 1) for tile in tiles)),
            row(_titled("How you can be read", self.habit, self.luck)),
            row(_titled("Win rate over time", self.trend, self.trend_words)),
            row(_titled(self.mix.title, self.mix), _titled("Streaks", streaks)),
            row(*(_titled(chart.title, chart) for chart in self.after.values())),
            Label(key, "small"),
            row(_titled(self.against.title, self.against)),
            row(_titled("Matches", self.matches, self.recent)),
            STRETCH,
        )

    def enter(self) -> None:
        self.title.setText(self.controller.players.name)
        self.subtitle.say("Stats")
        self.fetch(self._show_career)

    def _show_career(self) -> None:
        assert self.controller.players.current
        career = self.controller.players.career(self.controller.players.current)
        values = (*(f"{count:,}" for count in career.score), career.age)
        for figure, value in zip(self.figures.values(), values, strict=True):
            figure.setText(value)
        self.luck.setText(habits.more_than_luck(career.score).sentence)
        self._show_habits(career)
        self._show_record(career)
        self.read_from_top()
        announce(self, f"{career.name}: {texts.record_line(career.score)}. {self.habit.text()}")

    def _show_habits(self, career: Career) -> None:
        rounds = career.recent_rounds
        self.habit.setText(habits.strongest_habit(rounds).sentence)
        self.mix.show_bars(shares([move.label for move in Move], statistics.move_mix(rounds)))
        for outcome, counts in statistics.steps_after(rounds).items():
            self.after[outcome].show_bars(shares(statistics.STEPS, counts))

        window, rates = statistics.win_rate_trend(rounds)
        words = f"The line appears after {window + 1} rounds."
        if len(rates) > 1:
            words = (
                f"Over {window} rounds at a time, it began at {rates[0]:.0%} and is now "
                f"{rates[-1]:.0%}, with a low of {min(rates):.0%} and a high of {max(rates):.0%}."
            )
        self.trend.show_rates(rates, words)
        self.trend_words.setText(words)

        for figure, length in zip(self.streaks.values(), statistics.streaks(rounds), strict=True):
            figure.setText(f"{length:,}")

    def _show_record(self, career: Career) -> None:
        self.against.show_bars(
            [
                Bar(self._opponent(key), score.win_rate, texts.record_line(score))
                for key, score in career.against.items()
                if score.rounds
            ]
        )
        won, drawn, lost = career.matches
        self.matches.setText(f"{won:,} won, {lost:,} lost, {drawn:,} drawn")
        self.recent.show_matches(
            [(it, self._opponent(it.opponent)) for it in career.recent_matches]
        )

    def _opponent(self, key: str) -> str:
        profile = self.controller.catalogue.get(key)
        if profile is None:  # from a later version of the game
            return key
        return f"{profile.name} (practice)" if not profile.scored else str(profile.name)
