"""Which page is shown at which Place. A page is imported when first needed, for a quick start."""

from collections.abc import Callable

from rps_gui.ui.page import Context, Page, Place


def page_class(place: Place) -> Callable[[Context], Page]:
    match place:
        case Place.MENU:
            from rps_gui.ui.pages.menu import MenuPage

            return MenuPage
        case Place.NEW_GAME:
            from rps_gui.ui.pages.new_game import NewGamePage

            return NewGamePage
        case Place.LOAD_GAME:
            from rps_gui.ui.pages.load_game import LoadGamePage

            return LoadGamePage
        case Place.SETUP:
            from rps_gui.ui.pages.setup import SetupPage

            return SetupPage
        case Place.GAME:
            from rps_gui.ui.pages.game import GamePage

            return GamePage
        case Place.SUMMARY:
            from rps_gui.ui.pages.summary import SummaryPage

            return SummaryPage
        case Place.RECOVERY:
            from rps_gui.ui.pages.recovery import RecoveryPage

            return RecoveryPage
        case Place.STATS:
            from rps_gui.ui.pages.stats import StatsPage

            return StatsPage
        case Place.SEAL:
            from rps_gui.ui.pages.seal import SealPage

            return SealPage
        case Place.HIGH_SCORES:
            from rps_gui.ui.pages.high_scores import HighScoresPage

            return HighScoresPage
        case Place.SETTINGS:
            from rps_gui.ui.pages.settings import SettingsPage

            return SettingsPage
        case Place.HELP:
            from rps_gui.ui.pages.help import HelpPage

            return HelpPage
