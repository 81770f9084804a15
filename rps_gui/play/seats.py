"""The two seats of a running match: how a move comes, from a person or from the computer."""

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.computer.opponent import FightsBouts, Forecasts, Opponent, Seal, ShowsNotebook
from rps_gui.game.computer.voice import PLAIN_VOICE, Talker
from rps_gui.game.ladder.bout import Bout
from rps_gui.game.ladder.notebook import Notebook
from rps_gui.game.match import Match
from rps_gui.game.moves import Move, Round
from rps_gui.game.words.message import Message


class Seat:
    """A person's seat. It waits until a front end sets its `move`."""

    move: Move | None = None  # This is for the coming round, once the seat has one.
    seal: Seal | None = None  # This is the proof of that move.
    forecast: Forecast | None = None  # This is the reason for that move.
    notebook: Notebook | None = None  # This shows that reason to the other side.
    bouts: tuple[Bout, ...] = ()  # Only an opponent on the ladder has these.

    def begin_round(self) -> None:
        self.move = None

    def take_back(self) -> None:
        """Forget a move that has not been played."""
        self.move = None

    def observe(self, played: Round) -> None:
        """Take in a completed round, as the left side sees it."""

    def line(self, match: Match) -> Message | None:
        """What it says at this point of the match, if anything."""
        return None


class ComputerSeat(Seat):
    """It asks its opponent once a round, before the person moves, and seals the answer."""

    def __init__(self, opponent: Opponent, talker: Talker | None = None) -> None:
        self.opponent = opponent
        self._talker = talker or Talker(PLAIN_VOICE)
        self._look_at_opponent()

    def begin_round(self) -> None:
        self.move = self.opponent.choose()
        self.seal = Seal.of(self.move)
        if isinstance(self.opponent, Forecasts):
            self.forecast = self.opponent.forecast()

    def take_back(self) -> None:
        """The computer never does: its move is sealed."""

    def observe(self, played: Round) -> None:
        self.opponent.observe(played.opponent, played.player)
        self._talker.hear(played)
        self._look_at_opponent()

    def line(self, match: Match) -> Message | None:
        if not match.is_open:
            return self._talker.voice.closing_word(match.outcome)
        return self._talker.line

    def _look_at_opponent(self) -> None:
        if isinstance(self.opponent, ShowsNotebook):
            self.notebook = self.opponent.notebook()
        if isinstance(self.opponent, FightsBouts):
            self.bouts = self.opponent.bouts()
