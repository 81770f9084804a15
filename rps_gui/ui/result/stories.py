"""What the result screen says about a match, and where it leads. Each mode has its own story."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Setup
from rps_gui.game.matches.saved import StoredMatch, outcome_of
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import Outcome
from rps_gui.game.rules.classic import FirstTo
from rps_gui.insight.review import Review, guesses
from rps_gui.ui import words
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import SETUP_PLACES, Page
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.picture import Stars

_TRUE_MIND_READER = Setup("mind-reader", FirstTo(10))
_NOTABLE_RUN = 3  # Fewer wins in a row are not worth a word.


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
        self.outcome = outcome_of(match)  # This is as the left side sees it.
        self.headline = words.who_won(match)
        self.detail = words.score_figures(match.score)
        if match.right.is_person:
            self.detail = words.seated_figures(match.score)
        self.detail_size = 4.0  # This is in units.
        ties = match.score.ties
        # Translators: under a score like "5 : 3".
        self.remark = plural("with {count} tie", "with {count} ties", ties) if ties else ""
        self.stars: int | None = None  # None shows no stars, and 0 shows three empty ones.
        self.picture: QWidget | None = None  # This takes the place of the stars.
        self.card: QWidget | None = None  # This takes the place of the fact.
        self.must_go_on = False  # With this, the first step takes the place of the way back.
        self.steps = [
            Step(_("Rematch"), self.play_again),
            Step(_("Change Match"), self.change_match),
        ]

    def fact(self, review: Review) -> Fact:
        return self.highlight(review) or Fact(self.match.left, _("Thanks for a good game!"))

    def highlight(self, review: Review) -> Fact | None:
        """A habit, or else how well Mind Reader guessed, or else a run of wins."""
        match = self.match
        for finding in review.findings:
            if finding.advice:
                side = (match.left, match.right)[finding.side]
                return Fact(side, translate(finding.text), translate(finding.advice))
        if guessed := guesses(match):
            return Fact(match.right, translate(guessed))
        return _winning_run(match)

    def play_again(self) -> None:
        self.page.start_match(self.page.controller.matches.rematch)

    def change_match(self) -> None:
        self.page.go.emit(SETUP_PLACES[self.match.setup.mode])


class LadderStory(Story):
    """A win shows its stars and leads to the next rung. A loss says why it ended."""

    def __init__(self, page: Page, match: StoredMatch) -> None:
        super().__init__(page, match)
        rule = match.setup.rule
        remark = rule.remark(match.score)
        reason = translate(remark) if remark else ""
        to_the_ladder = Step(_("Ladder"), self.change_match)
        if self.outcome is not Outcome.WIN:
            self.headline = _("Not this time")
            self.detail = reason
            self.detail_size = 1.5
            self.remark = words.record(match.score)
            if (goal := rule.goal(match.score)) and goal.status:
                self.remark = f"{translate(goal.status)} · {self.remark}"
            self.steps = [Step(_("Try Again"), self.play_again), to_the_ladder]
            return
        self.stars = rule.stars(match.score)
        self.detail = words.record(match.score)
        self.detail_size = 1.2
        self.remark = reason
        self.steps = [Step(_("Play Again"), self.play_again), to_the_ladder]
        if rungs.rung_of(match.setup.opponent).crowns:
            self._tell_the_ending()
        else:
            self.headline = _("You beat {name}!", name=words.name_of(match.right))
            if rung := rungs.rung_above(match.setup.opponent):
                name = words.opponent_name(page.controller.catalogue, rung.opponent)
                start = partial(page.controller.matches.start, rung.setup)
                onward = partial(page.start_match, start)
                self.steps.insert(0, Step(_("Next: {name}", name=name), onward))

    def fact(self, review: Review) -> Fact:
        if review.secret is None:
            return super().fact(review)
        briefing = rungs.rung_of(self.match.setup.opponent).briefing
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


def _winning_run(match: StoredMatch) -> Fact | None:
    """The most rounds that a person won in a row. Of two people, it is about the winner."""
    side = match.left
    wanted = Outcome.WIN
    if match.right.is_person and outcome_of(match) is Outcome.LOSS:
        side = match.right
        wanted = Outcome.LOSS
    outcomes = (played.outcome for played in match.rounds)
    runs = [len(list(run)) for outcome, run in groupby(outcomes) if outcome is wanted]
    longest = max(runs, default=0)
    if longest < _NOTABLE_RUN:
        return None
    sentence = plural(
        "{name} won {count} round in a row.",
        "{name} won {count} rounds in a row.",
        longest,
        name=side.name,
    )
    return Fact(side, sentence)


class Ending(QFrame):
    """The card after the last rung: everybody who was beaten, and the next challenge."""

    def __init__(self, theme: Theme, catalogue: Catalogue, progress: rungs.LadderProgress) -> None:
        super().__init__()
        self.setProperty("role", "card")
        beaten = []
        for rung in rungs.RUNGS:
            face = Avatar(theme, 3.2)
            face.show_face(rung.opponent, Mood.DISMAYED)
            face.setAccessibleName(words.opponent_name(catalogue, rung.opponent))
            stars = Stars(theme, 1)
            stars.show_stars(progress.stars(rung))
            beaten.append(column(face, stars, gap=0.25))
        invitation = Label(
            _("The crown is yours! Now try the true Mind Reader, whose notebook stays shut."),
            "strong",
            centred=True,
        )
        self.setLayout(column(row(*beaten, gap=0.3), invitation, gap=0.4, margins=(0.8, 0.6)))
