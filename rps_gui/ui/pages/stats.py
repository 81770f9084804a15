"""A player's habits and their record. The subject is a Player, or else it is the current one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame

from rps_gui.game.career import RECENT_ROUNDS, Career, Rivalry
from rps_gui.game.match import PERSON
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.player import Player
from rps_gui.insight import habits, statistics
from rps_gui.insight.review import Reading
from rps_gui.ui import words
from rps_gui.ui.language import _, in_a_row, number, translate
from rps_gui.ui.page import Context, Place
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, Item, card, column, fill, panel, row
from rps_gui.ui.widgets.basic.name_label import NameLabel
from rps_gui.ui.widgets.review.finding_card import FindingCard
from rps_gui.ui.widgets.stats.charts import Bar, BarChart, TrendChart, shares
from rps_gui.ui.widgets.stats.match_list import MatchList


def _titled(title: str, *items: Item) -> QFrame:
    return card(Label(title, "section"), *items, STRETCH)


def _figure() -> Label:
    return Label("", "figure", centred=True, wrap=False)


def _captioned(caption: str, label: Label) -> QBoxLayout:
    return column((Label(caption, "small", centred=True), 1), label, gap=0)


class StatsPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Stats"), "wide")
        self._build_reading()
        self._build_record()
        self._build_charts()
        self._build_start_over()
        fill(self.content, STRETCH)
        self.controller.players.list_changed.connect(self._refresh)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabOrder(self.back, self.scroller)

    def _build_reading(self) -> None:
        self.reading = FindingCard(self.theme, can_mark=False)
        # Translators: the share of rounds in which Mind Reader would have guessed the move.
        self.readability = TrendChart(self.theme, _("Readability over time"))
        self._readability_words = Label("", "small")
        title = Label(self.readability.title, "section")
        parts = column(title, self.readability, self._readability_words, gap=0.4, margins=(0, 0.4))
        self._readability = panel(parts)
        self.reading.body.addWidget(self._readability)
        fill(self.content, self.reading)

    def _build_record(self) -> None:
        # Translators: "Age" is how long ago the player was made.
        captions = _("Wins"), _("Ties"), _("Losses"), _("Age")
        self.figures = [_figure() for _caption in captions]
        tiles = (
            (card(_captioned(*it), margins=(0.6, 0.6)), 1)
            for it in zip(captions, self.figures, strict=True)
        )
        self.luck, self.results = Label("", "small", centred=True), Label("", "small")
        self.matches = MatchList(self.theme, self.controller.catalogue)
        self.matches.opened.connect(lambda match: self.go_about.emit(Place.PAST_MATCH, match))
        self._matches = _titled(_("Past matches"), self.results, self.matches)
        self.rivals = NameLabel(centred=False)
        self._rivals = _titled(_("Rivals"), self.rivals)
        fill(self.content, row(*tiles), self.luck, self._matches, self._rivals)

    def _build_charts(self) -> None:
        theme = self.theme
        self.against = BarChart(theme, _("Against each opponent"))
        self.mix = BarChart(theme, _("Moves played"))
        self.after = {
            Outcome.WIN: BarChart(theme, _("After a win")),
            Outcome.LOSS: BarChart(theme, _("After a loss")),
            Outcome.TIE: BarChart(theme, _("After a tie")),
        }
        charts = self.against, self.mix, *self.after.values()
        self._cards = cards = {chart: _titled(chart.title, chart) for chart in charts}
        self.wins, self._wins_words = TrendChart(theme, _("Win rate over time")), Label("", "small")
        self._wins = _titled(self.wins.title, self.wins, self._wins_words)
        captions = _("Winning streak now"), _("Longest winning streak"), _("Longest losing streak")
        self.streaks = [_figure() for _caption in captions]
        streaks = ((_captioned(*it), 1) for it in zip(captions, self.streaks, strict=True))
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
        fill(self.content, cards[self.against], self._from_rounds)

    def _build_start_over(self) -> None:
        # Translators: a button that clears a player's wins, ties, losses, matches and ladder.
        button = Button(_("Start Over"), lambda: self.controller.deleting.start_over(self.player))
        about = _("Clears this player's record and ladder. A backup is made, and you can undo it.")
        button.setAccessibleDescription(about)
        fill(self.content, row(button, (Label(about, "small"), 1), margins=(0, 0.4)))

    @property
    def player(self) -> Player:
        player = self.subject or self.controller.players.current
        assert isinstance(player, Player)
        return player

    def enter(self) -> None:
        self.title.setText(self.player.name)
        self.subtitle.say(_("Stats"))
        self.fetch(self._show_career)

    def leave(self) -> None:
        self.controller.reviews.cancel()

    def _refresh(self) -> None:
        if self.isVisible():
            self.enter()

    def _show_career(self) -> None:
        reviews, current = self.controller.reviews, self.controller.players.current
        career, rivals = reviews.career(self.player), reviews.rivals(self.player)
        self.title.setText(career.name)
        self._show_record(career, rivals)
        self._show_charts(career.recent_rounds)
        if self.returning and career.past_matches:
            self.take_focus_back()
        else:
            self.read_from_top()
        announce(self, f"{career.name}: {words.record(career.score)}")

        name = "" if current and current.identity == self.player.identity else career.name
        self.reading.show_waiting(name)
        # Its room is kept from the start, so that the page does not jump when the line comes.
        self._readability.setVisible(bool(self.wins.words))
        self.readability.show_trend(statistics.trend([]))
        self._readability_words.setText(" ")
        reviews.read(career.recent_rounds, partial(self._show_reading, name))

    def _show_reading(self, name: str, reading: Reading) -> None:
        self.reading.show_reading(reading, name)
        self.readability.show_trend(statistics.trend(reading.was_read))
        self._readability_words.setText(self.readability.words)
        announce(self, self.reading.in_words())

    def _show_record(self, career: Career, rivals: list[Rivalry]) -> None:
        values = (*map(number, career.score), translate(career.age))
        for label, value in zip(self.figures, values, strict=True):
            label.setText(value)
        self.luck.setText(translate(habits.more_than_luck(career.score).sentence))

        lines = [_("Open one to see its review.")]
        if career.matches.rounds:
            # Translators: {record} is like "3 wins, 1 tie, 2 losses".
            lines.append(_("Scored matches: {record}.", record=words.record(career.matches)))
        self.results.setText(in_a_row(*lines))
        self.matches.show_matches(career.past_matches, keep_place=self.returning)
        self._matches.setVisible(bool(career.past_matches))
        self.rivals.setText("\n".join(map(self._rivalry, rivals)))
        self._rivals.setVisible(bool(rivals))
        self.against.show_bars(
            [
                Bar(self._opponent(key), score.win_rate, words.record(score))
                for key, score in career.against.items()
                if score.rounds
            ]
        )

    def _show_charts(self, rounds: list[Round]) -> None:
        self._from_rounds.setVisible(bool(rounds))
        self.mix.show_bars(shares([translate(it.word) for it in Move], statistics.move_mix(rounds)))
        # Translators: what a player does next: the same move, the one that beats it, or the third.
        steps = _("Repeat"), _("Step up"), _("Step down")
        for outcome, counts in statistics.steps_after(rounds).items():
            self.after[outcome].show_bars(shares(steps, counts))
        for chart, frame in self._cards.items():
            frame.setVisible(bool(chart.bars))
        self.wins.show_trend(statistics.trend([it.outcome is Outcome.WIN for it in rounds]))
        self._wins_words.setText(self.wins.words)
        self._wins.setVisible(bool(self.wins.words))
        for label, length in zip(self.streaks, statistics.streaks(rounds), strict=True):
            label.setText(number(length))

    def _rivalry(self, rivalry: Rivalry) -> str:
        return _(
            # Translators: {matches} and {rounds} are like "3 : 2", for won and lost.
            "Against {name}: matches {matches}, rounds {rounds}",
            name=words.opponent_name(self.controller.catalogue, PERSON, rivalry.name),
            matches=words.score_figures(rivalry.matches),
            rounds=words.score_figures(rivalry.rounds),
        )

    def _opponent(self, key: str) -> str:
        catalogue = self.controller.catalogue
        name = words.opponent_name(catalogue, key)
        is_practice = key in catalogue and not catalogue[key].scored
        return _("{name} (practice)", name=name) if is_practice else name
