"""The result of a match against a stranger: the hearts, its habit, and how a solver did."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rps_gui.game.matches.saved import StoredMatch
from rps_gui.game.strangers.habits import Source
from rps_gui.game.strangers.numbers import level_of, unmasked_face_of
from rps_gui.game.strangers.record import Meeting, StrangerRecord
from rps_gui.ui import words
from rps_gui.ui.language import _, in_a_row, plural, translate
from rps_gui.ui.page import Page, Place
from rps_gui.ui.result.stories import Step, Story
from rps_gui.ui.strangers import wording
from rps_gui.ui.strangers.album import Album
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.pictures import ReplyPicture, example_round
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
        self.headline = _("Not this time")
        self.detail = _hearts_and_rounds(self._meeting.hearts, match.score.rounds)
        self.detail_size = 1.15
        self.remark = ""
        self._habit = self._puzzle.habit
        if self._meeting.rule.is_named:
            # The player's own words are as right as the stranger's, and are the ones they know.
            self._habit = self._meeting.rule.answers[-1].habit
            suspects = strangers.count_suspects()
            self.headline = self._praise(was_lucky=suspects > 1)
            self.remark = _how_sure(suspects)
            unmasked = match.right._replace(face=unmasked_face_of(self._meeting.number))
            self.match = match._replace(right=unmasked)
        self.card = self._habit_card()
        another = partial(strangers.meet_another, level_of(self._meeting.number))
        self.steps = [
            Step(_("Another Stranger"), partial(page.start_match, another)),
            Step(_("Change Level"), partial(page.go.emit, Place.STRANGERS)),
        ]

    def _praise(self, *, was_lucky: bool) -> str:
        if self._meeting.hearts == 0:
            return _("Just in time!")
        if self._meeting.hearts >= self._puzzle.solver_hearts and not was_lucky:
            return _("Master detective!")
        return _("You named it!")

    def _habit_card(self) -> QWidget:
        theme = self.page.theme
        lines = []
        examples = [example_round(self._habit.trigger, is_pink=it) for it in (True, False)]
        for (heading, reply), example in zip(self._habit.parts, examples, strict=False):
            whose = Avatar(theme, 1.9)
            is_yours = reply.source is Source.YOUR_MOVE
            whose.show_face(self.match.left.face if is_yours else self.match.right.face)
            picture = column(ReplyPicture(theme, reply, example), Strut(theme, width=5), gap=0)
            texts = Label(translate(heading), "small"), Label(translate(reply.sentence), "strong")
            lines.append(row(whose, picture, (column(*texts, gap=0), 1)))
        copy = CopyButton()
        copy.meeting = self._meeting
        habit = column(*lines, gap=0.3)
        record = self.page.controller.strangers.record()
        notes = Label(self._against_the_solver(), "small"), Label(self._footnote(record), "small")
        album = Album(theme, 2.3)
        album.show_record(record)
        foot = row(Label(_("Your album"), "small", wrap=False), (album, 1), gap=0.3)
        return card(habit, row((column(*notes, gap=0), 1), copy), foot, gap=0.2)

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
        return solver

    def _footnote(self, record: StrangerRecord) -> str:
        number = self._meeting.number
        level = translate(level_of(number).word)
        notes = [f"{words.name_of(self.match.right)} #{number}", level]
        if not self._meeting.is_daily:
            notes.append(wording.runs(record))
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
