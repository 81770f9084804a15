"""The seats at a table: how a move comes, from a person or from the computer."""

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.computer.opponent import Forecasts, KeepsSecret, Opponent, Secret, ShowsNotebook
from rps_gui.game.computer.voice import Talker
from rps_gui.game.ladder.notebook import Notebook
from rps_gui.game.matches.match import Match
from rps_gui.game.matches.seal import Seal
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import Move, Round
from rps_gui.game.user import User
from rps_gui.game.words.message import Message

# The terminal and the arena show no sides.
_NOBODY = Side("", "")


class Seat:
    """Gives a move for each round, and is told how the round went."""

    side = _NOBODY
    user: User | None = None  # This is who sits there, if it is a saved player.
    move: Move | None = None  # This is for the coming round, once the seat has one.
    seal: Seal | None = None  # This is the proof of that move.
    forecast: Forecast | None = None  # This is the reason for that move.

    def begin_round(self) -> None:
        self.move = None

    def observe(self, own_move: Move, other_move: Move) -> None:
        """Take in a completed round."""

    def reveal(self) -> Secret | None:
        return None

    def line(self, match: Match) -> Message | None:
        """What it says at this point of the match, if anything."""
        return None

    def notebook(self) -> Notebook | None:
        return None


class PersonSeat(Seat):
    """It waits until a front end sets its `move`. A guest has no `user`, and saves nothing."""

    def __init__(self, user: User | None = None, side: Side = _NOBODY) -> None:
        self.user = user
        self.side = side


class ComputerSeat(Seat):
    """It asks its opponent once a round, before the other side moves, and seals the answer."""

    def __init__(
        self, opponent: Opponent, side: Side = _NOBODY, talker: Talker | None = None
    ) -> None:
        self.side = side
        self._talker = talker
        self._opponent = opponent
        self._forecaster = opponent if isinstance(opponent, Forecasts) else None

    def begin_round(self) -> None:
        self.move = self._opponent.choose()
        self.seal = Seal.of(self.move)
        self.forecast = self._forecaster.forecast() if self._forecaster else None

    def observe(self, own_move: Move, other_move: Move) -> None:
        self._opponent.observe(own_move, other_move)
        if self._talker:
            self._talker.hear(Round(other_move, own_move))

    def line(self, match: Match) -> Message | None:
        if self._talker is None:
            return None
        if match.is_over:
            return self._talker.voice.closing_word(match.setup.rule.verdict(match.score))
        notebook = self.notebook()
        if notebook and notebook.has_just_turned:
            return self._talker.voice.page_turns[notebook.page_index - 1]
        return self._talker.line

    def reveal(self) -> Secret | None:
        return self._opponent.reveal() if isinstance(self._opponent, KeepsSecret) else None

    def notebook(self) -> Notebook | None:
        return self._opponent.notebook() if isinstance(self._opponent, ShowsNotebook) else None
