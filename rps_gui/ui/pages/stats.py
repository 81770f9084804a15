"""A player's record, and a mirror of their habits."""

import time

from PySide6.QtWidgets import QFrame

from rps_gui.game import insight, statistics, texts
from rps_gui.game.match import PastMatch
from rps_gui.game.moves import Move, Outcome
from rps_gui.game.statistics import Career
from rps_gui.ui.page import Context, Page
from rps_gui.ui.widgets.charts import NOTHING_YET, Bar, BarChart, TrendChart, shares
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, Item, card, fill, row

_VERDICTS = {Outcome.WIN: "Won", Outcome.TIE: "Drew", Outcome.LOSS: "Lost"}


def _titled(title: str, *items: Item) -> tuple[QFrame, int]:
    return card(Label(title, "section"), *items, STRETCH), 1


class StatsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Stats", "wide")
        self.figures = {
            name: Label("", "figure", centred=True, wrap=False)
            for name in ("Wins", "Ties", "Losses", "Age")
        }
        self.habit, self.luck = Label("", "strong"), Label()
        self.trend, self.trend_words = TrendChart(self.theme), Label("", "small")
        self.mix = BarChart(self.theme, "Your moves")
        self.streaks = Label()
        self.after = {
            outcome: BarChart(self.theme, f"After a {outcome.label.lower()}")
            for outcome in (Outcome.WIN, Outcome.LOSS, Outcome.TIE)
        }
        self.against = BarChart(self.theme, "Against each opponent")
        self.matches, self.recent = Label("", "strong"), Label()
        tiles = (
            card(Label(name, "small", centred=True), figure, gap=0, margins=(0.6, 0.6))
            for name, figure in self.figures.items()
        )
        key = (
            "Stepping up is playing what beats your last move: Rock, then Paper. The notch marks "
            f"chance. Habits and streaks are from your last {statistics.RECENT_ROUNDS:,} rounds, "
            "practice aside."
        )
        fill(
            self.content,
            row(*((tile, 1) for tile in tiles)),
            row(_titled("How you can be read", self.habit, self.luck)),
            row(_titled("Win rate over time", self.trend, self.trend_words)),
            row(_titled(self.mix.title, self.mix), _titled("Streaks", self.streaks)),
            row(*(_titled(chart.title, chart) for chart in self.after.values())),
            Label(key, "small"),
            row(_titled(self.against.title, self.against)),
            row(_titled("Matches", self.matches, self.recent)),
            STRETCH,
        )

    def enter(self) -> None:
        self.title.setText(self.controller.players.name)
        self.subtitle.say("Stats")
        self.scroller.hide()  # so that a locked save never shows another player's figures
        self.controller.players.look_up_career(self._show_career)

    def _show_career(self, career: Career) -> None:
        values = (*(f"{count:,}" for count in career.score), career.age)
        for figure, value in zip(self.figures.values(), values, strict=True):
            figure.setText(value)
        self.luck.setText(insight.more_than_luck(career.score).sentence)
        self._show_habits(career)
        self._show_record(career)
        self.scroller.show()
        self.read_from_top()
        announce(self, f"{career.name}: {texts.record_line(career.score)}. {self.habit.text()}")

    def _show_habits(self, career: Career) -> None:
        rounds = career.recent_rounds
        self.habit.setText(insight.strongest_habit(rounds).sentence)
        self.mix.show_bars(shares([move.label for move in Move], statistics.move_mix(rounds)))
        for outcome, counts in statistics.steps_after(rounds).items():
            self.after[outcome].show_bars(shares(statistics.STEPS, counts))

        window, rates = statistics.win_rate_trend(rounds)
        words = f"The line appears after {window + 1} rounds."
        if len(rates) > 1:
            words = (
                f"Over {window} rounds at a time, it went from {rates[0]:.0%} to {rates[-1]:.0%}; "
                f"the lowest was {min(rates):.0%} and the highest {max(rates):.0%}."
            )
        self.trend.show_rates(rates, words)
        self.trend_words.setText(words)

        current, most_wins, most_losses = statistics.streaks(rounds)
        self.streaks.setText(
            f"Now: {texts.count(current, 'win')} in a row\n"
            f"Best: {texts.count(most_wins, 'win')}\nWorst: {texts.count(most_losses, 'loss')}"
            if rounds
            else NOTHING_YET
        )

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
        lines = map(self._match_line, career.recent_matches)
        self.recent.setText("\n".join(lines) or "No finished matches yet.")

    def _match_line(self, match: PastMatch) -> str:
        day = time.strftime("%d %b", time.localtime(match.started))
        how = "Abandoned at" if match.abandoned else _VERDICTS[match.score.verdict]
        return (
            f"{how} {match.score.wins} : {match.score.losses} · {match.format.label} · "
            f"{self._opponent(match.opponent)} · {day}"
        )

    def _opponent(self, key: str) -> str:
        profile = self.controller.playing.profiles.get(key)
        if profile is None:  # from a later version of the game
            return key
        return f"{profile.name} (practice)" if profile.practice else profile.name
