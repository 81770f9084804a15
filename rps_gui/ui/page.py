"""What all pages have in common: a centred body that scrolls when it has to."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from rps_gui.controller import Controller
from rps_gui.game.match import Mode
from rps_gui.game.message import Message, message
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.sound import Speaker
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.layouts import STRETCH, column, row


class Place(Enum):
    MENU = auto()
    NEW_GAME = auto()
    LOAD_GAME = auto()
    SETUP = auto()
    LADDER = auto()
    TWO_PLAYERS = auto()
    GAME = auto()
    SUMMARY = auto()
    RECOVERY = auto()
    STATS = auto()
    PAST_MATCH = auto()
    SEAL = auto()
    HIGH_SCORES = auto()
    SETTINGS = auto()
    BACKUPS = auto()
    HELP = auto()


# Where a match of each mode is chosen.
SETUP_PLACES = {
    Mode.COMPUTER: Place.SETUP,
    Mode.LADDER: Place.LADDER,
    Mode.TWO_PLAYERS: Place.TWO_PLAYERS,
}


class Context(NamedTuple):
    """What every page is given."""

    controller: Controller
    theme: Theme
    speaker: Speaker


class Page(QWidget):
    go = Signal(Place)
    go_about = Signal(Place, object)  # with the page's subject
    went_back = Signal()

    def __init__(self, context: Context, span: str = "medium", name: str = "") -> None:
        """`span` is how wide the content may grow: narrow, medium or wide."""
        super().__init__()
        self.controller, self.theme, self.speaker = context
        self.returning = False  # whether the player is back from a detour, such as the help
        self.subject: object = None  # whom or what it is about, if not the current player or match
        self.loaded = True
        name = name or _("Rock Paper Scissors")
        self.setAccessibleName(name)

        self.content = column()
        content = QWidget()
        content.setProperty("span", span)
        content.setLayout(self.content)
        self._body = body = QWidget()
        body.setObjectName("body")
        body.setLayout(row(STRETCH, (content, 1000), STRETCH, gap=0, margins=(1.2, 0.7)))
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setAccessibleName(name)
        self.scroller.setWidget(body)
        self._parts = column((self.scroller, 1), gap=0)
        self.setLayout(self._parts)

    def enter(self) -> None:
        """The page has come into view: bring it up to date, and put the focus where it belongs."""

    def leave(self) -> None:
        """The page is about to go out of view."""

    def step_back(self) -> None:
        """Esc was pressed."""
        self.went_back.emit()

    def name_way_back(self, label: str) -> None:
        """Say where going back leads, on a page that has a button for it."""

    def attempt(self, action: Callable[[], object], preface: Message | None = None) -> None:
        """Do something that uses the save. If that fails, the player is told and may retry."""
        self.controller.attempts.run(action, preface)

    def fetch(self, fill_page: Callable[[], None]) -> None:
        """Fill the page from the save. Until that succeeds, it is blank rather than stale."""

        def action() -> None:
            self.loaded = False
            self._body.show()
            try:
                fill_page()
                self.loaded = True
            finally:
                self._body.setVisible(self.loaded)

        self.attempt(action)

    def start_match(self, action: Callable[[], object]) -> None:
        self.attempt(action, message("The match could not start."))

    def lay_out(self) -> None:
        """Put everything in place now. Qt would do one level a turn, and paint in between."""
        for layout in reversed(self.findChildren(QLayout)):  # inmost first
            layout.activate()
        for _turn in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def scroll_to_focus(self) -> None:
        if (focus := self.focusWidget()) and self._body.isAncestorOf(focus):
            self.scroller.ensureWidgetVisible(focus, 0, self.theme.unit)

    def take_focus_back(self) -> None:
        """Return the focus to where it last was on this page."""
        last = self.focusWidget()
        if last and last.isVisible() and last.isEnabled():
            last.setFocus()
        elif not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()
            self.focusNextChild()

    def sound(self, name: str) -> None:
        settings = self.controller.preferences.values
        if settings.sound:
            self.speaker.play(name, (settings.volume / 100) ** 2)  # squared, it sounds even

    def link(self, label: str, place: Place, role: str = "", size: str = "") -> Button:
        return Button(label, lambda: self.go.emit(place), role, size)
