"""The classic game's `Users`: all players of one save."""

import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

from rps_gui.game import ranking
from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.match import Match, Turn
from rps_gui.game.moves import Move, Round
from rps_gui.game.players.names import BadName, NameTaken
from rps_gui.game.players.player import Identity, Player
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.user import Clock, User
from rps_gui.game.words import texts
from rps_gui.game.words.columns import format_table
from rps_gui.storage.save import cups, matches, players
from rps_gui.storage.save.players import PlayerStore
from rps_gui.storage.save.save_file import Filling, SaveFile
from rps_gui.storage.transfer import importing, reading
from rps_gui.system.errors import SaveChanged
from rps_gui.system.files import SAVE_NAME, data_folder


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
        self.players = PlayerStore(self.save)
        self._report = report
        self._handed_out: dict[Identity, User] = {}
        self._identities: dict[User, Identity] = {}  # This is the same, the other way round.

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
            self.players.create(name)
        except NameTaken:
            return self._refuse(texts.NAME_TAKEN)
        except BadName as error:
            return self._refuse(error)
        return True

    def read_user(self, name: str) -> tuple[bool, User | None]:
        player = self.players.find(name)
        if player is None:
            self._refuse(texts.NAME_UNKNOWN)
            return False, None
        return True, self.user_for(player)

    def update_user(self, user: User) -> bool:
        if self._store(user):
            return True
        return self._refuse(texts.NAME_UNKNOWN)

    def delete_user(self, name: str) -> bool:
        player = self.players.find(name)
        if player is None:
            return self._refuse(texts.NAME_UNKNOWN)
        self.delete(player)
        return True

    def display_highscore(self) -> None:
        best_first = ranking.ranked(self.players.listed())
        rows = [ranking.cells(rank, player) for rank, player in enumerate(best_first, start=1)]
        print(format_table([ranking.COLUMNS, *rows]))

    def record_round(self, user: User, player_move: Move, computer_move: Move) -> None:
        """Store one round of free play against Random, and refresh `user`."""
        self.record_turn(user, Round(Move(player_move), Move(computer_move)))

    # The rest serves the game itself, and is not part of the public interface.

    def record_turn(
        self, user: User, turn: Turn, match: Match | None = None, forecast: Forecast | None = None
    ) -> None:
        """Store a round or an answer, with all that follows from it, and refresh `user`."""
        now = self.save.clock()
        with self.save.writing() as db:
            player = self._find(db, user)
            match = match or matches.free_sitting(db, player, now)
            matches.add_turn(db, match, turn, forecast, now)
            # The stored score is read under the lock, so two running copies lose no round.
            score = user.score if user.edited else player.score
            if match.scored and isinstance(turn, Round):
                score = score.after(turn.outcome)
            players.set_score(db, player, score)
            if isinstance(match.setup.rule, CupMatch):
                cups.store_champion(db, match.setup.rule.cup)
        user.refresh(player.name, score)
        self.user_for(player._replace(score=score))  # `user` may not be the one from here.

    def delete(self, player: Player) -> None:
        """Mark a player as deleted. In a cup, their next opponent gets a walkover."""
        with self.save.writing() as db:
            cup = cups.unfinished(db, players.reread(db, player))
            players.mark_deleted(db, player)
            if cup:
                cups.store_champion(db, cup.uid)

    def user_for(self, player: Player) -> User:
        """The one User for a player, kept fresh."""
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
                players.set_score(db, player, user.score)
        except SaveChanged:
            return False
        # `user` may be the caller's own. The one from here must not write older counts on exit.
        for each in (user, self.user_for(player._replace(score=user.score))):
            each.refresh(player.name, user.score)
        return True

    def _refuse(self, reason: object) -> bool:
        self._report(f"{texts.ERROR_PREFIX}{reason}")
        return False


def _read_classic(path: Path, now: float) -> Filling:
    found = reading.read_pickle(path)
    return lambda db: importing.add_foreign(db, found, now)
