"""The main window: a QStackedWidget of pages, the ways between them, and the notice bar."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from rps_gui.controller import Controller
from rps_gui.game.matches.match import Mode
from rps_gui.ui.footer import Footer
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, current_language, languages, use_language
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.page_table import make_page
from rps_gui.ui.placement import Placement
from rps_gui.ui.sound import Speaker
from rps_gui.ui.widgets.layouts import column, panel, scale_layouts

# Going back from one of these returns to where the player came from; from others, to the menu.
_DETOURS = (
    Place.NAME_IT,
    Place.STATS,
    Place.REVIEW,
    Place.PAST_MATCHES,
    Place.PLAYER,
    Place.HIGH_SCORES,
    Place.SETTINGS,
    Place.BACKUPS,
    Place.HELP,
)
_NEED_A_MATCH = (Place.GAME, Place.NAME_IT, Place.RESULT)
_OPEN_TO_ALL = (
    Place.MENU,
    Place.NEW_GAME,
    Place.LOAD_GAME,
    Place.FRIENDS,
    Place.CUP,
    Place.HIGH_SCORES,
    Place.SETTINGS,
    Place.BACKUPS,
    Place.RECOVERY,
    Place.HELP,
)
_NEED_A_PLAYER = tuple(place for place in Place if place not in _OPEN_TO_ALL)
# While the player looks at a page, the slowest that it leads to are built. Each takes 1 to 2 MB.
_BUILT_AHEAD = {
    Place.MENU: (Place.GAME,),
    Place.NEW_GAME: (Place.SETUP,),
    Place.LOAD_GAME: (Place.SETUP,),
    Place.GAME: (Place.RESULT,),
}
_BUILD_PAUSE_MS = 250


class _Stop(NamedTuple):
    """A page that the player can go back to."""

    place: Place
    subject: object


class Window(QMainWindow):
    """Shows one page at a time, and remembers the way back. `go(Place.HELP)` opens a page."""

    first_frame = Signal()
    page_shown = Signal(QWidget)  # It carries the page, and is not sent before the first frame.

    def __init__(self, controller: Controller, speaker: Speaker) -> None:
        super().__init__()
        self.controller = controller
        self._apply_language(languages.choose(controller.preferences.values.language))
        self.theme = Theme(controller.preferences, self)
        self._context = Context(controller, self.theme, speaker)
        self._pages: dict[Place, Page] = {}
        self._trail: list[_Stop] = []
        self._painted = False
        self.place = Place.MENU

        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # By default, Tab on a Mac stops only at text fields and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.stack = QStackedWidget()
        self.footer = Footer(controller.jobs, controller.notices)
        self.setCentralWidget(panel(column((self.stack, 1), self.footer, gap=0)))

        self.placement = Placement(self, controller.preferences)
        self._connect()
        self.theme.fit(self.size())
        self.go(Place.MENU)

    @property
    def page(self) -> Page:
        return self._pages[self.place]

    def go(self, place: Place, subject: object = None) -> None:
        if self.controller.save.damage:
            place = Place.RECOVERY
        elif place in _NEED_A_PLAYER and not (subject or self.controller.players.current):
            # That page asks for a name, and then leads on to the place that was wanted.
            subject = place
            place = Place.NEW_GAME
        visited = [stop.place for stop in self._trail]
        if place not in _DETOURS:
            self._trail.clear()
        elif place in visited:
            del self._trail[visited.index(place) :]
        elif place is not self.place and self.page.subject is not place:
            # Back skips the page that asked for a name, whose subject is this place.
            self._trail.append(_Stop(self.place, self.page.subject))
        self._show(place, subject)

    def go_back(self) -> None:
        if self._trail:
            self._show(*self._trail.pop(), returning=True)
        elif self.place not in (Place.MENU, Place.RECOVERY):
            self.go(Place.MENU)

    def _show(self, place: Place, subject: object, *, returning: bool = False) -> None:
        if self._pages:
            self.page.leave()
        # A page that a change of language has dropped starts anew.
        returning = returning and place in self._pages
        is_first_page = not self._pages
        self._build(place)
        if not is_first_page:
            self.footer.notices.page_changed(keep_undo=self._pages[place].allows_undo)
        self.controller.attempts.cancel()
        self.place = place
        self.stack.setCurrentWidget(self.page)
        to_menu = not self._trail or self._trail[-1].place is Place.MENU
        self.page.name_way_back(_("Menu") if to_menu else _("Back"))
        self.page.subject = subject
        self.page.returning = returning
        self.page.enter()
        self.page.reload()
        if self._painted:
            self.page.lay_out()
            self.page_shown.emit(self.page)
            self._look_ahead()
        QTimer.singleShot(0, self, self.page.scroll_to_focus)

    def _follow_save(self) -> None:
        """Only the page on show needs to be told. Any other loads when it is next shown."""
        self.page.returning = True
        self.page.reload()

    def _undo(self) -> None:
        if self.page.allows_undo:
            self.controller.deleting.undo()

    def _look_ahead(self) -> None:
        if self.place is Place.MENU:
            self.controller.save.check_daily()
        for turn, place in enumerate(_BUILT_AHEAD.get(self.place, ()), start=1):
            QTimer.singleShot(turn * _BUILD_PAUSE_MS, self, partial(self._build, place))

    def _build(self, place: Place) -> None:
        if place in self._pages:
            return
        page = make_page(place, self._context)
        self._pages[place] = page
        page.go.connect(self.go)
        page.go_about.connect(self.go)
        page.went_back.connect(self.go_back)
        scale_layouts(page, self.theme.unit)
        self.stack.addWidget(page)

    def _connect(self) -> None:
        controller = self.controller
        self.theme.changed.connect(self._restyle)
        controller.preferences.changed.connect(self._follow_language)
        self.first_frame.connect(self._finish_starting)
        self.footer.notices.closed.connect(lambda: self.page.take_focus_back())
        self.footer.job_bar.blocking.connect(self._block)
        controller.notices.changed_elsewhere.connect(partial(self.go, Place.MENU))
        controller.matches.dropped.connect(partial(self._leave, _NEED_A_MATCH))
        controller.players.list_changed.connect(self._follow_save)
        controller.players.left.connect(partial(self._leave, _NEED_A_PLAYER))
        controller.cups.opened.connect(partial(self.go, Place.CUP))
        controller.playing.started.connect(partial(self.go, Place.GAME))
        controller.save.needs_recovery.connect(partial(self.go, Place.RECOVERY))
        controller.save.replaced.connect(partial(self.go, Place.MENU))

        shortcuts: dict[Action, Callable[[], object]] = {
            Action.NEW_GAME: partial(self.go, Place.NEW_GAME),
            Action.LOAD_GAME: partial(self.go, Place.LOAD_GAME),
            Action.HIGH_SCORES: partial(self.go, Place.HIGH_SCORES),
            Action.LADDER: partial(self.go, Place.LADDER),
            Action.STRANGERS: partial(self.go, Place.STRANGERS),
            Action.FRIENDS: partial(self.go, Place.FRIENDS),
            Action.TWO_PLAYERS: partial(self.go, Place.FRIENDS, Mode.TWO_PLAYERS),
            Action.STATS: partial(self.go, Place.STATS),
            Action.SETTINGS: partial(self.go, Place.SETTINGS),
            Action.HELP: partial(self.go, Place.HELP),
            Action.UNDO: self._undo,
            Action.BACK: self._step_back,
        }
        for action, does in shortcuts.items():
            action.bind(self.stack, does)
        Action.FULL_SCREEN.bind(self, self.placement.toggle_full_screen)
        Action.EXIT.bind(self, self.close)

    def _step_back(self) -> None:
        if self.stack.isEnabled():
            self.page.step_back()

    def _apply_language(self, language: languages.Language) -> None:
        use_language(language)
        QApplication.setApplicationDisplayName(_("Rock Paper Scissors"))
        self.setWindowTitle(_("Rock Paper Scissors"))

    def _follow_language(self) -> None:
        """Pages put their words together as they are built, so they are all built anew."""
        language = languages.choose(self.controller.preferences.values.language)
        if language == current_language():
            return
        self._apply_language(language)
        self.theme.fit(self.size())
        self._restyle()
        self.footer.notices.reword()
        subject = self.page.subject
        self.page.leave()
        self.setFocus()  # Without this, Qt passes the focus from page to page.
        while self._pages:
            _place, page = self._pages.popitem()
            self.stack.removeWidget(page)
            page.deleteLater()
        self._show(self.place, subject)

    def _finish_starting(self) -> None:
        # These imports wait for the first frame, because their Qt classes are slow to load.
        from rps_gui.ui.extras import Extras
        from rps_gui.ui.keyboard.touch import scroll_by_touch

        self._extras = Extras(self, self.theme)
        self._extras.mouse_back.pressed.connect(self._step_back)
        self.page_shown.connect(scroll_by_touch)
        self.page_shown.emit(self.page)
        self._look_ahead()

    def _leave(self, places: tuple[Place, ...]) -> None:
        """What these pages show is gone, so neither stay on one nor go back to it."""
        if any(stop.place in places for stop in self._trail):
            self._trail.clear()
            self.page.name_way_back(_("Menu"))
        if self.place in places:
            self.go(Place.MENU)

    def _block(self, blocked: bool) -> None:
        if blocked:
            self.setFocus()  # Without this, Qt moves the focus and the page forgets where it was.
        self.stack.setDisabled(blocked)
        if not blocked:
            self.page.take_focus_back()

    def _restyle(self) -> None:
        self.setPalette(self.theme.palette())
        self.setStyleSheet(self.theme.style_sheet())
        scale_layouts(self, self.theme.unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_frame.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.theme.fit(event.size())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.leave()
        self.placement.remember()
