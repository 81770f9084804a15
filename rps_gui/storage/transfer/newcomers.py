"""Adding the players of a file to the save, each under a name that is allowed and free."""

import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from rps_gui.game.players.names import name_key, names_like
from rps_gui.storage.save import players
from rps_gui.storage.save.connection import insert

SavedRow = dict[str, Any]  # It maps the name of each column to its value.
Origin = tuple[str, float]  # The first name and the time of creation identify a player in any save.


class ImportedPlayer(NamedTuple):
    """What became of one player of a file. `name` is None if they were here already."""

    wanted: str
    name: str | None
    was_deleted: bool = False


class Newcomers:
    """Knows who was in the save before an import, and keeps a report of what is added."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.report: list[ImportedPlayer] = []
        self.here: dict[Origin, int] = {}  # These are the ids, of deleted players too.
        self._deleted: dict[int, str] = {}
        self._taken: set[str] = set()
        self._offers: dict[str, Iterator[str]] = {}
        query = "SELECT id, name, name_key, original_name, created, deleted FROM players"
        for player_id, name, key, original_name, created, deleted in db.execute(query):
            self.here[original_name, created] = player_id
            if deleted:
                self._deleted[player_id] = name
            else:
                self._taken.add(key)

    def add(self, row: SavedRow) -> int:
        """Add a row to the table of players, and return its id."""
        name = self._take(row["name"])
        self.report.append(ImportedPlayer(row["name"], name))
        return insert(self._db, "players", row | {"name": name, "name_key": name_key(name)})

    def skip(self, wanted: str, player_id: int) -> None:
        """The file's player is this one of ours. Nothing is copied, but a deleted one is back."""
        if player_id in self._deleted:
            name = self._take(self._deleted.pop(player_id))
            players.unmark(self._db, player_id, name)
            self.report.append(ImportedPlayer(wanted, name, was_deleted=True))
        else:
            self.report.append(ImportedPlayer(wanted, None))

    def _take(self, wanted: str) -> str:
        name = next(names_like(wanted))
        if name_key(name) in self._taken:
            # The offers are kept, so that the 1,000th John does not start at "John (2)".
            offers = self._offers.setdefault(name, names_like(wanted))
            name = next(offer for offer in offers if name_key(offer) not in self._taken)
        self._taken.add(name_key(name))
        return name
