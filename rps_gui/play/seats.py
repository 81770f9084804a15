"""A seat gives a move for each round, and is told how the round went."""

from rps_gui.game.forecast import Forecast
from rps_gui.game.moves import Move
from rps_gui.game.opponent import Forecasts, KeepsSecret, Opponent, Secret
from rps_gui.game.player import Player
from rps_gui.game.seal import Seal
from rps_gui.game.user import User


class Seat:
    user: User | None = None  # who sits there, if it is a saved player
    move: Move | None = None  # for the coming round, once it has one
    seal: Seal | None = None  # proof of that move
    forecast: Forecast | None = None  # the reason for it

    def begin_round(self) -> None:
        self.move = self.seal = self.forecast = None

    def observe(self, own_move: Move, other_move: Move) -> None:
        """Take in a completed round."""

    def reveal(self) -> Secret | None:
        return None


class PersonSeat(Seat):
    """It waits until a front end sets its `move`. A guest has no `user`, and saves nothing."""

    def __init__(self, user: User | None = None, player: Player | None = None) -> None:
        self.user = user
        self.player = player  # how to find that user in the save again


class ComputerSeat(Seat):
    """It asks its opponent once a round, before the other side picks, and seals the answer."""

    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent
        self._forecaster = opponent if isinstance(opponent, Forecasts) else None

    def begin_round(self) -> None:
        self.move = self._opponent.choose()
        self.seal = Seal.of(self.move)
        self.forecast = self._forecaster.forecast() if self._forecaster else None

    def observe(self, own_move: Move, other_move: Move) -> None:
        self._opponent.observe(own_move, other_move)

    def reveal(self) -> Secret | None:
        return self._opponent.reveal() if isinstance(self._opponent, KeepsSecret) else None
