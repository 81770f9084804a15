"""All players of one save."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rps_gui.game import texts
from rps_gui.game.columns import format_table
from rps_gui.game.match import Match
from rps_gui.game.moves import Move, Round
from rps_gui.game.names import BadName, clean_name
from rps_gui.game.ranking import COLUMNS, Ranking
from rps_gui.game.user import Clock, User
from rps_gui.storage.save import matches, players
from rps_gui.storage.save.players import Identity, Player
from rps_gui.storage.save.transactions import SaveFile
from rps_gui.system.errors import SaveChanged
from rps_gui.system.folders import SAVE_NAME, data_folder


class Users:
    """A fault of the save raises SaveError. A wrong name gives False and a line to `report`."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        report: Callable[[str], object] = print,
        *,
        clock: Clock = time.time,
    ) -> None:
        where = data_folder() / SAVE_NAME if path is None else Path(path).absolute()
        self.save = SaveFile(where, clock)
        self._report = report
        self._handed_out: dict[Identity, User] = {}
        self._identities: dict[User, Identity] = {}

    def load_users(self) -> None:
        if not self.save.exists():
            self._refuse(texts.NO_SAVE)
        self.save.check()

    def save_users(self) -> None:
        """Write the users whose setters were called. Rounds are on disk already."""
        for user in [user for user in self._identities if user.edited]:
            self._store(user)

    def create_user(self, name: str) -> bool:
        try:
            self.add(name)
        except BadName as error:
            return self._refuse(str(error))
        return True

    def read_user(self, name: str) -> tuple[bool, User | None]:
        user = self.find(name)
        return user is not None or self._refuse(texts.NAME_UNKNOWN), user

    def update_user(self, user: User) -> bool:
        return self._store(user) or self._refuse(texts.NAME_UNKNOWN)

    def delete_user(self, name: str) -> bool:
        from rps_gui.storage.safety.deletion import delete_player

        return delete_player(self.save, name) is not None or self._refuse(texts.NAME_UNKNOWN)

    def display_highscore(self) -> None:
        print(format_table([COLUMNS, *(row.cells() for row in self.ranking())]))

    def record_round(
        self, user: User, player_move: Move, computer_move: Move, *, match: Match | None = None
    ) -> None:
        """Store one round and refresh `user`. Without a match it is free play against Random."""
        played, now = Round(Move(player_move), Move(computer_move)), self.save.clock()
        with self.writing(user) as (db, player_id):
            if user.edited:
                players.set_totals(db, player_id, user.score)
            match = match or matches.free_sitting(db, player_id, now)
            matches.add_round(db, player_id, match, played, now)
            player = self._player_for(db, user)
        user.refresh(player.name, player.score)
        self._hand_out(player)  # `user` may be the caller's own, with a twin from here

    # The rest serves the game itself, and is not part of the public interface.

    def add(self, name: str) -> User:
        """A new player, or BadName."""
        name = clean_name(name)
        with self.save.writing() as db:
            player = players.add(db, name, self.save.clock())
        return self._hand_out(player)

    def find(self, name: str) -> User | None:
        with self.save.reading() as db:
            player = players.by_name(db, name)
        return self._hand_out(player) if player else None

    def last_player(self) -> User | None:
        with self.save.reading() as db:
            player = players.last_visitor(db)
        return self._hand_out(player) if player else None

    def reload(self, user: User) -> None:
        with self.reading(user):
            pass

    def note_visit(self, user: User) -> None:
        with self.writing(user) as (db, player_id):
            players.note_visit(db, player_id)

    def rename(self, user: User, name: str) -> None:
        name = clean_name(name)
        with self.writing(user) as (db, player_id):
            players.rename(db, player_id, name)
            player = self._player_for(db, user)
        self._hand_out(player)

    def names(self) -> list[tuple[str, str]]:
        with self.save.reading() as db:
            return players.names(db)

    def ranking(self, opponent: str | None = None) -> Ranking:
        with self.save.reading() as db:
            return Ranking(players.entries(db, opponent))

    @contextmanager
    def reading(self, user: User) -> Iterator[tuple[sqlite3.Connection, int]]:
        """A transaction, with the id of the user's rows. It brings `user` up to date, too."""
        with self.save.reading() as db:
            player = self._player_for(db, user)
            self._hand_out(player)
            yield db, player.id

    @contextmanager
    def writing(self, user: User) -> Iterator[tuple[sqlite3.Connection, int]]:
        if not self.save.exists():  # a new, empty one would only hide that
            raise SaveChanged(f"The save {self.save.path} has been moved or deleted.")
        with self.save.writing() as db:
            yield db, self._player_for(db, user).id

    def _player_for(self, db: sqlite3.Connection, user: User) -> Player:
        identity, name = self._identities.get(user), user.get_username()
        player = players.by_identity(db, identity) if identity else players.by_name(db, name)
        if player is None:
            raise SaveChanged(f"{name} is not in the save; another copy may have deleted them.")
        return player

    def _store(self, user: User) -> bool:
        try:
            with self.writing(user) as (db, player_id):
                players.set_totals(db, player_id, user.score)
                player = self._player_for(db, user)
        except SaveChanged:
            return False
        for twin in (user, self._hand_out(player)):  # `user` may be the caller's own
            twin.refresh(player.name, player.score)
        return True

    def _hand_out(self, player: Player) -> User:
        """The one User for this player, as fresh as it can be without losing a setter's work."""
        user = self._handed_out.get(player.identity)
        if user is None:
            user = User(player.name, created=player.created, clock=self.save.clock)
            self._handed_out[player.identity] = user
            self._identities[user] = player.identity
        if not user.edited:
            user.refresh(player.name, player.score)
        return user

    def _refuse(self, reason: str) -> bool:
        self._report(texts.ERROR_PREFIX + reason)
        return False
