"""What all pages have in common: a header, and a centred body that scrolls when it has to."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from rps_gui.controller import Controller
from rps_gui.game import texts
from rps_gui.ui.actions import Action
from rps_gui.ui.sound import Speaker
from rps_gui.ui.theme import Theme
from rps_gui.ui.widgets.buttons import BackButton, Button
from rps_gui.ui.widgets.labels import Label, NameLabel
from rps_gui.ui.widgets.layouts import STRETCH, column, row


class Place(Enum):
    MENU = auto()
    NEW_GAME = auto()
    LOAD_GAME = auto()
    SETUP = auto()
    GAME = auto()
    SUMMARY = auto()
    RECOVERY = auto()
    STATS = auto()
    SEAL = auto()
    HIGH_SCORES = auto()
    SETTINGS = auto()
    HELP = auto()


class Context(NamedTuple):
    """What every page is given."""

    controller: Controller
    theme: Theme
    speaker: Speaker


class Page(QWidget):
    go = Signal(Place)
    went_back = Signal()

    def __init__(self, context: Context, title: str | None, span: str = "medium") -> None:
        """A page whose title is None has no header. `span` is narrow, medium or wide."""
        super().__init__()
        self.controller, self.theme, self.speaker = context
        self.setAccessibleName(title or texts.TITLE)
        self.returning = False  # whether the player is back from a detour, such as the help

        self.back = BackButton(self.theme, self.went_back.emit)
        self.title = NameLabel(title or "", "title")
        self.subtitle = Label("", "small", centred=True)
        self.subtitle.hide()
        self._corner = row(STRETCH)
        self._header = QWidget()
        # The corners share the spare width equally, which keeps the title in the middle.
        parts = (row(self.back, STRETCH), 1), (column(self.title, self.subtitle, gap=0), 4)
        self._header.setLayout(row(*parts, (self._corner, 1), margins=(0.8, 0.6)))

        self._content = QWidget()
        self._content.setObjectName("content")
        self._content.setProperty("span", span)
        self.content = column(gap=0.7)
        self._content.setLayout(self.content)
        body = QWidget()
        body.setObjectName("body")
        body.setLayout(row(STRETCH, (self._content, 1000), STRETCH, gap=0, margins=(1.2, 0.7)))
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setAccessibleName(self.accessibleName())
        self.scroller.viewport().setObjectName("viewport")
        self.scroller.setWidget(body)
        self.setLayout(column(self._header, (self.scroller, 1), gap=0))
        self._header.setHidden(title is None)

    def enter(self) -> None:
        """The page has come into view: bring it up to date, and put the focus where it belongs."""

    def leave(self) -> None:
        """The page is about to go out of view."""

    def take_focus_back(self) -> None:
        """Return the focus to where it last was on this page."""
        last = self.focusWidget()
        if last and last.isVisible() and last.isEnabled():
            last.setFocus()
        elif not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()
            self.focusNextChild()

    def step_back(self) -> None:
        """Esc was pressed."""
        self.went_back.emit()

    def sound(self, name: str) -> None:
        if self.controller.preferences.values.sound:
            self.speaker.play(name)

    def link(self, label: str, place: Place, role: str = "", size: str = "") -> Button:
        return Button(label, lambda: self.go.emit(place), role, size)

    def offer_stats(self) -> None:
        self.stats = self.link(Action.STATS.label, Place.STATS, "quiet")
        self._corner.addWidget(self.stats)
        self.setTabOrder(self.back, self.stats)
        Action.STATS.bind(self, self.stats.click)

    def read_from_top(self) -> None:
        """For a page that is read more than operated: the arrow keys scroll it."""
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.verticalScrollBar().setValue(0)
        self.scroller.setFocus()
