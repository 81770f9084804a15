"""Where a stranger is chosen: today's, another day's, a new one at any level, or a friend's."""

from datetime import date, datetime, time
from functools import partial

from rps_gui.game.strangers.dealing import EASY_HABITS, two_reply_habits
from rps_gui.game.strangers.numbers import (
    Level,
    day_of,
    face_of,
    level_of,
    name_of,
    number_of_day,
    numbers_to_deal,
    read_number,
)
from rps_gui.game.strangers.record import ONE_DAY, StrangerRecord, setup_for
from rps_gui.game.words.message import message
from rps_gui.ui import language
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.page import Context, Page, PageId, TitledPage, Visit
from rps_gui.ui.strangers.collection import Album, Calendar, from_qt
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, card, column, fill, row, spaced

_ABOUT_LEVELS = {
    Level.EASY: message("It does one thing, and ticks check your answer."),
    Level.MEDIUM: message("It does two things, and you are told when."),
    Level.HARD: message("It does two things, and you must find out when."),
}


class StrangersPage(TitledPage):
    """Today's stranger comes first, and has the focus."""

    needs_player = True
    must_fit = True
    backdrop = backdrops.STRANGERS

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Strangers"), "wide")
        self.subtitle.say(_("Each has a secret habit. Name it before your hearts run out."))
        self._player = self.add_player_button(PageId.STRANGERS)
        self._record = StrangerRecord([])
        self._today = 0  # This is the number of the stranger that is on show as today's.
        self._face = Group(self.theme, 6)
        self._name = Label(role="title")
        self._status = Label(role="small")
        self._streak = Label(role="advice")
        self._play = Button("", lambda: self._meet(self._today), "primary", "large")
        self._play.setAccessibleDescription(Action.STRANGERS.label)
        heading = Label(Action.STRANGERS.label, "section")
        texts = column(STRETCH, heading, self._name, self._status, STRETCH, gap=0.1)
        today = card((row(self._face, (texts, 1), gap=0.4), 1), self._streak, self._play)

        self._calendar = Calendar(self.theme)
        self._calendar.clicked.connect(self._meet_chosen_day)
        self._calendar.activated.connect(self._meet_chosen_day)

        self._another = Label(role="section")
        levels = [self._level_button(level) for level in Level]
        self._number = Field(_("The stranger's number"), _("A friend's number"))
        self._number.returnPressed.connect(self._meet_by_number)
        self._complaint = Complaint()
        # Translators: a button. It begins a match against the stranger whose number was typed.
        choices = row(*levels, (self._number, 1), Button(_("Meet"), self._meet_by_number), gap=0.4)
        another = card(self._another, choices, self._complaint, gap=0.25)

        self._album_title = Label(role="section")
        self._album = Album()
        self._album.clicked.connect(lambda: self._meet(self._album.chosen))
        album = card(self._album_title, self._album, gap=0.3)
        days = row((today, 4), (card(self._calendar), 5), gap=0.5)
        fill(spaced(self.content, 0.5), STRETCH, days, another, album, (STRETCH, 2))

    def _level_button(self, level: Level) -> Button:
        button = Button(translate(level.word), partial(meet_another, self, level))
        button.setToolTip(translate(_ABOUT_LEVELS[level]))
        button.setAccessibleDescription(button.toolTip())
        return button

    def enter(self) -> None:
        self._complaint.clear()
        self._number.clear()

    def load(self) -> None:
        self._player.show_player(self.controller.roster.current)
        record = self.controller.results.strangers_of(self.controller.roster.player)
        self._record = record
        self._show_today(record, self.controller.today())
        self._calendar.show_days(record, self.controller.today())
        self._another.setText(
            _("Another Stranger") if record.tries else _("New here? Try an easy one first.")
        )
        self._album.show_record(record)
        self._album.setVisible(bool(record.tries))
        self._album_title.setText(_album_title(record))
        if self.returning:
            self.settle_focus(self._play)
        else:
            self._play.setFocus()

    def confirm(self) -> None:
        if self._album.hasFocus():
            self._meet(self._album.chosen)

    def _show_today(self, record: StrangerRecord, today: date) -> None:
        self._today = number_of_day(today)
        meeting = record.on(today)
        self._face.show_faces(face_of(self._today, is_named=bool(meeting and meeting.is_named)))
        self._name.setText(name_of(self._today))
        day = language.date(datetime.combine(today, time()))
        level = translate(level_of(self._today).word)
        status = translate(meeting.summary) if meeting else _("The same for everyone today")
        self._status.setText(f"{day}\n{level}\n{status}")
        self._streak.setText(streak_in_words(record, today) or _("Earlier days are open too."))
        label = _("Continue") if meeting and meeting.is_open else _("See Result")
        self._play.setText(label if meeting else _("Play"))

    def _meet_chosen_day(self) -> None:
        self._meet(number_of_day(from_qt(self._calendar.selectedDate())))

    def _meet_by_number(self) -> None:
        try:
            number = read_number(self._number.text())
            day = day_of(number)
            if day and day > self.controller.today() + ONE_DAY and not self._record.on(day):
                raise ValueError(message("That day has not come yet. Its stranger is on the way."))
        except ValueError as error:
            self._complaint.complain(self._number, error)
        else:
            self._meet(number)

    def _meet(self, number: int) -> None:
        self.attempt(partial(self._open, number))

    def _open(self, number: int) -> None:
        """A number has one try. Another window may have begun it, so this asks the save again."""
        controller = self.controller
        meeting = controller.results.strangers_of(controller.roster.player).tries.get(number)
        if meeting is None:
            controller.playing.start(setup_for(number, number_of_day(controller.today())))
        elif meeting.is_open:
            controller.playing.resume(controller.saved_matches.read(meeting.match_id))
        else:
            self.go(Visit(PageId.RESULT, past_match=meeting.match_id))


def meet_another(page: Page, level: Level) -> None:
    """Begin a match against a stranger that the player has never met."""
    controller = page.controller

    def begin() -> None:
        met = controller.results.strangers_of(controller.roster.player).tries
        numbers = [number for number in numbers_to_deal(level) if number not in met]
        number = numbers[controller.seeds() % len(numbers)]
        controller.playing.start(setup_for(number, number_of_day(controller.today())))

    page.attempt(begin)


def streak_in_words(record: StrangerRecord, today: date) -> str:
    """Nothing is said of a streak that has ended."""
    days = record.streak(today)
    # Translators: for how many days in a row the player has named each day's stranger.
    return plural("Streak: {count} day", "Streak: {count} days", days) if days else ""


def _album_title(record: StrangerRecord) -> str:
    if not record.named:
        return _("Name a stranger's habit, and its mask comes off for your album.")
    return _(
        "Your album: {named} of {all} habits named",
        named=record.habits_named,
        all=len(EASY_HABITS) + len(two_reply_habits()),
    )
