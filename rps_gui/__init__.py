"""Rock Paper Scissors. The public interface is these four names, and `opponents.create`."""

from rps_gui.game.moves import Move
from rps_gui.game.user import User
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveError
from rps_gui.version import VERSION

__all__ = ["Move", "SaveError", "User", "Users"]
__version__ = VERSION
