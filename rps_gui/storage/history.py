"""One player's matches and rounds."""

from typing import NamedTuple

from rps_gui.game.career import RECENT_MATCHES, RECENT_ROUNDS, Career
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Round
from rps_gui.game.user import User
from rps_gui.storage.save import matches, players
from rps_gui.storage.users import Users


class History(NamedTuple):
    users: Users
    user: User

    def start(self, match: Match, chosen: Setup) -> None:
        """Store a new match, remember what was chosen for it, and abandon an unfinished one."""
        with self.users.writing(self.user) as (db, player_id):
            matches.abandon(db, player_id)
            matches.remember_setup(db, player_id, chosen)
            players.note_visit(db, player_id)
            match_id = matches.start(db, player_id, match, self.users.save.clock())
        match.saved_id = match_id

    def unfinished(self) -> Match | None:
        with self.users.reading(self.user) as (db, player_id):
            return matches.unfinished(db, player_id)

    def last_setup(self) -> Setup:
        with self.users.reading(self.user) as (db, player_id):
            return matches.last_setup(db, player_id)

    def recent_rounds(self, most: int) -> list[Round]:
        with self.users.reading(self.user) as (db, player_id):
            return matches.recent_rounds(db, player_id, most)

    def career(self) -> Career:
        with self.users.reading(self.user) as (db, player_id):
            return Career(
                name=self.user.get_username(),
                age=self.user.get_age(),
                score=self.user.score,
                matches=matches.results(db, player_id),
                against=players.against(db, player_id),
                recent_matches=matches.recent(db, player_id, RECENT_MATCHES),
                recent_rounds=matches.recent_rounds(db, player_id, RECENT_ROUNDS),
            )
