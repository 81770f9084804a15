"""The eight rungs, with the player's stars."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from rps_gui.game import ladder
from rps_gui.game.match import LEAD_NEEDED, Kind, Mode
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, number, plural, translate
from rps_gui.ui.page import Context, TitledPage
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
        self.offer_stats()
        self.stars = {rung: Stars(self.theme, 1.2) for rung in ladder.RUNGS}
        self.cards: dict[str, OpponentCard] = {}
        grid = spaced(QGridLayout(), 0.5)
        for place, rung in enumerate(ladder.RUNGS):
            profile, corner = self.controller.catalogue[rung], number(place + 1)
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
    def _rung(self) -> str:
        return next(rung for rung, choice in self.cards.items() if choice.isChecked())

    def load(self) -> None:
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
        chosen = unfinished.setup.opponent if unfinished else progress.next_rung
        self.cards[chosen or ladder.RUNGS[-1]].setChecked(True)
        self._show_rung()
        self.buttons.offer(self.controller.catalogue, unfinished)
        self.buttons.default.setFocus()
        announce(self, self.rule.text())

    def _line(self, rung: str, progress: ladder.LadderProgress) -> str:
        if rung in progress.best and rung != ladder.RUNGS[-1]:
            return plural("Best: {count} round", "Best: {count} rounds", progress.best[rung])
        if progress.is_unlocked(rung):
            return translate(self.controller.catalogue[rung].description)
        return _("Locked")

    def _show_rung(self) -> None:
        name = self.controller.catalogue[self._rung].name
        self.buttons.play.setText(_("Challenge {name}", name=name))
        self.buttons.prefer_play()
        if self._rung == ladder.RUNGS[-1]:
            rounds = ladder.FINAL.length
            rule = _("This one reads you. Do not be behind after {rounds} rounds.", rounds=rounds)
        else:
            rule = _(
                # Translators: a tell is a habit that gives a player away, as in poker.
                "Everyone has a tell. Find it, and get {lead} wins ahead within {rounds} rounds: "
                "within {two} for two stars, or {three} for three.",
                lead=LEAD_NEEDED[Kind.CHALLENGE],
                rounds=ladder.CHALLENGE.length,
                two=ladder.ROUNDS_FOR_STARS[2],
                three=ladder.ROUNDS_FOR_STARS[3],
            )
        self.rule.setText(rule)

    def _challenge(self) -> None:
        self.start_match(partial(self.controller.matches.start, ladder.setup_for(self._rung)))
