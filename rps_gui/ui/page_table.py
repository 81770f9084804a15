"""Which page is shown at which Place."""

from collections.abc import Callable

from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.pages.backups import BackupsPage
from rps_gui.ui.pages.game import GamePage
from rps_gui.ui.pages.help import HelpPage
from rps_gui.ui.pages.high_scores import HighScoresPage
from rps_gui.ui.pages.ladder import LadderPage
from rps_gui.ui.pages.load_game import LoadGamePage
from rps_gui.ui.pages.menu import MenuPage
from rps_gui.ui.pages.new_game import NewGamePage
from rps_gui.ui.pages.recovery import RecoveryPage
from rps_gui.ui.pages.seal import SealPage
from rps_gui.ui.pages.settings import SettingsPage
from rps_gui.ui.pages.setup import SetupPage
from rps_gui.ui.pages.stats import StatsPage
from rps_gui.ui.pages.summary import ReviewPage, SummaryPage
from rps_gui.ui.pages.two_players import TwoPlayersPage

PAGES: dict[Place, Callable[[Context], Page]] = {
    Place.MENU: MenuPage,
    Place.NEW_GAME: NewGamePage,
    Place.LOAD_GAME: LoadGamePage,
    Place.SETUP: SetupPage,
    Place.LADDER: LadderPage,
    Place.TWO_PLAYERS: TwoPlayersPage,
    Place.GAME: GamePage,
    Place.SUMMARY: SummaryPage,
    Place.RECOVERY: RecoveryPage,
    Place.STATS: StatsPage,
    Place.PAST_MATCH: ReviewPage,
    Place.SEAL: SealPage,
    Place.HIGH_SCORES: HighScoresPage,
    Place.SETTINGS: SettingsPage,
    Place.BACKUPS: BackupsPage,
    Place.HELP: HelpPage,
}
