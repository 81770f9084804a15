"""The ladder: its rungs, the player's stars, and the way into a challenge."""

from PySide6.QtWidgets import QSizePolicy

from rps_gui.game.ladder import rungs
from rps_gui.game.match import Match, Mode
from rps_gui.game.rules.knockdown import ALL_STARS
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.ladder.staircase import RungChoice, Staircase
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.page import Context, PageId, TitledPage
from rps_gui.ui.widgets.choices import one_of
from rps_gui.ui.widgets.labels import Label, NameLabel
from rps_gui.ui.widgets.layouts import STRETCH, column, fill, panel, spaced
from rps_gui.ui.widgets.match_choices import PlayButtons


class LadderPage(TitledPage):
    """The staircase, and below it what the chosen rung asks for."""

    needs_player = True
    must_fit = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.LADDER.label, "wide")
        self._player = self.add_player_button(PageId.LADDER)
        self._unfinished: list[Match] = []
        self._progress = rungs.LadderProgress({})
        self._steps = {
            rung: RungChoice(self.theme, rung, self._name_of(rung)) for rung in rungs.RUNGS
        }
        self._name = NameLabel("", "title", centred=False)
        self._description = NameLabel("", centred=False)
        self._best = NameLabel("", "small", centred=False)
        plate = panel(column(self._name, self._description, self._best, gap=0, margins=(0.7, 0.3)))
        plate.setProperty("role", "card")
        sign = panel(column(plate, STRETCH, gap=0))
        sign.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._staircase = Staircase(self.theme, list(self._steps.values()), sign)
        self._staircase.setObjectName("staircase")

        task = Label(
            _("Spot its habit, win four in a row, and it goes down. Do that twice to climb on."),
            "strong",
            centred=True,
        )
        self._buttons = PlayButtons(self._challenge, self._resume)
        fill(
            spaced(self.content, 0.6), STRETCH, (self._staircase, 100), task, self._buttons, STRETCH
        )
        one_of(self, self._steps.values(), self._show_rung)

    def load(self) -> None:
        player = self.controller.roster.player
        self._player.show_player(player)
        self._progress = self.controller.results.ladder_of(player)
        self._unfinished = self.controller.saved_matches.unfinished(player, Mode.LADDER)
        self.subtitle.say(stars_of_all(self._progress))
        for step in self._steps.values():
            step.show_progress(self._progress)
        chosen = self._progress.next_rung
        if self._unfinished:
            chosen = rungs.rung_of(self._unfinished[0].setup.opponent)
        self._steps.get(chosen, self._steps[self._progress.next_rung]).setChecked(True)
        self._show_rung()
        self._buttons.offer(words.match_so_far(self._unfinished[0]) if self._unfinished else "")
        self._buttons.default.setFocus()

    def confirm(self) -> None:
        self._buttons.default.click()

    @property
    def _rung(self) -> str:
        """The rung that is chosen."""
        return next(rung for rung, step in self._steps.items() if step.isChecked())

    def _name_of(self, rung: str) -> str:
        return translate(self.controller.catalogue[rung].name)

    def _show_rung(self) -> None:
        rung = self._rung
        self._staircase.show_backdrop(rung)
        self._name.setText(self._name_of(rung))
        self._description.setText(translate(self.controller.catalogue[rung].description))
        best = self._progress.best.get(rung)
        self._best.say(
            plural("Best: {count} round", "Best: {count} rounds", best.rounds)
            if best and best.stars == ALL_STARS
            else ""
        )
        self._buttons.play.setText(_("Challenge {name}", name=self._name_of(rung)))
        self._buttons.prefer_play()

    def _challenge(self) -> None:
        self.controller.playing.start(rungs.setup_for(self._rung))

    def _resume(self) -> None:
        self.controller.playing.resume(self._unfinished[0])


def stars_of_all(progress: rungs.LadderProgress) -> str:
    stars = progress.all_stars
    return plural("{count} star of {most}", "{count} stars of {most}", stars, most=rungs.MOST_STARS)
