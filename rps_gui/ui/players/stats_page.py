"""A player's habits and their record. The subject is a Player, or else it is the current one."""

from functools import partial

from PySide6.QtCore import Qt, QTimer

from rps_gui.game.career import Career, Rivalry
from rps_gui.game.player import Player
from rps_gui.insight import habits, statistics
from rps_gui.insight.review import Reading
from rps_gui.ui import words
from rps_gui.ui.language import _, in_a_row, number, translate
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.players.career_charts import CareerCharts, captioned, figure, titled
from rps_gui.ui.players.match_list import MatchList
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.charts import TrendChart
from rps_gui.ui.widgets.finding_card import FindingCard
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import (
    STRETCH,
    card,
    column,
    fill,
    panel,
    row,
    scale_layouts,
)
from rps_gui.ui.widgets.name_label import NameLabel

_CHARTS_AFTER_MS = 100


class StatsPage(TitledPage):
    _career: Career

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Stats"), "wide")
        self._build_reading()
        self._build_record()
        self.charts: CareerCharts | None = None
        self._build_start_over()
        fill(self.content, STRETCH)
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
        self.figures = [figure() for _caption in captions]
        tiles = (
            (card(captioned(*it), margins=(0.6, 0.6)), 1)
            for it in zip(captions, self.figures, strict=True)
        )
        self.luck, self.results = Label("", "small", centred=True), Label("", "small")
        self.matches = MatchList(self.theme)
        self.matches.opened.connect(lambda match: self.go_about.emit(Place.PAST_MATCH, match))
        self._matches = titled(_("Past matches"), self.results, self.matches)
        self.rivals = NameLabel(centred=False)
        self._rivals = titled(_("Rivals"), self.rivals)
        fill(self.content, row(*tiles), self.luck, self._matches, self._rivals)

    def _build_charts(self) -> None:
        if self.charts is None:
            self.charts = CareerCharts(self.theme, self.controller.catalogue)
            scale_layouts(self.charts, self.theme.unit)
            self.content.insertWidget(self.content.indexOf(self._rivals) + 1, self.charts)
            self.charts.show_career(self._career)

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

    def leave(self) -> None:
        self.controller.reviews.cancel()

    def load(self) -> None:
        reviews, current = self.controller.reviews, self.controller.players.current
        career, rivals = reviews.career(self.player), reviews.rivals(self.player)
        self.title.setText(career.name)
        self._show_record(career, rivals)
        self._career = career
        if self.charts:
            self.charts.show_career(career)
        else:  # they are slow to build and mostly lie below the first screen, so the top is first
            QTimer.singleShot(_CHARTS_AFTER_MS, self, self._build_charts)
        if self.returning and career.past_matches:
            self.take_focus_back()
        else:
            self.read_from_top()
        announce(self, f"{career.name}: {words.record(career.score)}")

        name = "" if current and current.identity == self.player.identity else career.name
        self.reading.show_waiting(name)
        # Its room is kept from the start, so that the page does not jump when the line comes.
        self._readability.setVisible(statistics.has_trend(len(career.recent_rounds)))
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
        # Translators: it stands under a player's numbers of wins, ties and losses.
        left_out = _("Practice, the ladder and matches between two players are not counted here.")
        self.luck.setText(in_a_row(translate(habits.more_than_luck(career.score)), left_out))

        lines = [_("Open one to see its review.")]
        if career.matches.rounds:
            # Translators: {record} is like "3 wins, 1 tie, 2 losses".
            lines.append(_("Scored matches: {record}.", record=words.record(career.matches)))
        self.results.setText(in_a_row(*lines))
        self.matches.show_matches(career.past_matches, keep_place=self.returning)
        self._matches.setVisible(bool(career.past_matches))
        self.rivals.setText("\n".join(map(self._rivalry, rivals)))
        self._rivals.setVisible(bool(rivals))

    def _rivalry(self, rivalry: Rivalry) -> str:
        return _(
            # Translators: {matches} and {rounds} are like "3 : 2", for won and lost.
            "Against {name}: matches {matches}, rounds {rounds}",
            name=rivalry.rival.name,
            matches=words.score_figures(rivalry.matches),
            rounds=words.score_figures(rivalry.rounds),
        )
