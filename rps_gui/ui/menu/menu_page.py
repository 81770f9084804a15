"""The first page."""

from functools import partial

from PySide6.QtCore import QTimer

from rps_gui.game.match import Match, Mode
from rps_gui.game.players.player import Player
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look import backdrops
from rps_gui.ui.menu.cards import ContinueButton, Logo, MenuCard
from rps_gui.ui.page import LOAD_GAME, NEW_GAME, Context, Page, PageId, Visit
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import PlayerButton
from rps_gui.ui.widgets.labels import NameLabel
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, panel, row, spaced


class MenuPage(Page):
    """Continue if something is unfinished, a card for each way to play, and the classic choices."""

    needs_save = False
    backdrop = backdrops.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context, "wide")
        self._player = PlayerButton(self.theme, partial(self.go, Visit(PageId.PLAYERS)))
        self._continue = ContinueButton(self.theme, partial(self.attempt, self._go_on))
        self._cards = {
            mode: MenuCard(self.theme, view.name, view.hues, partial(self.go, Visit(view.home)))
            for mode, view in self.modes.items()
        }
        cards = panel(row(*((card, 1) for card in self._cards.values()), gap=0.6))
        cards.setObjectName("ways")
        classic = row(
            (Button(Action.NEW_GAME.label, partial(self.go, NEW_GAME)), 1),
            (Button(Action.LOAD_GAME.label, partial(self.go, LOAD_GAME)), 1),
            (self.link(Action.HIGH_SCORES.label, PageId.HIGH_SCORES), 1),
            gap=0.6,
        )
        minor = centred(
            self.link(Action.SETTINGS.label, PageId.SETTINGS, "quiet"),
            self.link(Action.HELP.label, PageId.HELP, "quiet"),
            Button(Action.EXIT.label, lambda: self.window().close(), "quiet"),
        )
        # The corners share the spare width equally, which keeps the logo in the middle.
        corner = column(row(STRETCH, self._player), STRETCH)
        logo = column(STRETCH, (Logo(self.theme), 100), gap=0)
        top = row((STRETCH, 3), (logo, 4), (corner, 3), gap=0.3)
        title = NameLabel(_("Rock Paper Scissors"), "logo")
        spaced(self.content, 0.6)
        fill(self.content, (top, 5), title, self._continue, (cards, 12), classic, minor, STRETCH)

    def enter(self) -> None:
        # This much stands if the save cannot be read just now.
        self._continue.hide()
        self._player.show_player(None)
        self._cards[Mode.LADDER].setFocus()  # A newcomer does best to begin here.

    def load(self) -> None:
        self.enter()
        roster = self.controller.roster
        roster.refresh()
        self._player.show_player(roster.current)
        for mode, card in self._cards.items():
            card.show_card(*self.modes[mode].card(self.controller))
        if roster.current and (last := self.controller.saved_matches.last_played(roster.current)):
            self._cards[last.setup.mode].setFocus()
        if roster.current and (match := self._unfinished(roster.current)):
            self._continue.offer(match, roster.current.name)
            self._continue.setFocus()
        QTimer.singleShot(0, self, self.controller.backups.check_daily)

    def _unfinished(self, player: Player) -> Match | None:
        """What the player left last, or else their cup, or else any match that can go on."""
        controller = self.controller
        last = controller.saved_matches.last_played(player)
        if last and last.setup.rule.is_endless:
            is_here = last.right.player or last.setup.opponent in controller.catalogue
            if is_here and controller.playing.is_sitting(last):
                return last
            if is_here:  # Free play never ends, but its score starts anew.
                return Match(last.setup, last.left, last.right)
        if last and last.is_open and not isinstance(last.setup.rule, CupMatch):
            return last
        if cup := controller.saved_cups.unfinished(player):
            return cup.next_match
        return next(iter(controller.saved_matches.unfinished(player)), None)

    def _go_on(self) -> None:
        """The menu may have been open for long, so this asks the save again."""
        match = self._unfinished(self.controller.roster.player)
        if match is None:
            self.reload()
        elif isinstance(match.setup.rule, CupMatch):  # Its bracket says who sits where.
            self.go(Visit(PageId.CUP, cup=match.setup.rule.cup))
        else:
            self.controller.playing.resume(match)
