"""Rock Paper Scissors."""

from rps_gui.game.moves import Move
from rps_gui.game.user import User

__all__ = ["Move", "User"]
__version__ = "1.0.0"
