"""Who is playing, and the making, finding and renaming of players.

A method that uses the save can raise SaveError, so a page calls it inside `Attempts.run`.
"""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.notices import Notices
from rps_gui.game.ladder import Climber
from rps_gui.game.match import NextMatch
from rps_gui.game.message import message
from rps_gui.game.names import NameUnknown, clean_name
from rps_gui.game.player import Player
from rps_gui.game.ranking import Entry, Ranking
from rps_gui.storage.save import ladders, players, resuming
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveError


class Players(QObject):
    left = Signal()  # there is no current player any more
    list_changed = Signal()

    def __init__(self, save: SaveFile, notices: Notices) -> None:
        super().__init__(notices)
        self._save, self._notices = save, notices
        self.current: Player | None = None
        self.is_new = False  # whether the current player has only just been made

    @property
    def name(self) -> str:
        """The current player's, or empty."""
        return self.current.name if self.current else ""

    def refresh(self) -> None:
        """Read the current player again. If there is none, take whoever played last."""
        with self._save.reading() as db:
            same = self.current and players.by_identity(db, self.current.identity)
            self.current = same or players.last_visitor(db)

    def listed(self) -> tuple[list[Entry], dict[int, NextMatch]]:
        """Everybody, the latest first, and their unfinished matches by their ids."""
        with self._save.reading() as db:
            return players.listed(db), resuming.everybodys_unfinished(db)

    def latest_names(self, most: int) -> list[str]:
        with self._save.reading() as db:
            return players.latest_names(db, most)

    def ladder_board(self) -> list[Climber]:
        with self._save.reading() as db:
            return ladders.board(db)

    def ranking(self, opponent: str | None) -> Ranking:
        with self._save.reading() as db:
            return Ranking(players.entries(db, opponent))

    def look_up(self, name: str) -> Player | None:
        with self._save.reading() as db:
            return players.by_name(db, name)

    def find(self, name: str) -> Player:
        """Like `look_up`, but it raises BadName if there is no such player."""
        player = self.look_up(name)
        if player is None:
            clean_name(name)  # raises with the better reason, if there is one
            raise NameUnknown()
        return player

    def is_free(self, name: str) -> bool:
        return self.look_up(name) is None

    def find_or_add(self, name: str) -> Player:
        """Unlike `create` and `load`, this leaves the current player as they are."""
        name = clean_name(name)
        with self._save.writing(create=True) as db:
            return players.by_name(db, name) or players.add(db, name, self._save.clock())

    def create(self, name: str) -> None:
        """Make a player the current one, or raise BadName."""
        name = clean_name(name)
        with self._save.writing(create=True) as db:
            player = players.add(db, name, self._save.clock())
        self.current, self.is_new = player, True

    def load(self, name: str) -> None:
        player = self.find(name)
        with suppress(SaveError), self._save.writing() as db:  # a read-only save can be looked at
            players.note_visit(db, player.id)
        self.current, self.is_new = player, False

    def rename(self, player: Player, new: str) -> None:
        new = clean_name(new)
        with self._save.writing() as db:
            players.rename(db, players.reread(db, player).id, new)
        if self.current and self.current.identity == player.identity:
            self.current = player._replace(name=new)
        self.list_changed.emit()
        self._notices.tell(message("{old} is now {new}.", old=player.name, new=new))

    def forget(self) -> None:
        self.current = None
        self.left.emit()
