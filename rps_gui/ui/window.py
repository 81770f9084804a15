"""The main window: a QStackedWidget of pages, and the ways between them."""

from datetime import datetime, time, timedelta
from functools import partial

from PySide6.QtCore import QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from rps_gui.controller import Controller
from rps_gui.ui.game.game_page import GamePage
from rps_gui.ui.high_scores.high_scores_page import HighScoresPage
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.keyboard.filters import install_filters, scroll_by_touch
from rps_gui.ui.language import _, current_language, languages, use_language
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.menu.menu_page import MenuPage
from rps_gui.ui.modes import MODES
from rps_gui.ui.overlays import Overlays
from rps_gui.ui.page import LOAD_GAME, NEW_GAME, Context, Page, PageId, Visit
from rps_gui.ui.placement import Placement
from rps_gui.ui.players.face_page import FacePage
from rps_gui.ui.players.players_page import PlayersPage
from rps_gui.ui.players.stats_page import StatsPage
from rps_gui.ui.resources import icon
from rps_gui.ui.result.result_page import ResultPage
from rps_gui.ui.settings.backups_page import BackupsPage
from rps_gui.ui.settings.help_page import HelpPage
from rps_gui.ui.settings.settings_page import SettingsPage
from rps_gui.ui.sound import Speaker
from rps_gui.ui.widgets.focus_ring import FocusRing
from rps_gui.ui.widgets.layouts import scale_layouts

_PAGES: dict[PageId, type[Page]] = {
    PageId.MENU: MenuPage,
    PageId.GAME: GamePage,
    PageId.HIGH_SCORES: HighScoresPage,
    PageId.RESULT: ResultPage,
    PageId.PLAYERS: PlayersPage,
    PageId.FACE: FacePage,
    PageId.STATS: StatsPage,
    PageId.SETTINGS: SettingsPage,
    PageId.BACKUPS: BackupsPage,
    PageId.HELP: HelpPage,
    **{page_id: page for mode in MODES.values() for page_id, page in mode.pages},
}
# These keys lead to a page from anywhere. So does each mode's own.
_SHORTCUTS = {
    Action.NEW_GAME: NEW_GAME,
    Action.LOAD_GAME: LOAD_GAME,
    Action.HIGH_SCORES: Visit(PageId.HIGH_SCORES),
    Action.STATS: Visit(PageId.STATS),
    Action.SETTINGS: Visit(PageId.SETTINGS),
    Action.HELP: Visit(PageId.HELP),
    Action.TWO_PLAYERS: Visit(PageId.FRIENDS, action=Action.TWO_PLAYERS),
    **{mode.action: Visit(mode.home) for mode in MODES.values() if mode.action},
}
_MENU = Visit(PageId.MENU)
_THEME_EVENTS = (
    QEvent.Type.Resize,
    QEvent.Type.ApplicationFontChange,
    QEvent.Type.ApplicationPaletteChange,
)


class Window(QMainWindow):
    """Shows one page at a time, and remembers the way back.

    window = Window(controller, speaker)
    window.go(Visit(PageId.HELP))
    """

    def __init__(self, controller: Controller, speaker: Speaker) -> None:
        super().__init__()
        self.controller = controller
        self._apply_language(languages.choose(controller.preferences.values.language))
        self.theme = Theme(controller.preferences, self)
        self._context = Context(controller, self.theme, speaker, MODES, self.go, self.go_back)
        self._pages: dict[PageId, Page] = {}  # Each is built when it is first needed.
        self._trail: list[Visit] = []  # These lie behind the detour that is on show.
        self.visit = _MENU
        self._day = controller.today()
        self._midnight = QTimer(self, singleShot=True)

        self.stack = QStackedWidget()
        self.overlays = Overlays(self.stack, controller)
        self.setCentralWidget(self.overlays)
        self.setWindowIcon(icon("icon"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # By default, Tab on a Mac stops only at text fields and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.placement = Placement(self, controller.preferences)
        self._focus_ring = FocusRing(self.theme, self)
        install_filters(self, self._on_back_key)
        self._connect()
        self.theme.fit(self.size())
        self.go(_MENU)
        self._follow_day()

    @property
    def page(self) -> Page:
        return self._pages[self.visit.page]

    def go(self, visit: Visit) -> None:
        has_player = visit.player or self.controller.roster.current
        if self.controller.backups.damage:
            visit = Visit(PageId.BACKUPS)
        elif _PAGES[visit.page].needs_player and not has_player:
            visit = Visit(PageId.PLAYERS, action=Action.NEW_GAME, then=visit.page)
        self._update_trail(visit)
        self._show(visit)

    def go_back(self) -> None:
        if self._trail and not self.controller.backups.damage:
            self._show(self._trail.pop(), returning=True)
        elif self.visit.page is not PageId.MENU:
            self.go(_MENU)

    def _update_trail(self, visit: Visit) -> None:
        """Work out the way back from the page that is about to be shown."""
        behind = [earlier.page for earlier in self._trail]
        if visit.past_match is not None:  # A result is a detour only if it is a past one.
            self._trail.append(self.visit)
        elif not _PAGES[visit.page].is_detour:  # Its way back leads to the menu.
            self._trail.clear()
        elif visit.page in behind:  # The player has gone in a circle, which is cut out.
            del self._trail[behind.index(visit.page) :]
        elif visit.page not in (self.visit.page, self.visit.then):
            # The way back skips this page itself, and one that only asked who is playing.
            self._trail.append(self.visit)

    def _show(self, visit: Visit, *, returning: bool = False) -> None:
        if self._pages:
            self.page.leave()
            self.overlays.close_all()
        if visit.page not in self._pages:
            self._build(visit.page)
            returning = False
        self.visit = visit
        page = self.page
        self.theme.fit(self.size(), must_fit=page.must_fit)
        self.stack.setCurrentWidget(page)
        to_menu = not self._trail or self._trail[-1].page is PageId.MENU
        page.back.setText(_("Menu") if to_menu else _("Back"))
        page.visit = visit
        page.returning = returning
        page.enter()
        page.reload()
        QTimer.singleShot(0, page, page.scroll_to_focus)

    def _build(self, page_id: PageId) -> None:
        page = _PAGES[page_id](self._context)
        self._pages[page_id] = page
        scale_layouts(page, self.theme.unit)
        scroll_by_touch(page)
        self.stack.addWidget(page)

    def _connect(self) -> None:
        controller = self.controller
        self._midnight.timeout.connect(self._follow_day)
        self.theme.changed.connect(self._restyle)
        self.overlays.closed.connect(lambda: self.page.take_focus_back())
        controller.preferences.changed.connect(self._follow_language)
        controller.roster.changed.connect(self._follow_save)
        controller.playing.started.connect(partial(self.go, Visit(PageId.GAME)))
        controller.cups.changed.connect(lambda cup: self.go(Visit(PageId.CUP, cup=cup.uid)))
        controller.notices.changed_elsewhere.connect(partial(self.go, _MENU))
        controller.backups.restored.connect(partial(self.go, _MENU))
        controller.backups.damaged.connect(partial(self.go, Visit(PageId.BACKUPS)))

        for action, visit in _SHORTCUTS.items():
            action.bind(self.stack, partial(self.go, visit))
        Action.UNDO.bind(self.stack, controller.roster.undo)
        Action.BACK.bind(self, self._on_back_key)
        Action.FULL_SCREEN.bind(self, self.placement.toggle_full_screen)
        Action.EXIT.bind(self, self.close)

    def _on_back_key(self) -> None:
        if self.stack.isEnabled():
            self.page.step_back()
        else:
            self.overlays.say_no()

    def _follow_save(self) -> None:
        """Only the page on show needs to be told. Any other loads when it is next shown."""
        self.page.returning = True
        self.page.reload()

    def _follow_day(self) -> None:
        """A page that was left open overnight shows the new day."""
        if self._day != self.controller.today():
            self._day = self.controller.today()
            self._follow_save()
        midnight = datetime.combine(self._day + timedelta(days=1), time())
        self._midnight.start(1000 + int(1000 * (midnight.timestamp() - self.controller.clock())))

    def _apply_language(self, language: languages.Language) -> None:
        use_language(language)
        self.setLocale(QLocale())  # Every widget inherits this, and a calendar shows it.
        QApplication.setApplicationDisplayName(_("Rock Paper Scissors"))
        self.setWindowTitle(_("Rock Paper Scissors"))

    def _follow_language(self) -> None:
        """Pages put their words together as they are built, so they are all built anew."""
        language = languages.choose(self.controller.preferences.values.language)
        if language == current_language():
            return
        self._apply_language(language)
        self.page.leave()
        self.overlays.close_all()
        self.setFocus()  # Without this, Qt passes the focus from page to page.
        while self._pages:
            _page_id, page = self._pages.popitem()
            self.stack.removeWidget(page)
            page.deleteLater()
        self._restyle()
        self._show(self.visit)

    def _restyle(self) -> None:
        self.setPalette(self.theme.palette())
        self.setStyleSheet(self.theme.style_sheet())
        scale_layouts(self, self.theme.unit)

    def event(self, event: QEvent) -> bool:
        """The theme follows the window's size, and the system's font and colours."""
        if event.type() in _THEME_EVENTS and self._pages:
            self.theme.fit(self.size(), must_fit=self.page.must_fit)
        if event.type() is QEvent.Type.WindowActivate:  # A sleeping computer's timers stand still.
            self._follow_day()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.leave()
        self.placement.remember()
