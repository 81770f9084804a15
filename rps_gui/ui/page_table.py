"""Which page is shown at which Place."""

from importlib import import_module

from rps_gui.ui.page import Context, Page, Place

# Each is named as "module:class", and is imported only when it is first needed.
# Importing them all would add about 80 ms and 3 MB to every start.
PAGES = {
    Place.MENU: "rps_gui.ui.menu.menu_page:MenuPage",
    Place.NEW_GAME: "rps_gui.ui.players.new_game_page:NewGamePage",
    Place.LOAD_GAME: "rps_gui.ui.players.load_game_page:LoadGamePage",
    Place.PLAYER: "rps_gui.ui.players.player_page:PlayerPage",
    Place.SETUP: "rps_gui.ui.classic.classic_page:SetupPage",
    Place.LADDER: "rps_gui.ui.ladder.ladder_page:LadderPage",
    Place.STRANGERS: "rps_gui.ui.strangers.strangers_page:StrangersPage",
    Place.NAME_IT: "rps_gui.ui.strangers.naming_page:NamingPage",
    Place.FRIENDS: "rps_gui.ui.friends.friends_page:FriendsPage",
    Place.CUP: "rps_gui.ui.friends.cup_page:CupPage",
    Place.GAME: "rps_gui.ui.game.game_page:GamePage",
    Place.RESULT: "rps_gui.ui.result.result_page:ResultPage",
    Place.RECOVERY: "rps_gui.ui.settings.recovery_page:RecoveryPage",
    Place.STATS: "rps_gui.ui.players.stats_page:StatsPage",
    Place.PAST_MATCHES: "rps_gui.ui.players.stats_page:PastMatchesPage",
    Place.REVIEW: "rps_gui.ui.result.review_page:ReviewPage",
    Place.HIGH_SCORES: "rps_gui.ui.high_scores.high_scores_page:HighScoresPage",
    Place.SETTINGS: "rps_gui.ui.settings.settings_page:SettingsPage",
    Place.BACKUPS: "rps_gui.ui.settings.backups_page:BackupsPage",
    Place.HELP: "rps_gui.ui.settings.help_page:HelpPage",
}


def make_page(place: Place, context: Context) -> Page:
    module, name = PAGES[place].split(":")
    page: Page = getattr(import_module(module), name)(context)
    return page
