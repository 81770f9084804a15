"""Which page is shown at which Place."""

from collections.abc import Callable

from rps_gui.ui.friends.cup_page import CupPage
from rps_gui.ui.friends.friends_page import FriendsPage
from rps_gui.ui.match.game_page import GamePage
from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.players.high_scores_page import HighScoresPage
from rps_gui.ui.players.load_game_page import LoadGamePage
from rps_gui.ui.players.player_page import PlayerPage
from rps_gui.ui.players.stats_page import PastMatchesPage, StatsPage
from rps_gui.ui.result.result_page import ResultPage
from rps_gui.ui.result.review_page import ReviewPage
from rps_gui.ui.settings.backups_page import BackupsPage
from rps_gui.ui.settings.help_page import HelpPage
from rps_gui.ui.settings.recovery_page import RecoveryPage
from rps_gui.ui.settings.settings_page import SettingsPage
from rps_gui.ui.start.ladder_page import LadderPage
from rps_gui.ui.start.menu_page import MenuPage
from rps_gui.ui.start.new_game_page import NewGamePage
from rps_gui.ui.start.setup_page import SetupPage
from rps_gui.ui.strangers.naming_page import NamingPage
from rps_gui.ui.strangers.strangers_page import StrangersPage

PAGES: dict[Place, Callable[[Context], Page]] = {
    Place.MENU: MenuPage,
    Place.NEW_GAME: NewGamePage,
    Place.LOAD_GAME: LoadGamePage,
    Place.PLAYER: PlayerPage,
    Place.SETUP: SetupPage,
    Place.LADDER: LadderPage,
    Place.STRANGERS: StrangersPage,
    Place.NAME_IT: NamingPage,
    Place.FRIENDS: FriendsPage,
    Place.CUP: CupPage,
    Place.GAME: GamePage,
    Place.RESULT: ResultPage,
    Place.RECOVERY: RecoveryPage,
    Place.STATS: StatsPage,
    Place.PAST_MATCHES: PastMatchesPage,
    Place.REVIEW: ReviewPage,
    Place.HIGH_SCORES: HighScoresPage,
    Place.SETTINGS: SettingsPage,
    Place.BACKUPS: BackupsPage,
    Place.HELP: HelpPage,
}
