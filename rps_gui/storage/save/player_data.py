"""All that a save holds about one player, taken out and put in again: for import and Undo.

A player's record is their counts, their totals against each opponent, their matches and cups.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rps_gui.game.players.names import name_key, names_like
from rps_gui.game.players.player import Player
from rps_gui.storage.save import players

Row = dict[str, Any]  # It maps the name of each column to its value.

_ROUND_COLUMNS = ("number", "played", "player_move", "computer_move")
_FORECAST_COLUMNS = ("number", "rock", "paper", "scissors", "excuse")


class MatchData(NamedTuple):
    """One match. Its rounds are tuples, because a million dicts would be slow."""

    match: Row
    rounds: Iterable[Sequence[int]]
    forecasts: Iterable[Sequence[object]] = ()


class PlayerData(NamedTuple):
    """One player's rows of every table."""

    player: Row
    totals: Iterable[Row] = ()
    matches: Iterable[MatchData] = ()
    fingerprints: Iterable[Row] = ()
    cups: Iterable[Row] = ()

    @property
    def origin(self) -> tuple[str, float]:
        """The first name and the time of creation, which identify a player in any save."""
        return self.player["original_name"], self.player["created"]

    def without_record(self) -> "PlayerData":
        return PlayerData(self.player | {"wins": 0, "ties": 0, "losses": 0})


class ImportedPlayer(NamedTuple):
    """What became of one player of a file. `name` is None if they were here already."""

    wanted: str
    name: str | None


class FreeNames:
    """Hands out the nearest name that is allowed, and that nobody in the save has."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._taken = {key for (key,) in db.execute("SELECT name_key FROM players")}
        self._offers: dict[str, Iterator[str]] = {}

    def take(self, wanted: str) -> str:
        name = next(names_like(wanted))
        if name_key(name) in self._taken:
            # The offers are kept, so that the 1,000th John does not start at "John (2)".
            offers = self._offers.setdefault(name, names_like(wanted))
            name = next(offer for offer in offers if name_key(offer) not in self._taken)
        self._taken.add(name_key(name))
        return name


def read(db: sqlite3.Connection, player_id: int) -> PlayerData:
    """Return a copy in memory, which outlasts the player and the connection."""
    data = stream(db, player_id)
    matches = [
        MatchData(match, list(rounds), list(forecasts)) for match, rounds, forecasts in data.matches
    ]
    return PlayerData(
        data.player, list(data.totals), matches, list(data.fingerprints), list(data.cups)
    )


def stream(db: sqlite3.Connection, player_id: int) -> PlayerData:
    """This is like `read`, but each row is fetched only when it is used, and can be used once."""
    return PlayerData(
        next(_rows(db, "players WHERE id = ?", player_id)),
        _rows(db, "totals WHERE player_id = ?", player_id),
        _matches(db, player_id),
        _rows(db, "fingerprints WHERE player_id = ?", player_id),
        _rows(db, "cups WHERE player_id = ?", player_id),
    )


def with_new_match_ids(data: PlayerData) -> PlayerData:
    """Matches are ordered by their ids, and the ids of another file mean nothing in this one."""
    matches = (each._replace(match=each.match | {"id": None}) for each in data.matches)
    return data._replace(matches=matches)


def add_all(db: sqlite3.Connection, newcomers: Iterable[PlayerData]) -> list[ImportedPlayer]:
    """Add those who are not here yet, each under the nearest name that is allowed and free."""
    here = set(db.execute("SELECT original_name, created FROM players"))
    free_names = FreeNames(db)
    imported = []
    for data in newcomers:
        wanted = data.player["name"]
        name = None
        if data.origin not in here:
            name = free_names.take(wanted)
            add(db, data, name)
        imported.append(ImportedPlayer(wanted, name))
    return imported


def add(db: sqlite3.Connection, data: PlayerData, name: str) -> None:
    player = data.player | {"name": name, "name_key": name_key(name)}
    player_id = _insert_with_id(db, "players", player)
    for row in data.fingerprints:
        _insert(db, "fingerprints", row | {"player_id": player_id})
    _add_record(db, player_id, data)


def add_again(db: sqlite3.Connection, data: PlayerData, playing: Player | None) -> str:
    """Add a player who was here before, and return the name that they get.

    `playing` is the current player, who stays the one to continue as.
    """
    name = FreeNames(db).take(data.player["name"])
    add(db, data, name)
    if playing and players.by_identity(db, playing.identity):
        players.note_visit(db, playing.id)
    return name


def set_record(db: sqlite3.Connection, player_id: int, data: PlayerData) -> None:
    """Give a player the record in `data`, in place of theirs. Their name and face stay."""
    players.clear_record(db, player_id)
    db.execute(
        "UPDATE players SET wins = :wins, ties = :ties, losses = :losses WHERE id = :id",
        data.player | {"id": player_id},
    )
    _add_record(db, player_id, data)


def _add_record(db: sqlite3.Connection, player_id: int, data: PlayerData) -> None:
    for row in data.totals:
        _insert(db, "totals", row | {"player_id": player_id})
    for row in data.cups:
        _insert(db, "cups", row | {"player_id": player_id})
    for match, rounds, forecasts in data.matches:
        match_id = _insert_with_id(db, "matches", match | {"player_id": player_id})
        _insert_many(db, "rounds", _ROUND_COLUMNS, match_id, rounds)
        _insert_many(db, "forecasts", _FORECAST_COLUMNS, match_id, forecasts)


def _matches(db: sqlite3.Connection, player_id: int) -> Iterator[MatchData]:
    for match in _rows(db, "matches WHERE player_id = ? ORDER BY id", player_id):
        rounds = _select_many(db, "rounds", _ROUND_COLUMNS, match["id"])
        forecasts = _select_many(db, "forecasts", _FORECAST_COLUMNS, match["id"])
        yield MatchData(match, rounds, forecasts)


# The names of tables and columns below are our own. Values always go in as parameters.


def _rows(db: sqlite3.Connection, source: str, value: int) -> Iterator[Row]:
    cursor = db.execute(f"SELECT * FROM {source}", (value,))
    columns = [column[0] for column in cursor.description]
    for row in cursor:
        yield dict(zip(columns, row, strict=True))


def _insert(db: sqlite3.Connection, table: str, row: Row) -> int:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(statement, tuple(row.values())).lastrowid or 0


def _insert_with_id(db: sqlite3.Connection, table: str, row: Row) -> int:
    """The row keeps its old id, and so its place among the others, unless that id is taken."""
    if db.execute(f"SELECT 1 FROM {table} WHERE id = ?", (row.get("id"),)).fetchone():
        row = row | {"id": None}
    return _insert(db, table, row)


def _select_many(
    db: sqlite3.Connection, table: str, columns: Sequence[str], match_id: int
) -> sqlite3.Cursor:
    query = f"SELECT {', '.join(columns)} FROM {table} WHERE match_id = ? ORDER BY number"
    return db.execute(query, (match_id,))


def _insert_many(
    db: sqlite3.Connection,
    table: str,
    columns: Sequence[str],
    match_id: int,
    rows: Iterable[Sequence[object]],
) -> None:
    marks = ", ".join("?" * len(columns))
    statement = f"INSERT INTO {table} (match_id, {', '.join(columns)}) VALUES (?, {marks})"
    db.executemany(statement, ((match_id, *row) for row in rows))
