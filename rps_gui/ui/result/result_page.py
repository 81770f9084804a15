"""The end of a match, or a past one: who won, its rounds, and the one thing worth knowing."""

from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.match import Match
from rps_gui.game.moves import Outcome
from rps_gui.insight.review import review
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, date, in_a_row, translate
from rps_gui.ui.page import Context, PageId, ScenePage
from rps_gui.ui.result.podium import Podium
from rps_gui.ui.result.result_text import ResultText, Step
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.finding import FindingView
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, discard, fill, row, scale_layouts
from rps_gui.ui.widgets.plate import FittedText
from rps_gui.ui.widgets.strip import Strip

_SOUNDS = {Outcome.WIN: "match-won", Outcome.TIE: "match-drawn", Outcome.LOSS: "match-lost"}


class ResultPage(ScenePage):
    """Shows the visit's past match, or else the one that has just ended on the game page."""

    scene: Podium

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Result"), Podium(context.theme))
        self._stats = self.link(Action.STATS.label, PageId.STATS, "chip")
        self._when = Label("", "chip", wrap=False)
        self.confetti = Confetti(self.theme, self)
        self.strip = Strip(self.theme, numbered=True)
        self._expected = FittedText(self.theme, 0.87, "muted", bold=False)
        self._findings = row()
        self._card = card(self._findings, self.strip, self._expected, gap=0.2)
        self._buttons = row(gap=0.7)
        self._made: list[QWidget] = []  # These widgets were made for the match on show.
        self._only_step: Step | None = None
        self._forecasts: dict[int, Forecast] = {}
        top = row(self.back, STRETCH, self._when, self._stats)
        fill(self.content, top, (self.scene, 1), self._card, centred(self._buttons))
        self.scene.star_landed.connect(lambda count: self.sound(f"star-{count}"))
        self.strip.picked.connect(self._show_forecast)

    def load(self) -> None:
        snapshot = self.controller.playing.snapshot
        is_past = self.visit.past_match is not None
        match = self.controller.saved_matches.read(self.visit.past_match or snapshot.match.id)
        mode = self.modes[match.setup.mode]
        result = mode.result(self, match)
        self.scenery = mode.backdrop(match)
        self.scene.show_result(result)
        self.scene.bubble.say(translate(snapshot.line) if snapshot.line and not is_past else "")
        self._only_step = result.steps[0] if result.must_go_on and not is_past else None
        self.back.setHidden(self._only_step is not None)
        self._stats.setHidden(is_past)
        self._when.say(date(datetime.fromtimestamp(match.started)) if is_past else "")

        self.setFocus()  # Without this, Qt moves the focus as the old buttons go.
        while self._made:
            discard(self._made.pop())
        self._show_rounds(result)
        self._show_steps([] if is_past else result.steps)
        self.update()
        if not self.returning:
            finding = self._made[0].accessibleName()
            announce(self, in_a_row(*filter(None, [*self.scene.in_words(), finding])))
            if not is_past:
                self._celebrate(words.as_news(match.outcome, match.right))

    def leave(self) -> None:
        self.scene.timeline.stop()
        self.confetti.hide()

    def step_back(self) -> None:
        if self.loaded and self._only_step:
            self._only_step.does()
        else:
            super().step_back()

    def _show_rounds(self, result: ResultText) -> None:
        match = result.match
        self._forecasts = self.controller.saved_matches.forecasts(match)
        self._expected.setVisible(bool(self._forecasts))
        self.strip.show_match(match)
        self.strip.tint(result.tinted)
        self.strip.setVisible(bool(match.rounds))
        finding = result.finding or self._review(match)
        self._made.append(finding)
        self._findings.addWidget(finding)
        scale_layouts(finding, self.theme.unit)
        for button in finding.findChildren(Button):
            self.setTabOrder(self._stats, button)

    def _review(self, match: Match) -> QWidget:
        # The current player needs no name, because a finding calls them "you".
        is_yours = self.controller.roster.is_current(match.left.player)
        name = "" if is_yours else words.name_of(match.left)
        finding = review(match, self.controller.catalogue, self._forecasts, name)
        view = FindingView(self.theme)
        view.show_finding(finding, (match.left, match.right)[finding.side if finding else 0].face)
        if finding:
            self.strip.mark(finding.side, finding.marked)
        return view

    def _show_steps(self, steps: list[Step]) -> None:
        buttons = [
            Button(step.label, step.does, "" if index else "primary", "large")
            for index, step in enumerate(steps)
        ]
        self._made += buttons
        fill(self._buttons, *buttons)
        for button in buttons:
            button.show()
        (buttons[0] if buttons else self.back).setFocus()

    def _show_forecast(self, index: int) -> None:
        """Against Mind Reader, this says what it expected in the chosen round."""
        number = self.strip.match.first_number + index
        if forecast := self._forecasts.get(number):
            explanation = translate(forecast.explain(self.strip.match.rounds[index].player))
            self._expected.say(in_a_row(_("Round {number}.", number=number), explanation))
            if self.strip.hasFocus():
                announce(self.strip, explanation)

    def _celebrate(self, news: Outcome) -> None:
        self.sound(_SOUNDS[news])
        self.scene.celebrate()
        if news is Outcome.WIN:  # This waits until the layout has put the headline in place.
            QTimer.singleShot(0, self, lambda: self.confetti.burst(self.scene.headline, 110))
