"""The ways to play, in the order of their cards on the menu. To add one, give it a row here."""

from rps_gui.game.match import Mode
from rps_gui.ui.classic.mode import ClassicMode
from rps_gui.ui.friends.mode import FriendsMode
from rps_gui.ui.ladder.mode import LadderMode
from rps_gui.ui.mode import ModeView
from rps_gui.ui.strangers.mode import StrangersMode

MODES: dict[Mode, ModeView] = {
    Mode.CLASSIC: ClassicMode(),
    Mode.LADDER: LadderMode(),
    Mode.STRANGERS: StrangersMode(),
    Mode.FRIENDS: FriendsMode(),
}
