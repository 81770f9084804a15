"""The result of a match against a stranger: the hearts, its habit, and how the solver did."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rps_gui.game.career import StoredMatch
from rps_gui.game.strangers.habits import Source
from rps_gui.game.strangers.numbers import level_of
from rps_gui.game.strangers.record import Meeting
from rps_gui.ui import words
from rps_gui.ui.language import _, plural, translate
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
        solver = _hearts_and_rounds(self._puzzle.solver_hearts, self._puzzle.solver_rounds)
        # Translators: a program that solved the same puzzle. {result} is "6 hearts after 8 rounds".
        self.remark = _("Robot detective: {result}", result=solver)
        self.card = self._habit_card()
        another = partial(strangers.meet_another, level_of(self._meeting.number))
        self.steps = [
            Step(_("Another Stranger"), partial(page.start_match, another)),
            Step(_("Change Level"), partial(page.go.emit, Place.STRANGERS)),
        ]

    def _habit_card(self) -> QWidget:
        theme = self.page.theme
        lines = []
        for heading, reply in self._puzzle.habit.parts:
            whose = Avatar(theme, 1.9)
            is_yours = reply.source is Source.YOUR_MOVE
            whose.show_face(self.match.left.face if is_yours else self.match.right.face)
            picture = column(ReplyPicture(theme, reply), Strut(theme, width=5), gap=0)
            texts = Label(translate(heading), "small"), Label(translate(reply.sentence), "strong")
            lines.append(row(whose, picture, (column(*texts, gap=0), 1)))
        copy = CopyButton()
        copy.meeting = self._meeting
        habit = column(*lines, gap=0.3)
        return card(row((habit, 1), copy), Label(self._footnote(), "small"), gap=0.3)

    def _footnote(self) -> str:
        number = self._meeting.number
        level = translate(level_of(number).word)
        notes = [f"{words.name_of(self.match.right)} #{number}", level]
        rule = self._meeting.rule
        if rule.is_named and rule.answers[-1].habit != self._puzzle.habit:
            notes.append(_("Your answer plays just the same."))
        elif not self._meeting.is_daily:
            notes.append(wording.runs(self.page.controller.strangers.record()))
        return " · ".join(notes)


def _hearts_and_rounds(hearts: int, rounds: int) -> str:
    return _(
        # Translators: like "6 hearts after 8 rounds".
        "{hearts} after {rounds}",
        hearts=plural("{count} heart", "{count} hearts", hearts),
        rounds=plural("{count} round", "{count} rounds", rounds),
    )
