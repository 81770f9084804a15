"""The pages of the window: their ids, and what they all have in common."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from rps_gui.controller import Controller
from rps_gui.game.match import Mode
from rps_gui.game.players.player import Player
from rps_gui.ui.keyboard.actions import Action, is_enter
from rps_gui.ui.language import _
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.painting import canvas_on
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.sound import Speaker
from rps_gui.ui.widgets.buttons import BackButton, Button
from rps_gui.ui.widgets.face_widgets import PlayerButton
from rps_gui.ui.widgets.labels import Label, NameLabel
from rps_gui.ui.widgets.layouts import STRETCH, column, panel, row, spaced
from rps_gui.ui.widgets.scene import Scene

if TYPE_CHECKING:  # A mode knows the pages, so they know it only as a type.
    from rps_gui.ui.mode import ModeView


class PageId(Enum):
    """Pages name each other by these, so that they need not import each other."""

    MENU = auto()
    GAME = auto()
    HIGH_SCORES = auto()
    RESULT = auto()
    PLAYERS = auto()
    FACE = auto()
    STATS = auto()
    SETTINGS = auto()
    BACKUPS = auto()
    HELP = auto()
    CLASSIC = auto()
    LADDER = auto()
    STRANGERS = auto()
    NAME_IT = auto()
    FRIENDS = auto()
    CUP = auto()


class Visit(NamedTuple):
    """A page to go to, and what it is to be about: `Visit(PageId.STATS, player=ann)`."""

    page: PageId
    player: Player | None = None  # The stats or the face are this player's.
    past_match: int | None = None  # The result is that of the match with this id.
    cup: int | None = None  # This is the uid of the cup to show.
    action: Action | None = None  # The page was reached by this, and starts out to suit it.
    then: PageId = PageId.MENU  # This is where to go once a player has been chosen.


NEW_GAME = Visit(PageId.PLAYERS, action=Action.NEW_GAME, then=PageId.CLASSIC)
LOAD_GAME = Visit(PageId.PLAYERS, action=Action.LOAD_GAME, then=PageId.CLASSIC)


class Context(NamedTuple):
    """What every page is given."""

    controller: Controller
    theme: Theme
    speaker: Speaker
    modes: Mapping[Mode, "ModeView"]
    go: Callable[[Visit], None]
    go_back: Callable[[], None]


class Page(QWidget):
    """One page of the window: a centred column, `content`, that scrolls when it has to.

    A subclass builds its widgets in `__init__`, and overrides those of these that it needs:

        enter      the page has come into view
        load       show what is in the save; called after `enter`, and whenever the save changes
        confirm    Enter was pressed
        step_back  Esc was pressed
        leave      the page is about to go out of view
    """

    is_detour = False  # Going back from a detour returns to the page before, and not to the menu.
    needs_player = False  # Without a current player, the window first asks who is playing.
    needs_save = True  # If the save cannot be read, the page is blank rather than out of date.
    must_fit = False  # The page does not scroll. If need be, its text shrinks.
    backdrop = ""  # This names the scenery that is painted behind the page, if any.

    def __init__(self, context: Context, span: str = "medium", name: str = "") -> None:
        """`span` is how wide the content may grow: medium, wide or stage."""
        super().__init__()
        self.controller = context.controller
        self.theme = context.theme
        self.speaker = context.speaker
        self.modes = context.modes
        self.go = context.go
        self.go_back = context.go_back
        self.attempt = context.controller.notices.attempt
        self.visit = Visit(PageId.MENU)
        self.returning = False  # This is True after a detour, or if the player has not left at all.
        self.loaded = False
        self.back = BackButton(self.step_back)  # A subclass that shows it puts it into a layout.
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
        self._outer = column((self.scroller, 1), gap=0)
        self.setLayout(self._outer)

    def enter(self) -> None:
        """The page has come into view. Set up whatever does not come from the save."""

    def load(self) -> None:
        """Show what is in the save. A SaveError is reported for you, with Retry."""

    def confirm(self) -> None:
        """Enter was pressed, on anything but a push button."""

    def step_back(self) -> None:
        """Esc or the back button was pressed."""
        self.go_back()

    def leave(self) -> None:
        """The page is about to go out of view."""

    def reload(self) -> None:
        """Bring the page up to date with the save."""
        self.attempt(self._load_or_blank)

    def link(self, label: str, page: PageId, role: str = "", size: str = "") -> Button:
        return Button(label, partial(self.go, Visit(page)), role, size)

    def sound(self, name: str) -> None:
        settings = self.controller.preferences.values
        if settings.sound:
            self.speaker.play(name, (settings.volume / 100) ** 2)  # Squared, it sounds even.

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif self._body.isVisible():
            self.confirm()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.backdrop:
            with canvas_on(self, self.theme) as canvas:
                backdrops.draw_backdrop(canvas, QRectF(self.rect()), self.backdrop)

    def _load_or_blank(self) -> None:
        self.loaded = False
        self._body.show()
        try:
            self.load()
            self.loaded = True
        finally:
            self._body.setVisible(self.loaded or not self.needs_save)


class TitledPage(Page):
    """A page with a header: the way back, a title, and a corner for a button."""

    def __init__(self, context: Context, title: str, span: str = "medium") -> None:
        super().__init__(context, span, title)
        self.title = NameLabel(title, "title")
        self.subtitle = Label("", "small", centred=True)
        self.subtitle.hide()
        self._corner = row(STRETCH)
        # The corners share the spare width equally, which keeps the title in the middle.
        left = row(self.back, STRETCH)
        middle = column(self.title, self.subtitle, gap=0)
        header = panel(row((left, 1), (middle, 4), (self._corner, 1), margins=(0.8, 0.6)))
        header.setObjectName("header")
        self._outer.insertWidget(0, header)

    def add_to_corner(self, button: QWidget) -> None:
        self._corner.addWidget(button)
        self.setTabOrder(self.back, button)

    def add_player_button(self, home: PageId) -> PlayerButton:
        """Add the current player's face. `home` is this page's id, to come back to."""
        button = PlayerButton(self.theme, partial(self.go, Visit(PageId.PLAYERS, then=home)))
        self.add_to_corner(button)
        return button

    def settle_focus(self, default: QWidget) -> None:
        """Focus `default`, unless the focus is already on something in the page's content."""
        focus = self.window().focusWidget()
        if not (focus and focus.isVisibleTo(self) and self._body.isAncestorOf(focus)):
            default.setFocus()


class ScenePage(Page):
    """The game or its result. The opponent's scenery fills the window down to `scene`'s foot."""

    must_fit = True

    def __init__(self, context: Context, name: str, scene: Scene) -> None:
        super().__init__(context, "stage", name)
        self.scene = scene
        self.scene.installEventFilter(self)
        self.scenery = ""  # A subclass sets this to the name of a backdrop.
        self.back.setProperty("role", "chip")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # Nothing behind it is painted.
        spaced(self.content, 0.5)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The scenery is wider than the scene, so all of it is painted again when that changes."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        below = QRectF(self.rect())
        with canvas_on(self, self.theme) as canvas:
            if self.scene.isVisible():
                below.setTop(self.scene.mapTo(self._body, self.scene.rect().bottomLeft()).y() + 1)
                box = QRectF(0, 0, self.width(), below.top())
                backdrops.draw_backdrop(canvas, box, self.scenery, vivid=True)
            canvas.painter.fillRect(below.toRect(), self.theme.colour("background"))
