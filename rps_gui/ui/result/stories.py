"""What the result screen says about a match, and where it leads. Each mode has its own story."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from rps_gui.game import ladder
from rps_gui.game.career import StoredMatch, outcome_of
from rps_gui.game.match import Setup
from rps_gui.game.moves import Outcome
from rps_gui.game.rules import FirstTo
from rps_gui.game.side import Side
from rps_gui.insight.review import Review
from rps_gui.ui import words
from rps_gui.ui.language import _, number, plural, translate
from rps_gui.ui.page import SETUP_PLACES, Page
from rps_gui.ui.result.ending import Ending

_TRUE_MIND_READER = Setup("mind-reader", FirstTo(10))


class Fact(NamedTuple):
    """The one thing that is worth knowing about a match."""

    about: Side
    sentence: str
    more: str = ""


class Step(NamedTuple):
    """A button that leads on. The first stands out, and Enter presses it."""

    label: str
    does: Callable[[], object]


class Story:
    """The story of a classic match. A subclass changes what it likes, in `__init__` or `fact`.

    It is made inside `Page.load`, so it may use the save.
    """

    def __init__(self, page: Page, match: StoredMatch) -> None:
        self.page = page
        self.match = match
        self.outcome = outcome_of(match)  # as the left side sees it
        self.headline = words.who_won(match)
        self.detail = words.score_figures(match.score)
        if match.right.is_person:  # Two people keep their sides in Arabic too, and so must this.
            self.detail = f"{number(match.score.wins)} : {number(match.score.losses)}"
        self.detail_size = 4.0  # in units
        ties = match.score.ties
        # Translators: under a score like "5 : 3".
        self.remark = plural("with {count} tie", "with {count} ties", ties) if ties else ""
        self.stars: int | None = None  # None shows no stars, and 0 shows three empty ones.
        self.picture: QWidget | None = None  # This takes the place of the stars.
        self.card: QWidget | None = None  # This takes the place of the fact.
        self.steps = [
            Step(_("Rematch"), self.play_again),
            Step(_("Change Match"), self.change_match),
        ]

    def fact(self, review: Review) -> Fact:
        match = self.match
        for finding in review.findings:
            if finding.advice:
                side = (match.left, match.right)[finding.side]
                return Fact(side, translate(finding.text), translate(finding.advice))
        return _longest_run(match)

    def play_again(self) -> None:
        self.page.start_match(self.page.controller.matches.rematch)

    def change_match(self) -> None:
        self.page.go.emit(SETUP_PLACES[self.match.setup.mode])


class LadderStory(Story):
    def __init__(self, page: Page, match: StoredMatch) -> None:
        super().__init__(page, match)
        rule = match.setup.rule
        remark = rule.remark(match.score)
        self.stars = rule.stars(match.score)
        self.detail = words.record(match.score)
        self.detail_size = 1.2
        self.remark = translate(remark) if remark else ""
        self.steps = [Step(_("Try Again"), self.play_again), Step(_("Ladder"), self.change_match)]
        if self.outcome is not Outcome.WIN:
            self.headline = _("Not this time")
        elif ladder.rung_of(match.setup.opponent).crowns:
            self._tell_the_ending()
        else:
            self.headline = _("You beat {name}!", name=words.name_of(match.right))
            if rung := ladder.rung_above(match.setup.opponent):
                name = words.opponent_name(page.controller.catalogue, rung.opponent)
                start = partial(page.controller.matches.start, rung.setup)
                self.steps.insert(
                    0, Step(_("Next: {name}", name=name), partial(page.start_match, start))
                )

    def fact(self, review: Review) -> Fact:
        if review.secret is None:
            return super().fact(review)
        briefing = ladder.rung_of(self.match.setup.opponent).briefing
        return Fact(self.match.right, translate(review.secret.tell), translate(briefing.next_time))

    def _tell_the_ending(self) -> None:
        controller = self.page.controller
        progress = controller.matches.progress()
        controller.players.refresh()  # Their face wears the crown from now on.
        self.headline = _("{name} is a champion!", name=self.match.left.name)
        self.detail = words.stars_of_all(progress)
        self.card = Ending(self.page.theme, controller.catalogue, progress)
        name = controller.catalogue[_TRUE_MIND_READER.opponent].name
        start = partial(controller.matches.start, _TRUE_MIND_READER)
        onward = partial(self.page.start_match, start)
        if controller.matches.unfinished(_TRUE_MIND_READER.mode):
            # That page warns that a new match abandons the unfinished one.
            onward = partial(self.page.go.emit, SETUP_PLACES[_TRUE_MIND_READER.mode])
        self.steps.insert(0, Step(_("Next: {name}", name=name), onward))


def _longest_run(match: StoredMatch) -> Fact:
    """This is told when nobody had a habit to show."""
    outcomes = (played.outcome for played in match.rounds)
    runs = [(len(list(run)), it) for it, run in groupby(outcomes) if it is not Outcome.TIE]
    length, outcome = max(runs, key=lambda run: run[0], default=(0, Outcome.TIE))
    side = match.right if outcome is Outcome.LOSS else match.left
    if length < 2:
        return Fact(match.left, _("Nobody won two rounds in a row."))
    return Fact(
        side,
        plural(
            "{name} won {count} round in a row.",
            "{name} won {count} rounds in a row.",
            length,
            name=side.name,
        ),
    )
