"""A match while it is played: two seats, and the save if the match is saved."""

from rps_gui.game.match import Match, Turn
from rps_gui.game.moves import Round
from rps_gui.game.user import User
from rps_gui.play.seats import Seat
from rps_gui.storage.users import Users


class RunningMatch:
    """Takes the turns of one match. A person sits on the left, and anybody on the right.

    running = RunningMatch(Match(Setup()), ComputerSeat(opponent))
    running.play(Round(Move.ROCK, running.right.move))
    running.match.score
    """

    def __init__(self, match: Match, right: Seat, users: Users | None = None) -> None:
        """Without `users`, nothing is saved."""
        self.match = match
        self.left = Seat()
        self.right = right
        self.user: User | None = users.user_for(match.players[0]) if users else None
        self._users = users
        right.begin_round()

    def play(self, turn: Turn) -> None:
        """Take a round or an answer. If saving raises, nothing has advanced: call it again."""
        after = self.match.after(turn)
        if self._users and self.user:
            # The terminal's rounds belong to no saved match, and go to free play.
            saved = self.match if self.match.id else None
            self._users.record_turn(self.user, turn, saved, self.right.forecast)
        self.match = after
        if isinstance(turn, Round):
            self.right.observe(turn)
            self.left.begin_round()
            if after.is_open:
                self.right.begin_round()
