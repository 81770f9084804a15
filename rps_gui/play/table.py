"""A table joins two seats to a match, and to the save if the match is saved."""

from rps_gui.game.matches.match import Match
from rps_gui.game.moves import ROUNDS, Round
from rps_gui.game.players.player import Player
from rps_gui.play.seats import PersonSeat, Seat
from rps_gui.storage.users import Users


class Table:
    """Plays the rounds of one match. Rounds and scores are as the left seat sees them."""

    def __init__(self, match: Match, left: Seat, right: Seat, users: Users | None = None) -> None:
        self.match = match
        self.left = left
        self.right = right
        self._users = users
        self._begin_round()

    @property
    def people(self) -> list[PersonSeat]:
        return [seat for seat in (self.left, self.right) if isinstance(seat, PersonSeat)]

    @property
    def players(self) -> list[Player]:
        """The saved players at this table, the left one first."""
        return [seat.side.player for seat in self.people if seat.side.player]

    def play_round(self) -> Round:
        """Play the two seats' moves. If saving raises, nothing has advanced: call it again."""
        if not self.match.takes_moves or self.left.move is None or self.right.move is None:
            raise ValueError("A round needs an open match and two moves.")
        played = ROUNDS[3 * self.left.move + self.right.move]
        if self._users and self.left.user:
            stored = self.match if self.match.saved_id else None
            self._users.record_round(
                self.left.user, *played, match=stored, forecast=self.right.forecast
            )
        self.match.add(played)
        self.left.observe(played.player, played.opponent)
        self.right.observe(played.opponent, played.player)
        self._begin_round()
        return played

    def play_to_the_end(self) -> Match:
        """Play a whole match between two computers, which need not wait for anybody."""
        while not self.match.is_over:
            self.play_round()
        return self.match

    def _begin_round(self) -> None:
        if not self.match.is_over:
            self.left.begin_round()
            self.right.begin_round()
