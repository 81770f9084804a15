"""The result of a match against a stranger: the hearts, its habit, and how a solver did."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rps_gui.game.career import StoredMatch
from rps_gui.game.strangers.habits import Source
from rps_gui.game.strangers.numbers import level_of
from rps_gui.game.strangers.record import Meeting
from rps_gui.ui import words
from rps_gui.ui.language import _, in_a_row, plural, translate
from rps_gui.ui.page import Page, Place
from rps_gui.ui.result.stories import Step, Story
from rps_gui.ui.strangers import wording
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.pictures import ReplyPicture
from rps_gui.ui.strangers.sharing import CopyButton
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import card, column, row
from rps_gui.ui.widgets.picture import Strut


class StrangerStory(Story):
    """Won or lost, the habit is shown, and the next stranger is one press away."""

    def __init__(self, page: Page, match: StoredMatch) -> None:
        super().__init__(page, match)
        strangers = page.controller.strangers
        match_id = page.controller.playing.snapshot.match_id
        self._meeting = Meeting(match_id, match.setup, match.score, is_open=False)
        self._puzzle = strangers.puzzle()
        hearts = Hearts(page.theme)
        hearts.show_hearts(self._meeting.hearts)
        self.picture = hearts
        self.headline = _("You named it!") if self._meeting.rule.is_named else _("Not this time")
        self.detail = _hearts_and_rounds(self._meeting.hearts, match.score.rounds)
        self.detail_size = 1.15
        self.remark = ""
        self._habit = self._puzzle.habit
        if self._meeting.rule.is_named:
            # The player's own words are as right as the stranger's, and are the ones they know.
            self._habit = self._meeting.rule.answers[-1].habit
            self.remark = _how_sure(strangers.count_suspects())
        self.card = self._habit_card()
        another = partial(strangers.meet_another, level_of(self._meeting.number))
        self.steps = [
            Step(_("Another Stranger"), partial(page.start_match, another)),
            Step(_("Change Level"), partial(page.go.emit, Place.STRANGERS)),
        ]

    def _habit_card(self) -> QWidget:
        theme = self.page.theme
        lines = []
        for heading, reply in self._habit.parts:
            whose = Avatar(theme, 1.9)
            is_yours = reply.source is Source.YOUR_MOVE
            whose.show_face(self.match.left.face if is_yours else self.match.right.face)
            picture = column(ReplyPicture(theme, reply), Strut(theme, width=5), gap=0)
            texts = Label(translate(heading), "small"), Label(translate(reply.sentence), "strong")
            lines.append(row(whose, picture, (column(*texts, gap=0), 1)))
        copy = CopyButton()
        copy.meeting = self._meeting
        habit = column(*lines, gap=0.3)
        notes = Label(self._against_the_solver(), "small"), Label(self._footnote(), "small")
        return card(row((habit, 1), copy), column(*notes, gap=0), gap=0.3)

    def _against_the_solver(self) -> str:
        solver_hearts = self._puzzle.solver_hearts
        solver = plural(
            "A robot tried this stranger too, and kept {count} heart.",
            "A robot tried this stranger too, and kept {count} hearts.",
            solver_hearts,
        )
        if self._meeting.hearts > solver_hearts:
            return in_a_row(solver, _("You beat the robot!"))
        if self._meeting.hearts == solver_hearts:
            return in_a_row(solver, _("You did just as well!"))
        return in_a_row(solver, _("The robot wins this one."))

    def _footnote(self) -> str:
        number = self._meeting.number
        level = translate(level_of(number).word)
        notes = [f"{words.name_of(self.match.right)} #{number}", level]
        if not self._meeting.is_daily:
            notes.append(wording.runs(self.page.controller.strangers.record()))
        return " · ".join(notes)


def _how_sure(suspects: int) -> str:
    if suspects <= 1:
        return _("No luck needed: only one habit fitted.")
    return plural(
        "A lucky guess: {count} habit still fitted.",
        "A lucky guess: {count} habits still fitted.",
        suspects,
    )


def _hearts_and_rounds(hearts: int, rounds: int) -> str:
    return _(
        # Translators: like "6 hearts after 8 rounds".
        "{hearts} after {rounds}",
        hearts=plural("{count} heart", "{count} hearts", hearts),
        rounds=plural("{count} round", "{count} rounds", rounds),
    )
