"""The eight rungs, with the player's stars."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from rps_gui.game import ladder
from rps_gui.game.match import Mode
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, number, plural, translate
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.start.opponent_card import OpponentCard
from rps_gui.ui.widgets.choices import one_of
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, fill, spaced
from rps_gui.ui.widgets.picture import Stars
from rps_gui.ui.widgets.play_buttons import PlayButtons

_CARDS_IN_A_ROW = 4


class LadderPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.LADDER.label, "wide")
        self._player = self.offer_player(Place.LADDER)
        self.stars = {rung: Stars(self.theme, 1.2) for rung in ladder.RUNGS}
        self.cards: dict[ladder.Rung, OpponentCard] = {}
        grid = spaced(QGridLayout(), 0.5)
        for place, rung in enumerate(ladder.RUNGS):
            profile, corner = self.controller.catalogue[rung.opponent], number(place + 1)
            self.cards[rung] = OpponentCard(self.theme, profile, self.stars[rung], corner)
            grid.addWidget(self.cards[rung], *divmod(place, _CARDS_IN_A_ROW))
            grid.setColumnStretch(place % _CARDS_IN_A_ROW, 1)
            grid.setRowStretch(place // _CARDS_IN_A_ROW, 1)
        self.rule = Label(centred=True)
        resume = partial(self.controller.matches.resume, Mode.LADDER)
        self.buttons = PlayButtons(self._challenge, partial(self.start_match, resume))
        fill(spaced(self.content, 0.5), STRETCH, (grid, 30), self.rule, self.buttons, STRETCH)
        one_of(self, self.cards.values(), self._show_rung)

    def confirm(self) -> None:
        self.buttons.default.click()

    @property
    def _rung(self) -> ladder.Rung:
        return next(rung for rung, choice in self.cards.items() if choice.isChecked())

    def load(self) -> None:
        self._player.show_player(self.controller.players.current)
        matches = self.controller.matches
        progress, unfinished = matches.progress(), matches.unfinished(Mode.LADDER)
        name, stars = self.controller.players.name, words.stars_of_all(progress)
        # Translators: {stars} is like "6 stars of 24".
        self.subtitle.say(_("{name} · {stars}", name=name, stars=stars))
        for rung, choice in self.cards.items():
            self.stars[rung].show_stars(progress.stars(rung))
            choice.setEnabled(progress.is_unlocked(rung))
            choice.line.setText(self._line(rung, progress))
            stars = self.stars[rung].accessibleName()
            choice.setAccessibleDescription(f"{choice.line.text()}\n{stars}")
        chosen = progress.next_rung
        if unfinished:
            chosen = next(
                (it for it in self.cards if it.opponent == unfinished.setup.opponent), None
            )
        self.cards[chosen or ladder.RUNGS[-1]].setChecked(True)
        self._show_rung()
        self.buttons.offer(unfinished)
        self.buttons.default.setFocus()
        announce(self, self.rule.text())

    def _line(self, rung: ladder.Rung, progress: ladder.LadderProgress) -> str:
        if progress.is_beaten(rung):
            rounds = progress.best[rung.opponent].rounds
            return plural("Best: {count} round", "Best: {count} rounds", rounds)
        if progress.is_unlocked(rung):
            return translate(self.controller.catalogue[rung.opponent].description)
        return _("Locked")

    def _show_rung(self) -> None:
        name = self.controller.catalogue[self._rung.opponent].name
        self.buttons.play.setText(_("Challenge {name}", name=name))
        self.buttons.prefer_play()
        self.rule.setText(translate(self._rung.rule.invitation))

    def _challenge(self) -> None:
        self.start_match(partial(self.controller.matches.start, self._rung.setup))
