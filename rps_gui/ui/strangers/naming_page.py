"""Name It: the player builds the stranger's habit, and sees at once which rounds fit."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QSignalBlocker

from rps_gui.game.matches.match import Match
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.draft import Draft
from rps_gui.game.strangers.habits import Clue, clues_in
from rps_gui.game.strangers.puzzle import COST_OF_A_WRONG_ANSWER, HEARTS
from rps_gui.game.words.message import message
from rps_gui.ui.language import _, in_a_row, plural
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.page import Context, PageId, TitledPage, Visit
from rps_gui.ui.strangers.builder import Builder
from rps_gui.ui.strangers.evidence import AnswerStrip, CluePicture, clue_sentence
from rps_gui.ui.strangers.hearts import Hearts
from rps_gui.ui.strangers.wording import hearts_left
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import Avatar
from rps_gui.ui.widgets.labels import Label, announce, restyle
from rps_gui.ui.widgets.layouts import STRETCH, fill, row, spaced

_MOST_CLUES = (HEARTS - 1) // COST_OF_A_WRONG_ANSWER  # One more wrong answer ends the match.
_drafts: dict[int, Draft] = {}  # The key is the match's uid.


def draft_of(match: Match) -> Draft:
    """What the player has built so far in this match, or else only what they are told."""
    triggers = deal(match.setup.seed or 0).triggers
    return _drafts.get(match.uid, Draft(trigger=triggers[0] if len(triggers) == 1 else None))


class NamingPage(TitledPage):
    """Looking and building are free. Only That's It! gives the answer."""

    is_detour = True
    must_fit = True
    backdrop = backdrops.STRANGERS

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Name its habit"), "wide")
        self._hearts = Hearts(self.theme, 1.1)
        self._corner.addWidget(self._hearts)
        self._face = Avatar(self.theme, 2.8)
        self._builder = Builder(self.theme)
        self._strip = AnswerStrip(self.theme)
        self._clues = [CluePicture(self._strip) for _place in range(_MOST_CLUES)]
        self._status = Label()
        self._play_on = Button(_("Play On"), self.go_back)
        self._give_up = Button(_("Give Up"), partial(self._save, self._end_match))
        # Translators: the button that gives the answer.
        self._answer = Button(_("That's It!"), self.confirm, "primary")

        evidence = row((self._strip, 1), *self._clues, gap=0.3)
        buttons = self._play_on, self._give_up, self._answer
        foot = row(self._face, (self._status, 1), *buttons, gap=0.5)
        parts = self._builder, evidence, foot
        fill(spaced(self.content, 0.45), STRETCH, *parts, (STRETCH, 2))
        self._builder.changed.connect(self._follow_draft)

    @property
    def _match(self) -> Match:
        return self.controller.playing.snapshot.match

    @property
    def _wrong_answers(self) -> list[Clue]:
        return [answer.clue for answer in self._match.answers if answer.clue]

    def enter(self) -> None:
        match = self._match
        self._strip.show_match(match)
        self._builder.show_faces(match.left, match.right)
        with QSignalBlocker(self._builder):
            self._builder.start(deal(match.setup.seed or 0).triggers, draft_of(match))
        hearts = match.tally.hearts
        self._hearts.show_hearts(hearts)
        self._say_the_cost(hearts)
        self._play_on.setVisible(match.takes_moves)
        self._give_up.setVisible(not match.takes_moves)
        self._show_draft()
        self._builder.take_focus()

    def _say_the_cost(self, hearts: int) -> None:
        if hearts > COST_OF_A_WRONG_ANSWER:
            self.subtitle.say(_("A wrong answer costs two hearts."))
        else:
            self.subtitle.say(_("Careful! A wrong answer now ends the match."))

    def confirm(self) -> None:
        if self._answer.isEnabled():
            self._save(self._give_answer)
        else:
            announce(self._status, self._status.text())

    def _save(self, action: Callable[[], None]) -> None:
        self.attempt(action, message("Your answer was not saved."))

    def _give_answer(self) -> None:
        habit = self._builder.draft.habit
        if habit is None:  # The player may have changed it while the save was locked.
            return
        clue = deal(self._match.setup.seed or 0).check(habit, self._match.rounds)
        self.controller.playing.answer(Answer(habit, clue))
        if not self._match.is_open:
            self.go(Visit(PageId.RESULT))
            return
        self.sound("smash-loss")
        hearts = self._match.tally.hearts
        self._hearts.show_hearts(hearts, just_now=True)
        self._say_the_cost(hearts)
        self._builder.take_focus()
        self._show_draft()
        announce(self._status, in_a_row(self._status.text(), hearts_left(hearts)))

    def _end_match(self) -> None:
        self.controller.playing.answer(Answer())
        self.go(Visit(PageId.RESULT))

    def _follow_draft(self) -> None:
        _drafts[self._match.uid] = self._builder.draft
        self._show_draft()
        announce(self._status, self._status.text())

    def _show_draft(self) -> None:
        draft = self._builder.draft
        is_wrong = any(draft.contradicts(clue) for clue in self._wrong_answers)
        self._strip.show_draft(draft, is_wrong=is_wrong)
        self._face.show_face(self._match.right.face, Mood.PLEASED if is_wrong else Mood.CALM)
        for picture, clue in zip_longest(self._clues, self._wrong_answers[:_MOST_CLUES]):
            picture.show_clue(clue, draft)
        status, tone, can_answer = self._judge()
        self._status.setText(status)
        restyle(self._status, "tone", tone)
        self._answer.setEnabled(can_answer)

    def _how_to_build(self) -> str:
        triggers = deal(self._match.setup.seed or 0).triggers
        if not triggers:
            return _("Try a picture. The ticks show which rounds fit it.")
        if len(triggers) == 1:
            return _("Try a picture for the pink rounds, and one for the others.")
        return _("Choose which rounds are pink. Then try a picture in each box.")

    def _judge(self) -> tuple[str, str, bool]:
        """What to say of the draft, in which tone, and whether it can be given as the answer."""
        draft = self._builder.draft
        rounds = clues_in(self._match.rounds)
        misfits = sum(draft.contradicts(clue) for clue in rounds)
        if misfits:
            text = plural("{count} round does not fit.", "{count} rounds do not fit.", misfits)
            return text, "loss", False
        if draft.habit is None:
            return self._how_to_build(), "", False
        if draft.usual == draft.triggered:
            return _("It has two different rules. Play on to find the other one."), "", False
        for answer in self._match.answers:
            if answer.clue and answer.habit == draft.habit:
                return in_a_row(_("Wrong!"), clue_sentence(answer.clue)), "loss", False
        if any(draft.contradicts(clue) for clue in self._wrong_answers):
            return _("Careful! That does not fit the clue."), "loss", True
        if not rounds:
            return _("That is only a guess. Play some rounds first."), "", True
        if not self._match.takes_moves:
            return _("It fits."), "win", True
        return _("It fits every round so far. Not sure yet? Play on and test it."), "win", True
