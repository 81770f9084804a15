"""The places in the window, and what the pages at all of them have in common."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from rps_gui.controller import Controller
from rps_gui.game.matches.match import Mode
from rps_gui.game.words.message import Message, message
from rps_gui.ui.keyboard.actions import Action, is_enter
from rps_gui.ui.language import _
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.painting import POINT_LEFT, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.sound import Speaker
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import PlayerButton
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, column, panel, row
from rps_gui.ui.widgets.name_label import NameLabel


class Place(Enum):
    """Where the player can be. Pages name places, so that they need not import each other."""

    MENU = auto()
    NEW_GAME = auto()
    LOAD_GAME = auto()
    PLAYER = auto()
    SETUP = auto()
    LADDER = auto()
    STRANGERS = auto()
    NAME_IT = auto()
    FRIENDS = auto()
    CUP = auto()
    GAME = auto()
    RESULT = auto()
    RECOVERY = auto()
    STATS = auto()
    PAST_MATCHES = auto()
    REVIEW = auto()
    HIGH_SCORES = auto()
    SETTINGS = auto()
    BACKUPS = auto()
    HELP = auto()


# A match of each mode is chosen at this place.
SETUP_PLACES = {
    Mode.COMPUTER: Place.SETUP,
    Mode.LADDER: Place.LADDER,
    Mode.STRANGER: Place.STRANGERS,
    Mode.DAILY: Place.STRANGERS,
    Mode.TWO_PLAYERS: Place.FRIENDS,
    Mode.CUP: Place.FRIENDS,
}


class Context(NamedTuple):
    """What every page is given."""

    controller: Controller
    theme: Theme
    speaker: Speaker


class Page(QWidget):
    """One page of the window: a centred column, `content`, that scrolls when it has to.

    A subclass builds its widgets in `__init__`, and overrides those of these that it needs:

        enter      the page has come into view
        load       show what is in the save; called after `enter`, and whenever the save changes
        confirm    Enter was pressed
        step_back  Esc was pressed
        leave      the page is about to go out of view
    """

    go = Signal(Place)
    go_about = Signal(Place, object)  # The object becomes the subject of the page at that place.
    went_back = Signal()

    allows_undo = True
    scenery = ""  # This names the place that is painted behind the page, if any.
    needs_save = True  # If the save cannot be read, the page is blank rather than out of date.

    def __init__(self, context: Context, span: str = "medium", name: str = "") -> None:
        """`span` is how wide the content may grow: narrow, medium, wide or stage."""
        super().__init__()
        self.controller = context.controller
        self.theme = context.theme
        self.speaker = context.speaker
        # This is True when the player is back from a detour such as Help, or has not left at all.
        self.returning = False
        # This is whom or what the page is about, if not the current player or match.
        self.subject: object = None
        self.loaded = True
        name = name or _("Rock Paper Scissors")
        self.setAccessibleName(name)

        self.content = column()
        content = QWidget()
        content.setProperty("span", span)
        content.setLayout(self.content)
        self._body = QWidget()
        self._body.setObjectName("body")
        self._body.setLayout(row(STRETCH, (content, 1000), STRETCH, gap=0, margins=(1.2, 0.7)))
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setAccessibleName(name)
        self.scroller.setWidget(self._body)
        self._parts = column((self.scroller, 1), gap=0)
        self.setLayout(self._parts)

    def enter(self) -> None:
        """The page has come into view. Set up whatever does not come from the save."""

    def load(self) -> None:
        """Show what is in the save. A SaveError is reported for you, and this is tried again."""

    def confirm(self) -> None:
        """Enter was pressed, on anything but a push button."""

    def step_back(self) -> None:
        """Esc was pressed."""
        self.went_back.emit()

    def leave(self) -> None:
        """The page is about to go out of view."""

    def reload(self) -> None:
        """Bring the page up to date with the save."""
        self.attempt(self._load_or_blank)

    def _load_or_blank(self) -> None:
        self.loaded = False
        self._body.show()
        try:
            self.load()
            self.loaded = True
        finally:
            self._body.setVisible(self.loaded or not self.needs_save)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif self._body.isVisible():
            self.confirm()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.scenery:
            with canvas_on(self, self.theme) as canvas:
                backdrops.draw_place(canvas, QRectF(self.rect()), self.scenery)

    def name_way_back(self, label: str) -> None:
        """Say where going back leads, on a page that has a button for it."""

    def attempt(self, action: Callable[[], object], preface: Message | None = None) -> None:
        """Do something that uses the save. If that fails, the player is told and may retry."""
        self.controller.attempts.run(action, preface)

    def start_match(self, action: Callable[[], object]) -> None:
        self.attempt(action, message("The match could not start."))

    def lay_out(self) -> None:
        """Put everything in place now. Qt would do one level a turn, and paint in between."""
        for layout in reversed(self.findChildren(QLayout)):  # The innermost come first.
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
            self.speaker.play(name, (settings.volume / 100) ** 2)  # Squared, it sounds even.

    def link(self, label: str, place: Place, role: str = "", size: str = "") -> Button:
        return Button(label, lambda: self.go.emit(place), role, size)


class TitledPage(Page):
    """A page with a header: the way back, a title, and a corner for a button."""

    def __init__(self, context: Context, title: str, span: str = "medium") -> None:
        super().__init__(context, span, title)
        self.back = BackButton(self.theme, self.went_back.emit)
        self.title = NameLabel(title, "title")
        self.subtitle = Label("", "small", centred=True)
        self.subtitle.hide()
        self._corner = row(STRETCH)
        # The corners share the spare width equally, which keeps the title in the middle.
        left = row(self.back, STRETCH)
        middle = column(self.title, self.subtitle, gap=0)
        header = row((left, 1), (middle, 4), (self._corner, 1), margins=(0.8, 0.6))
        self._parts.insertWidget(0, panel(header))

    def name_way_back(self, label: str) -> None:
        self.back.setText(label)

    def offer_stats(self) -> None:
        stats = self.link(Action.STATS.label, Place.STATS, "quiet")
        self._corner.addWidget(stats)
        self.setTabOrder(self.back, stats)

    def offer_player(self, home: Place) -> PlayerButton:
        """Add the current player's face. `home` is this page's place, to come back to."""
        button = PlayerButton(self.theme, lambda: self.go_about.emit(Place.PLAYER, home))
        self._corner.addWidget(button)
        self.setTabOrder(self.back, button)
        return button

    def settle_focus(self, default: QWidget) -> None:
        """Focus `default`, unless the focus is already on something in the page's content."""
        focus = self.window().focusWidget()
        if not (focus and focus.isVisibleTo(self) and self._body.isAncestorOf(focus)):
            default.setFocus()

    def read_from_top(self) -> None:
        """For a page that is read more than operated: the arrow keys scroll it."""
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.verticalScrollBar().setValue(0)
        self.scroller.setFocus()


class BackButton(Button):
    """A quiet button with an arrow that points back."""

    def __init__(self, theme: Theme, does: Callable[[], object]) -> None:
        super().__init__(_("Menu"), does, "quiet")
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with canvas_on(self, self._theme) as canvas:
            unit = self._theme.unit
            if self.isRightToLeft():
                canvas.painter.translate(self.width(), 0)
                canvas.painter.scale(-1, 1)
            canvas.stroke(square(0.85 * unit, self.height() / 2, unit), POINT_LEFT, "muted")
