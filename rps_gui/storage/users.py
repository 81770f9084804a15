"""The classic game's `Users`: all players of one save."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.matches.match import Match
from rps_gui.game.moves import Move, Round
from rps_gui.game.players.names import BadName, NameTaken
from rps_gui.game.players.player import Identity, Player
from rps_gui.game.ranking import COLUMNS
from rps_gui.game.user import Clock, User
from rps_gui.game.words import texts
from rps_gui.game.words.columns import format_table
from rps_gui.storage.safety.deletion import delete_player
from rps_gui.storage.save import matches, players
from rps_gui.storage.save.player_data import PlayerData
from rps_gui.storage.save.roster import Roster
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged
from rps_gui.system.folders import SAVE_NAME, data_folder


class Users:
    """All the players of one save.

        users = Users("rps.dat")
        users.create_user("Ann")
        found, ann = users.read_user("Ann")

    A fault of the save raises SaveError. A wrong name gives False, and a line to `report`.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        report: Callable[[str], object] = print,
        *,
        clock: Clock = time.time,
    ) -> None:
        where = data_folder() / SAVE_NAME if path is None else Path(path).absolute()
        self.save = SaveFile(where, clock, _read_classic)
        self._report = report
        self._handed_out: dict[Identity, User] = {}
        self._identities: dict[User, Identity] = {}  # This is the same, the other way round.

    @property
    def roster(self) -> Roster:
        """This serves the game, and is not public."""
        return Roster(self.save)

    def load_users(self) -> None:
        if not self.save.exists():
            self._refuse(texts.NO_SAVE)
        self.save.check()

    def save_users(self) -> None:
        """Write the users whose setters were called. Rounds are on disk already."""
        for user in [user for user in self._handed_out.values() if user.edited]:
            self._store(user)

    def create_user(self, name: str) -> bool:
        try:
            self.roster.create(name)
        except NameTaken:
            return self._refuse(texts.NAME_TAKEN)
        except BadName as error:
            return self._refuse(error)
        return True

    def read_user(self, name: str) -> tuple[bool, User | None]:
        player = self.roster.find(name)
        if player is None:
            return self._refuse(texts.NAME_UNKNOWN), None
        return True, self.user_for(player)

    def update_user(self, user: User) -> bool:
        return self._store(user) or self._refuse(texts.NAME_UNKNOWN)

    def delete_user(self, name: str) -> bool:
        player = self.roster.find(name)
        if player and delete_player(self.save, player):
            return True
        return self._refuse(texts.NAME_UNKNOWN)

    def display_highscore(self) -> None:
        ranking = self.roster.ranking()
        print(format_table([COLUMNS, *(row.cells() for row in ranking)]))

    def record_round(
        self,
        user: User,
        player_move: Move,
        computer_move: Move,
        *,
        match: Match | None = None,
        forecast: Forecast | None = None,
    ) -> None:
        """Store one round and refresh `user`. Without a match it is free play against Random."""
        played = Round(Move(player_move), Move(computer_move))
        now = self.save.clock()
        with self.save.writing() as db:
            player = self._find(db, user)
            if user.edited:
                players.set_totals(db, player.id, user.score)
            match = match or matches.free_sitting(db, player.id, now)
            matches.add_round(db, player.id, match, played, forecast, now)
            player = players.reread(db, player)
        user.refresh(player.name, player.score)
        self.user_for(player)  # `user` may be the caller's own, with a twin from here.

    def user_for(self, player: Player) -> User:
        """The one User for a player, kept fresh. This serves the game, and is not public."""
        user = self._handed_out.get(player.identity)
        if user is None:
            user = User(player.name, created=player.created, clock=self.save.clock)
            self._handed_out[player.identity] = user
            self._identities[user] = player.identity
        if not user.edited:  # Otherwise, a setter's work would be lost.
            user.refresh(player.name, player.score)
        return user

    def _find(self, db: sqlite3.Connection, user: User) -> Player:
        """A User from here is found even after a renaming; the caller's own one by its name."""
        identity = self._identities.get(user)
        name = user.get_username()
        player = players.by_identity(db, identity) if identity else players.by_name(db, name)
        if player is None:
            raise players.gone(name)
        return player

    def _store(self, user: User) -> bool:
        try:
            with self.save.writing() as db:
                player = self._find(db, user)
                players.set_totals(db, player.id, user.score)
        except SaveChanged:
            return False
        for twin in (user, self.user_for(player._replace(score=user.score))):
            twin.refresh(player.name, user.score)
        return True

    def _refuse(self, reason: object) -> bool:
        self._report(f"{texts.ERROR_PREFIX}{reason}")
        return False


def _read_classic(path: Path, now: float) -> Iterable[PlayerData]:
    # This is imported late, because it is rarely needed and would add 9 ms to every start.
    from rps_gui.storage.transfer.foreign import adding, reading

    return adding.as_player_data(reading.read_pickle(path), now)
