"""The first page."""

from functools import partial

from PySide6.QtGui import QPaintEvent

from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.painting import canvas_on
from rps_gui.ui.menu.cards import CARDS, ContinueButton
from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import PlayerButton
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, panel, row, spaced
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Logo


class MenuPage(Page):
    """Leads with Continue and the ways to play that take skill. The classic choices follow."""

    needs_save = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._player = PlayerButton(
            self.theme, partial(self.go_about.emit, Place.PLAYER, Place.MENU)
        )
        self._continue = ContinueButton(
            self.theme, partial(self.start_match, self.controller.matches.go_on)
        )
        self._cards = [card(self.theme, self.go.emit) for card in CARDS]

        logo = Logo(self.theme)
        logo.setObjectName("logo")
        cards = panel(row(*((card, 1) for card in self._cards), gap=0.6))
        cards.setObjectName("ways")
        classic = row(
            (self.link(Action.NEW_GAME.label, Place.NEW_GAME), 1),
            (self.link(Action.LOAD_GAME.label, Place.LOAD_GAME), 1),
            (self.link(Action.HIGH_SCORES.label, Place.HIGH_SCORES), 1),
            gap=0.6,
        )
        about_classic = NameLabel(_("Or play the classic game against the computer:"), "small")
        minor = centred(
            self.link(Action.STATS.label, Place.STATS, "quiet"),
            self.link(Action.SETTINGS.label, Place.SETTINGS, "quiet"),
            self.link(Action.HELP.label, Place.HELP, "quiet"),
            Button(Action.EXIT.label, lambda: self.window().close(), "quiet"),
        )
        # The corners share the spare width equally, which keeps the logo in the middle.
        corner = column(row(STRETCH, self._player), STRETCH)
        top = row((STRETCH, 3), (column(STRETCH, (logo, 100), gap=0), 4), (corner, 3), gap=0.3)
        title = NameLabel(_("Rock Paper Scissors"), "logo")
        spaced(self.content, 0.6)
        fill(self.content, (top, 5), title, self._continue, (cards, 12))
        fill(self.content, column(about_classic, classic, gap=0.15), minor, STRETCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self, self.theme) as canvas:
            backdrops.draw_backdrop(canvas, self.size(), backdrops.MENU)

    def enter(self) -> None:
        # This much stands if the save cannot be read just now.
        self._continue.hide()
        self._player.show_player(None)
        self._cards[0].setFocus()

    def load(self) -> None:
        self.enter()
        players = self.controller.players
        players.refresh()
        self._player.show_player(players.current)
        for card in self._cards:
            card.load(self.controller)
        if players.current:
            self._continue.offer(self.controller.matches.next_match(), players.name)
            self._continue.setFocus()
