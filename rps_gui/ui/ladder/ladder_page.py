"""The ladder: its rungs, the player's stars, and the way into a challenge."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Mode
from rps_gui.game.rules.older import Challenge
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.ladder.staircase import Staircase, Step
from rps_gui.ui.language import _, in_a_row, plural, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.widgets.choices import one_of
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, column, fill, panel, row, spaced
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Stars
from rps_gui.ui.widgets.play_buttons import PlayButtons

_CRAMPED = QSize(38, 24)  # In fewer units than this, the text shrinks so that the steps fit.


class LadderPage(TitledPage):
    """The staircase, and below it what the chosen rung asks for."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.LADDER.label, "wide")
        self._player = self.offer_player(Place.LADDER)
        self._progress = rungs.LadderProgress({})
        self._steps = {rung: Step(self.theme, rung, self._name_of(rung)) for rung in rungs.RUNGS}
        self._name = NameLabel("", "title", centred=False)
        self._description = NameLabel("", centred=False)
        self._best = NameLabel("", "small", centred=False)
        plate = panel(column(self._name, self._description, self._best, gap=0, margins=(0.7, 0.3)))
        plate.setProperty("role", "card")
        sign = panel(column(plate, STRETCH, gap=0))
        sign.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._staircase = Staircase(self.theme, list(self._steps.values()), sign)
        self._staircase.setObjectName("staircase")

        self._task = Label("", "title", centred=True)
        self._warning = Label("", "muted", centred=True)
        briefing = column(
            self._task, self._warning, _deadlines(self.theme), gap=0.2, margins=(0, 0.3)
        )
        resume = partial(self.controller.matches.resume, Mode.LADDER)
        self._buttons = PlayButtons(self._challenge, partial(self.start_match, resume))
        parts = (self._staircase, 100), briefing, self._buttons
        fill(spaced(self.content, 0.6), STRETCH, *parts, STRETCH)
        one_of(self, self._steps.values(), self._show_rung)

    def enter(self) -> None:
        self.theme.shrink_to_fit(_CRAMPED)

    def leave(self) -> None:
        self.theme.shrink_to_fit(None)

    def load(self) -> None:
        self._player.show_player(self.controller.players.current)
        self._progress = self.controller.matches.progress()
        unfinished = self.controller.matches.unfinished(Mode.LADDER)
        self.subtitle.say(words.stars_of_all(self._progress))
        for step in self._steps.values():
            step.show_progress(self._progress)
        chosen = self._progress.next_rung or rungs.RUNGS[-1]
        if unfinished:
            chosen = rungs.rung_of(unfinished.setup.opponent)
        self._steps[chosen].setChecked(True)
        self._show_rung()
        self._buttons.offer(unfinished)
        self._buttons.default.setFocus()
        announce(self, in_a_row(self._task.text(), self._warning.text()))

    def confirm(self) -> None:
        self._buttons.default.click()

    @property
    def _rung(self) -> rungs.Rung:
        """The rung that is chosen."""
        return next(rung for rung, step in self._steps.items() if step.isChecked())

    def _name_of(self, rung: rungs.Rung) -> str:
        return translate(self.controller.catalogue[rung.opponent].name)

    def _show_rung(self) -> None:
        rung = self._rung
        self._staircase.show_place(rung.opponent)
        self._name.setText(self._name_of(rung))
        self._description.setText(translate(self.controller.catalogue[rung.opponent].description))
        best = self._progress.best.get(rung.opponent)
        self._best.say(
            plural("Best: {count} round", "Best: {count} rounds", best.rounds) if best else ""
        )
        self._task.setText(translate(rung.briefing.task))
        self._warning.setText(translate(rung.briefing.warning))
        self._buttons.play.setText(_("Challenge {name}", name=self._name_of(rung)))
        self._buttons.prefer_play()

    def _challenge(self) -> None:
        self.start_match(partial(self.controller.matches.start, self._rung.setup))


def _deadlines(theme: Theme) -> QBoxLayout:
    """Three stars, two and one, each with the number of rounds that earns them."""
    line = row(STRETCH, gap=0.4)
    for earned in (3, 2, 1):
        stars = Stars(theme, 1)
        stars.show_stars(earned)
        rounds = Challenge().deadline(earned)
        # Translators: this stands beside the stars that a win within so many rounds earns.
        within = plural("within {count} round", "within {count} rounds", rounds)
        line.addLayout(column(stars, Label(within, "small", centred=True), gap=0), 1)
    return fill(line, STRETCH)
