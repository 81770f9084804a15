"""Where a stranger is chosen: today's, a new one at any level, or a friend's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.controller import Controller
from rps_gui.game.matches.match import Mode
from rps_gui.game.strangers.numbers import (
    Level,
    day_of,
    face_of,
    level_of,
    name_of,
    number_of_day,
    numbers_to_deal,
    read_number,
    unmasked_face_of,
)
from rps_gui.game.strangers.record import Meeting, StrangerRecord, setup_for
from rps_gui.game.words.message import message
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, PageId, TitledPage
from rps_gui.ui.strangers import wording
from rps_gui.ui.strangers.album import Album
from rps_gui.ui.strangers.last_weeks import LastWeeks
from rps_gui.ui.strangers.pictures import Portrait
from rps_gui.ui.strangers.sharing import CopyButton
from rps_gui.ui.widgets.buttons import Button, CardButton
from rps_gui.ui.widgets.face_widgets import Avatar
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, column, fill, panel, row, spaced

_LEVEL_HINTS = {
    Level.EASY: message("One rule"),
    Level.MEDIUM: message("Two rules, with a hint"),
    Level.HARD: message("Two rules, and no hint"),
}


class StrangersPage(TitledPage):
    """Today's stranger comes first, and has the focus until it has been played."""

    needs_player = True
    backdrop = backdrops.STRANGERS

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Strangers"))
        self.subtitle.say(_("Each has a secret habit. Name it before your hearts run out."))
        self._player = self.add_player_button(PageId.STRANGERS)
        self._unfinished: list[Meeting] = []
        self._begun_today: Meeting | None = None
        today = self._build_today()
        self._resume = [Button("", partial(self._resume_meeting, place)) for place in range(2)]
        another = self._build_another()
        self._number = Field(
            _("The stranger's number"), _("Did a friend send you a stranger? Type its number.")
        )
        self._complaint = Complaint()
        # Translators: a button. It begins a match against the stranger whose number was typed.
        by_number = row((self._number, 1), Button(_("Meet"), self._meet_by_number))
        self._number.returnPressed.connect(self._meet_by_number)
        parts = today, row(*self._resume), another, by_number, self._complaint
        fill(spaced(self.content, 0.55), STRETCH, *parts, (STRETCH, 2))

    def _build_today(self) -> QWidget:
        self._face = Portrait(self.theme)
        self._name = Label(role="figure")
        self._status = Label()
        self._play = Button("", self._meet_todays, "primary", "large")
        self._copy = CopyButton()
        self._weeks = LastWeeks(self.theme)
        self._past = panel(column(Label(_("The last three weeks"), "small"), self._weeks, gap=0.1))
        heading = Label(Action.STRANGERS.label, "section")
        texts = column(STRETCH, heading, self._name, self._status, STRETCH, gap=0.1)
        return card(row(self._face, (texts, 1), self._play, self._copy, gap=1), self._past)

    def _build_another(self) -> QWidget:
        self._advice = Label(_("New here? Try an easy one first."), "remark")
        self._levels = {
            level: _LevelButton(self.theme, level, partial(self._meet_another, level))
            for level in Level
        }
        heading = Label(_("Another Stranger"), "section", wrap=False)
        levels = row(*((button, 1) for button in self._levels.values()), gap=0.5)
        self._album = Album(self.theme, 3)
        self._album_title = Label(role="small")
        album = column(self._album_title, self._album, gap=0.2)
        return card(row(heading, (self._advice, 1), gap=1), levels, album)

    def enter(self) -> None:
        self._complaint.clear()
        if not self.returning:
            self._number.clear()

    def load(self) -> None:
        self._player.show_player(self.controller.roster.current)
        record = self.controller.results.strangers_of(self.controller.roster.player)
        today = number_of_day(self.controller.today())
        self._show_today(record, today)
        self._show_unfinished(record, today)
        self._album.show_record(record)
        self._album_title.setText(wording.album(record))
        self._advice.setVisible(not record.meetings)
        first = self._levels[Level.MEDIUM] if self._play.isHidden() else self._play
        if self.returning:
            self.settle_focus(first)
        else:
            first.setFocus()

    def _show_today(self, record: StrangerRecord, today: int) -> None:
        day = day_of(today)
        assert day
        meeting = record.days.get(today)
        is_over = meeting is not None and not meeting.is_open
        if meeting and meeting.is_named:
            self._face.show_face(unmasked_face_of(today), Mood.DISMAYED)
        else:
            self._face.show_face(face_of(today), Mood.PLEASED if is_over else Mood.CALM)
        self._name.setText(name_of(today))
        status = wording.how_it_stands(meeting) if meeting else _("The same for everyone today")
        self._status.setText(
            f"{wording.day_name(day)} · {translate(level_of(today).word)}\n{status}"
        )
        self._play.setText(_("Continue") if meeting else _("Play"))
        self._play.setAccessibleDescription(Action.STRANGERS.label)
        self._play.setHidden(is_over)
        self._begun_today = meeting
        self._copy.meeting = meeting
        self._copy.setVisible(is_over)
        self._weeks.show_days(record, day)
        self._past.setVisible(bool(record.days))

    def _show_unfinished(self, record: StrangerRecord, today: int) -> None:
        """Offer the latest other day that is unfinished, and any unfinished other stranger."""
        self._unfinished = [it for it in record.meetings if it.is_open and it.number != today][-2:]
        for button in self._resume:
            button.hide()
        for button, meeting in zip(self._resume, self._unfinished, strict=False):
            button.setText(_("Continue: {name}", name=wording.who(meeting)))
            button.show()

    def _meet_todays(self) -> None:
        # The page may have been open since before midnight. Continue means the one on show.
        number = (
            self._begun_today.number
            if self._begun_today
            else number_of_day(self.controller.today())
        )
        self.attempt(partial(self._meet, number))

    def _meet(self, number: int) -> None:
        controller = self.controller
        for match in controller.saved_matches.unfinished(controller.roster.player, Mode.STRANGERS):
            if match.setup.seed == number:
                controller.playing.resume(match)
                return
        controller.playing.start(setup_for(number, number_of_day(controller.today())))

    def _meet_another(self, level: Level) -> None:
        meet_another(self.controller, level)

    def _resume_meeting(self, place: int) -> None:
        self.attempt(partial(self._meet, self._unfinished[place].number))

    def _meet_by_number(self) -> None:
        try:
            number = read_number(self._number.text())
        except ValueError as error:
            self._complaint.complain(self._number, error)
        else:
            self.attempt(partial(self._meet, number))


def meet_another(controller: Controller, level: Level) -> None:
    numbers = numbers_to_deal(level)
    controller.playing.start(setup_for(numbers[controller.seeds() % len(numbers)], 0))


class _LevelButton(CardButton):
    """A face, the name of a level, and a line that says what makes it easy or hard."""

    def __init__(self, theme: Theme, level: Level, does: Callable[[], object]) -> None:
        super().__init__("", does)
        name = Label(translate(level.word), "title", wrap=False)
        hint = Label(translate(_LEVEL_HINTS[level]), "small", centred=True)
        face = Avatar(theme, 2.4)
        face.show_face(face_of(level))
        self.content = column(centred(face, name), (hint, 1), gap=0.1, margins=(0.5, 0.5))
        self.setLayout(self.content)
        self.setAccessibleName(name.text())
        self.setAccessibleDescription(hint.text())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
