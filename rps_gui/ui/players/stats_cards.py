"""The cards that the stats page is made of."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from rps_gui.controller import Controller
from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.saved import Career, Rivalry
from rps_gui.game.moves import Move
from rps_gui.game.players.player import Player
from rps_gui.insight import habits, statistics
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, number, plural, translate
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.players.player_list import paint_player
from rps_gui.ui.widgets.charts import Bar, BarChart, shares
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, Item, card, column, row
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Painted, Picture

_RIVAL_HEIGHT = 2.9  # This is in units.


def titled(title: str, *items: Item) -> QFrame:
    return card(Label(title, "section"), *items, STRETCH)


class Feat(NamedTuple):
    """What a player has done in one way to play: a large figure, and a line that explains it."""

    title: str
    figure: str
    line: str


def ladder_feat(controller: Controller, player: Player) -> Feat:
    progress = controller.reviews.ladder_progress(player)
    stars = plural("{count} star", "{count} stars", progress.all_stars)
    # Translators: how many opponents of the ladder the player has beaten.
    beaten = _("{beaten} of {all} beaten", beaten=len(progress.best), all=len(rungs.RUNGS))
    return Feat(Action.LADDER.label, stars, beaten)


def strangers_feat(controller: Controller, player: Player) -> Feat:
    record = controller.strangers.record(player)
    # Translators: how many strangers' habits the player has named.
    named = plural("{count} named", "{count} named", record.named)
    return Feat(_("Strangers"), named, _("Best run: {best}", best=record.best_run))


def friends_feat(controller: Controller, player: Player) -> Feat:
    rivals = controller.reviews.rivals(player)
    won = sum(rivalry.matches.wins for rivalry in rivals)
    played = sum(rivalry.matches.rounds for rivalry in rivals)
    wins = plural("{count} win", "{count} wins", won)
    # Translators: it stands under a number of wins.
    line = plural("in {count} match", "in {count} matches", played)
    if cups := controller.cups.cups_won(player):
        # Translators: {wins} is like "3 wins", and {matches} like "in 5 matches".
        line = _("{wins} {matches}", wins=wins, matches=line)
        return Feat(Action.FRIENDS.label, plural("{count} cup", "{count} cups", cups), line)
    return Feat(Action.FRIENDS.label, wins, line)


# The stats page has a tile for each of these, with the picture that is named here.
FEATS = {ladder_feat: "star", strangers_feat: "heart", friends_feat: "trophy"}


class FeatTile(QFrame):
    """A picture above a Feat."""

    def __init__(self, theme: Theme, art: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._title = NameLabel("", "section")
        self._figure = NameLabel("", "figure")
        self._line = NameLabel("", "small")
        parts = self._title, Picture(theme, art, 3), self._figure, self._line
        self.setLayout(column(*parts, STRETCH, gap=0.2, margins=(0.6, 0.7)))

    def show_feat(self, feat: Feat) -> None:
        self._title.setText(feat.title)
        self._figure.setText(feat.figure)
        self._line.setText(feat.line)


class ClassicCard(QFrame):
    """The wins, ties and losses that the high scores go by."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.figures = _Figures(_("Wins"), _("Ties"), _("Losses"))
        self._luck = Label("", "small", centred=True)
        title = Label(_("Classic rounds against the computer"), "section")
        self.setLayout(column(title, self.figures, self._luck, gap=0.5, margins=(1, 0.8)))

    def show_career(self, career: Career) -> None:
        self.figures.show_numbers(*career.score)
        self._luck.setText(translate(habits.more_than_luck(career.score)))


class RivalList(Painted):
    """The people whom the player has met, each with the score between the two."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 12, 0)
        self._rivals: list[Rivalry] = []

    def show_rivals(self, rivals: list[Rivalry]) -> None:
        self._rivals = rivals
        lines = [f"{words.name_of(each.rival)}. {_standing(each)}" for each in rivals]
        self.setAccessibleName("\n".join(lines))
        self.need(12, _RIVAL_HEIGHT * len(rivals))

    def draw(self, canvas: Canvas) -> None:
        height = _RIVAL_HEIGHT * self.theme.unit
        for place, rivalry in enumerate(self._rivals):
            box = QRectF(0, place * height, self.width(), height)
            paint_player(canvas, box, rivalry.rival, _standing(rivalry), self.isRightToLeft())


def _standing(rivalry: Rivalry) -> str:
    return _(
        # Translators: {matches} and {rounds} are like "3 : 2", for won and lost.
        "Matches {matches}, rounds {rounds}",
        matches=words.score_figures(rivalry.matches),
        rounds=words.score_figures(rivalry.rounds),
    )


class CareerCharts(QWidget):
    """Results by opponent, and the moves and streaks of late. An empty chart takes no room."""

    def __init__(self, theme: Theme, catalogue: Catalogue) -> None:
        super().__init__()
        self._catalogue = catalogue
        self.against = BarChart(theme, _("Against each opponent"))
        self.mix = BarChart(theme, _("Moves played"))
        # Translators: these stand under the heading "In a row".
        self.streaks = _Figures(_("Wins now"), _("Most wins"), _("Most losses"))
        key = _("A bar shows the rounds won. The mark on it is what luck alone gives.")
        self._against_card = titled(self.against.title, self.against, Label(key, "small"))
        self._mix_card = titled(self.mix.title, self.mix)
        # Translators: a heading over streaks of rounds won or lost, one after the other.
        self._streaks_card = titled(_("In a row"), self.streaks)
        self.setLayout(
            column(self._against_card, row((self._mix_card, 1), (self._streaks_card, 1)))
        )

    def show_career(self, career: Career) -> None:
        bars = [
            Bar(self._opponent(key), score.win_rate, words.record(score))
            for key, score in career.against.items()
            if score.rounds
        ]
        self.against.show_bars(bars)
        rounds = career.recent_rounds
        moves = [translate(move.word) for move in Move]
        self.mix.show_bars(shares(moves, statistics.move_mix(rounds)))
        self.streaks.show_numbers(*statistics.streaks(rounds))
        self._against_card.setVisible(bool(bars))
        self._mix_card.setVisible(bool(rounds))
        self._streaks_card.setVisible(bool(rounds))
        self.setVisible(bool(bars or rounds))

    def _opponent(self, key: str) -> str:
        name = words.opponent_name(self._catalogue, key)
        is_practice = key in self._catalogue and not self._catalogue[key].scored
        return _("{name} (practice)", name=name) if is_practice else name


class _Figures(QWidget):
    """Large numbers side by side, each under its caption."""

    def __init__(self, *captions: str) -> None:
        super().__init__()
        self.labels = [Label("", "figure", centred=True, wrap=False) for _caption in captions]
        columns: list[tuple[QBoxLayout, int]] = []
        for caption, label in zip(captions, self.labels, strict=True):
            columns.append((column((Label(caption, "small", centred=True), 1), label, gap=0), 1))
        self.setLayout(row(*columns))

    def show_numbers(self, *numbers: int) -> None:
        for label, value in zip(self.labels, numbers, strict=True):
            label.setText(number(value))
