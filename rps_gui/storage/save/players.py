"""The table of players.

Each method of `PlayerStore` is one transaction. The functions below it work inside a transaction
that their caller has opened.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import count

from rps_gui.game.ladder.rungs import CROWNING
from rps_gui.game.players.face import Face
from rps_gui.game.players.names import NameTaken, clean_name, name_key, names_like, turkish_twins
from rps_gui.game.players.player import Identity, Player
from rps_gui.game.score import Score
from rps_gui.game.words.message import message
from rps_gui.storage.save.connection import storable
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged

# This is true of a ladder match that opens the next rung.
BEATS_THE_RUNG = "(verdict = 1 OR stars >= 2)"
_HAS_CROWN = f"""EXISTS (SELECT 1 FROM matches WHERE mode = 'ladder' AND player_id = players.id
    AND opponent IN {CROWNING} AND {BEATS_THE_RUNG})"""
_LATEST_FIRST = "ORDER BY visit DESC, name_key"


class PlayerStore:
    """Makes, finds and changes the players of one save.

    ann = store.create("Ann")
    store.rename(ann, "Anna")
    """

    def __init__(self, save: SaveFile) -> None:
        self._save = save

    def create(self, name: str) -> Player:
        """Add a player with a face of their own. It can raise BadName."""
        name = clean_name(name)
        with self._save.writing(create=True) as db:
            if by_name(db, name):
                raise NameTaken()
            face = next(_spare_faces(db))
            added = db.execute(
                """INSERT INTO players (name, name_key, original_name, created, face)
                   VALUES (?, ?, ?, ?, ?)""",
                (name, name_key(name), name, self._save.clock(), face.code),
            )
            (player,) = _select(db, "id = ?", added.lastrowid)
            note_visit(db, player)
            return player

    def spare_faces(self) -> Iterator[Face]:
        """The faces that the next new players will get, in that order."""
        with self._save.reading() as db:
            return _spare_faces(db)

    def find(self, name: str) -> Player | None:
        with self._save.reading() as db:
            return by_name(db, name)

    def find_deleted(self, name: str) -> Player | None:
        """Of several deleted players with this name, it is the one who played last."""
        with self._save.reading() as db:
            condition = f"deleted AND name_key = ? {_LATEST_FIRST}"
            return _first(db, condition, storable(name_key(name)))

    def listed(self, *, deleted: bool = False, most: int = -1) -> list[Player]:
        """The latest players come first, and the others by alphabet."""
        with self._save.reading() as db:
            return _select(db, f"deleted = ? {_LATEST_FIRST} LIMIT ?", deleted, most)

    def reread(self, player: Player) -> Player:
        """The player as they are by now. It raises SaveChanged if they are gone."""
        with self._save.reading() as db:
            return reread(db, player)

    def same_or_latest(self, player: Player | None) -> Player | None:
        """The player as they are by now. If they are gone, it is whoever played last."""
        with self._save.reading() as db:
            same = by_identity(db, player.identity) if player else None
            return same or _first(db, "NOT deleted AND visit > 0 ORDER BY visit DESC LIMIT 1")

    def remember(self, player: Player) -> None:
        """Make this the player with whom the game starts next time."""
        with self._save.writing() as db:
            note_visit(db, reread(db, player))

    def rename(self, player: Player, name: str) -> Player:
        name = clean_name(name)
        with self._save.writing() as db:
            holder = by_name(db, name)
            if holder and holder.id != player.id:
                raise NameTaken()
            statement = "UPDATE players SET name = ?, name_key = ? WHERE id = ?"
            db.execute(statement, (name, name_key(name), reread(db, player).id))
            return reread(db, player)

    def set_face(self, player: Player, face: Face) -> None:
        with self._save.writing() as db:
            statement = "UPDATE players SET face = ? WHERE id = ?"
            db.execute(statement, (face.code, reread(db, player).id))

    def bring_back(self, player: Player) -> Player:
        """If somebody has taken their name meanwhile, they get a number after it."""
        with self._save.writing() as db:
            if _first(db, "deleted AND id = ? AND created = ?", *player.identity):
                name = next(name for name in names_like(player.name) if not by_name(db, name))
                unmark(db, player.id, name)
            return reread(db, player)

    def delete_for_good(self, player: Player) -> None:
        """The tables' ON DELETE CASCADE takes their matches and rounds along."""
        with self._save.writing() as db:
            statement = "DELETE FROM players WHERE deleted AND id = ? AND created = ?"
            db.execute(statement, player.identity)


def everybody(db: sqlite3.Connection) -> list[Player]:
    return _select(db, "NOT deleted")


def by_ids(db: sqlite3.Connection, ids: Iterable[int | None]) -> dict[int, Player]:
    """Those who have been deleted are left out. The oldest player comes first."""
    wanted = ", ".join(str(player_id) for player_id in set(ids) if player_id)
    found = _select(db, f"NOT deleted AND id IN ({wanted}) ORDER BY created, id")
    return {player.id: player for player in found}


def by_name(db: sqlite3.Connection, name: str) -> Player | None:
    """IŞIK finds Işık too, unless somebody is called just that."""
    if found := _first(db, "NOT deleted AND name_key = ?", storable(name_key(name))):
        return found
    twins = turkish_twins(name)
    for key in sorted(set(map(name_key, twins)) - {name_key(name)}):
        found = _first(db, "NOT deleted AND name_key = ?", storable(key))
        if found and turkish_twins(found.name) == twins:
            return found
    return None


def by_identity(db: sqlite3.Connection, identity: Identity) -> Player | None:
    return _first(db, "NOT deleted AND id = ? AND created = ?", *identity)


def reread(db: sqlite3.Connection, player: Player) -> Player:
    found = by_identity(db, player.identity)
    if found is None:
        raise gone(player.name)
    return found


def gone(name: str) -> SaveChanged:
    return SaveChanged(
        message("{name} is gone. Maybe they were deleted in another window.", name=name)
    )


def original_name(db: sqlite3.Connection, player: Player) -> str:
    """Unlike an id, this and the time of creation stay with a player from one save to another."""
    query = "SELECT original_name FROM players WHERE id = ?"
    return str(db.execute(query, (player.id,)).fetchone()[0])


def mark_deleted(db: sqlite3.Connection, player: Player) -> None:
    db.execute("UPDATE players SET deleted = 1 WHERE id = ?", (player.id,))


def unmark(db: sqlite3.Connection, player_id: int, name: str) -> None:
    statement = "UPDATE players SET deleted = 0, name = ?, name_key = ? WHERE id = ?"
    db.execute(statement, (name, name_key(name), player_id))


def note_visit(db: sqlite3.Connection, player: Player) -> None:
    """Make this the last player. Visits are counted, not timed, as a clock can be set back."""
    statement = "UPDATE players SET visit = (SELECT max(visit) + 1 FROM players) WHERE id = ?"
    db.execute(statement, (player.id,))


def note_match(db: sqlite3.Connection, player: Player, match_id: int | None) -> None:
    """Remember what the player was last busy with, for Continue."""
    db.execute("UPDATE players SET last_match = ? WHERE id = ?", (match_id, player.id))


def set_score(db: sqlite3.Connection, player: Player, score: Score) -> None:
    statement = "UPDATE players SET wins = ?, ties = ?, losses = ? WHERE id = ?"
    db.execute(statement, (*score, player.id))


def _spare_faces(db: sqlite3.Connection) -> Iterator[Face]:
    """There are 2,520 faces, so it looks only at the latest players, and some are always left."""
    latest = _select(db, "TRUE ORDER BY visit DESC LIMIT 1000")
    worn = {player.face.code for player in latest}
    return (face for face in map(Face.numbered, count(1)) if face.code not in worn)


def _first(db: sqlite3.Connection, condition: str, *values: object) -> Player | None:
    found = _select(db, condition, *values)
    return found[0] if found else None


def _select(db: sqlite3.Connection, condition: str, *values: object) -> list[Player]:
    columns = f"id, created, name, wins, ties, losses, face, {_HAS_CROWN}"
    rows = db.execute(f"SELECT {columns} FROM players WHERE {condition}", values)
    return [
        Player(player_id, created, name, Score(wins, ties, losses), face, bool(has_crown))
        for player_id, created, name, wins, ties, losses, face, has_crown in rows
    ]
