"""A player's stats, and the list of all their past matches."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from rps_gui.game.matches.saved import Career
from rps_gui.game.players.player import Player
from rps_gui.insight import statistics
from rps_gui.insight.review import Reading
from rps_gui.ui import words
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.players.match_list import MatchList
from rps_gui.ui.players.stats_cards import (
    FEATS,
    CareerCharts,
    ClassicCard,
    FeatTile,
    RivalList,
    titled,
)
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.charts import TrendChart
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.finding import FindingText
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, card, column, fill, row
from rps_gui.ui.widgets.name_label import NameLabel

_LATEST_MATCHES = 5  # The others are on a page of their own.


class _AboutAPlayer(TitledPage):
    """A page whose subject is a Player. Without one, it is about the current player."""

    @property
    def player(self) -> Player:
        player = self.subject or self.controller.players.current
        assert isinstance(player, Player)
        return player

    def _open_match(self, match_id: int) -> None:
        self.go_about.emit(Place.REVIEW, match_id)


class StatsPage(_AboutAPlayer):
    """Shows the whole player first, then their matches, and last what their moves give away."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Stats"), "wide")
        self._figure = Group(self.theme, 7)
        self._name = NameLabel("", "logo", centred=False)
        self._rounds = NameLabel("", "title", centred=False)
        self._age = Label("", "muted")
        self._tiles = {feat: FeatTile(self.theme, art) for feat, art in FEATS.items()}
        self.classic = ClassicCard()
        self.matches = MatchList(self.theme, _LATEST_MATCHES)
        self.matches.opened.connect(self._open_match)
        self._all_matches = Button("", lambda: self.go_about.emit(Place.PAST_MATCHES, self.player))
        self._matches_card = titled(
            _("Past matches"), self.matches, row(STRETCH, self._all_matches)
        )
        self.rivals = RivalList(self.theme)
        self._rivals_card = titled(_("Against friends"), self.rivals)
        self.reading = FindingText()
        self._reading_card = card(self.reading)
        self.readability = TrendChart(self.theme, _("How often Mind Reader could guess the move"))
        self._readability_card = titled(self.readability.title, self.readability)
        self.charts = CareerCharts(self.theme, self.controller.catalogue)

        about = column(STRETCH, self._name, self._rounds, self._age, STRETCH, gap=0.15)
        fill(
            self.content,
            row(self._figure, (about, 1), gap=1),
            row(*((tile, 1) for tile in self._tiles.values())),
            self.classic,
            self._matches_card,
            self._rivals_card,
            self._reading_card,
            self._readability_card,
            self.charts,
            self._start_over_row(),
            STRETCH,
        )
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabOrder(self.back, self.scroller)

    def _start_over_row(self) -> QBoxLayout:
        # Translators: a button that clears a player's wins, ties, losses, matches and ladder.
        button = Button(_("Start Over"), lambda: self.controller.deleting.start_over(self.player))
        about = _("Clears this player's scores, stars and matches. You can undo it.")
        button.setAccessibleDescription(about)
        return row(button, (Label(about, "small"), 1), margins=(0, 0.4))

    def load(self) -> None:
        career = self.controller.reviews.career(self.player, _LATEST_MATCHES)
        summary = self._show_whole_player(career)
        self.classic.show_career(career)
        self._show_matches(career)
        self.charts.show_career(career)
        if self.returning and career.past_matches:
            self.take_focus_back()
        else:
            self.read_from_top()
        announce(self, "\n".join([*summary, words.record(career.score)]))
        self._start_reading(career)

    def leave(self) -> None:
        self.controller.reviews.cancel()

    def _show_whole_player(self, career: Career) -> list[str]:
        """Returns what it shows, for a screen reader."""
        self._figure.show_faces(career.player.face)
        self._name.setText(career.player.name)
        played = plural("{count} round played", "{count} rounds played", career.all_rounds)
        self._rounds.setText(played)
        self._age.setText(translate(career.age))
        summary = [career.player.name, played, self._age.text()]
        for read_feat, tile in self._tiles.items():
            feat = read_feat(self.controller, career.player)
            tile.show_feat(feat)
            summary.append(" ".join(feat))
        return summary

    def _show_matches(self, career: Career) -> None:
        count = career.match_count
        self.matches.show_matches(career.past_matches, keep_place=self.returning)
        self._matches_card.setVisible(count > 0)
        self._all_matches.setText(plural("See {count} Match", "See All {count} Matches", count))
        self._all_matches.setVisible(count > _LATEST_MATCHES)
        rivals = self.controller.reviews.rivals(career.player)
        self.rivals.show_rivals(rivals)
        self._rivals_card.setVisible(bool(rivals))

    def _start_reading(self, career: Career) -> None:
        """Looking for a habit takes a moment, so the rest of the page does not wait for it."""
        rounds = career.recent_rounds
        self._reading_card.hide()
        # The chart takes its room from the start, so that the page does not jump when it is filled.
        self._readability_card.setVisible(statistics.has_trend(len(rounds)))
        self.readability.show_trend(statistics.trend([]))
        if rounds:
            self.controller.reviews.read(career, self._show_reading)

    def _show_reading(self, reading: Reading) -> None:
        self.readability.show_trend(statistics.trend(reading.was_read))
        if reading.finding:
            self.reading.show_finding(reading.finding)
            self._reading_card.show()
            announce(self, self.reading.in_words())


class PastMatchesPage(_AboutAPlayer):
    """All of a player's matches, in one long list."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Past matches"), "wide")
        self.matches = MatchList(self.theme)
        self.matches.opened.connect(self._open_match)
        fill(self.content, (card((self.matches, 1)), 1))

    def load(self) -> None:
        career = self.controller.reviews.career(self.player)
        self.subtitle.say(career.player.name)
        self.matches.show_matches(career.past_matches, keep_place=self.returning)
        self.matches.setFocus()
