"""The first page."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rps_gui.game import ladder
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.start.menu_card import Faces, MenuCard, TwoInitials
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, row
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Logo


class MenuPage(Page):
    needs_save = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        matches = self.controller.matches
        self.resume = MenuCard(partial(self.start_match, matches.go_on), None)
        self.resume.setProperty("role", "primary")
        self.resume.hide()
        self._rungs, self._pair = (
            Faces(
                self.theme,
            ),
            TwoInitials(self.theme),
        )
        opponents = Faces(self.theme, "random", "mind-reader", "habit")
        self.new_game = self._card(Place.NEW_GAME, opponents)
        self.ladder = self._card(Place.LADDER, self._rungs)
        self.two_players = self._card(Place.TWO_PLAYERS, self._pair)
        self.new_game.say(Action.NEW_GAME.label, _("Against the computer"))
        self.two_players.say(Action.TWO_PLAYERS.label, _("With secret picks"))

        logo = Logo(self.theme)
        logo.setObjectName("logo")
        title = column(
            NameLabel(_("Rock Paper Scissors"), "logo"),
            Label(_("Can you be unpredictable?"), "muted", centred=True),
            gap=0.1,
            margins=(0, 0.3),
        )
        ways = row((self.new_game, 1), (self.ladder, 1), (self.two_players, 1), gap=0.6)
        records = row(
            (self.link(Action.LOAD_GAME.label, Place.LOAD_GAME), 1),
            (self.link(Action.HIGH_SCORES.label, Place.HIGH_SCORES), 1),
            (self.link(Action.STATS.label, Place.STATS), 1),
            gap=0.6,
        )
        minor = centred(
            self.link(Action.SETTINGS.label, Place.SETTINGS, "quiet"),
            self.link(Action.HELP.label, Place.HELP, "quiet"),
            Button(Action.EXIT.label, lambda: self.window().close(), "quiet"),
        )
        main = column(self.resume, (ways, 1), records, gap=0.6)
        fill(self.content, STRETCH, (logo, 5), title, (main, 5), minor, STRETCH)

    def enter(self) -> None:
        self._offer("")  # this stands if the save cannot be read just now
        self._show_ladder(ladder.LadderProgress({}))

    def _card(self, place: Place, picture: QWidget) -> MenuCard:
        button = MenuCard(partial(self.go.emit, place), picture)
        button.setObjectName("way")
        return button

    def load(self) -> None:
        self.enter()
        matches = self.controller.matches
        self.controller.players.refresh()
        if self.controller.players.current:
            self._offer(words.next_match(matches.next_match()))
            self._show_ladder(matches.progress())
        pair = matches.last_pair()
        self._pair.show_names(
            *(map(words.name_of, (pair.left, pair.right)) if pair else ("1", "2"))
        )

    def _offer(self, match: str) -> None:
        self.resume.say(_("Continue as {name}", name=self.controller.players.name), match)
        self.resume.setVisible(bool(match))
        (self.resume if match else self.new_game).setFocus()

    def _show_ladder(self, progress: ladder.LadderProgress) -> None:
        rungs, rung = ladder.RUNGS, progress.next_rung
        if not progress.best:
            line = _("Eight opponents to read")
        elif rung:
            line = _("Next: {name}", name=self.controller.catalogue[rung.opponent].name)
        else:
            line = words.stars_of_all(progress)
        self.ladder.say(Action.LADDER.label, line)
        place = rungs.index(rung or rungs[-1])
        three = rungs[place - 1], rungs[place], rungs[(place + 1) % len(rungs)]
        self._rungs.show_faces(*(each.opponent for each in three))
