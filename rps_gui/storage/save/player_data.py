"""All that a save holds about one player, taken out and put in again: for import and Undo."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rps_gui.game.names import name_key, names_like

Row = dict[str, Any]

# Without the column that says whose row it is, as that id differs from save to save.
_COLUMNS = {
    "players": "id, name, original_name, created, visit, wins, ties, losses, opponent, kind,"
    " length, seed, mode, nudged, face",
    "totals": "opponent, wins, ties, losses",
    "fingerprints": "fingerprint",
    "matches": "id, started, practice, state, wins, ties, losses, opponent, kind, length, seed,"
    " mode, uid, side, rival_name, rival_created, details",
    "rounds": "number, played, player_move, computer_move",
    "forecasts": "number, rock, paper, scissors, excuse",
}


class MatchData(NamedTuple):
    match: Row
    rounds: Iterable[Sequence[int]]  # not dicts, which would be slow for a million rounds
    forecasts: Iterable[Sequence[object]] = ()


class PlayerData(NamedTuple):
    player: Row
    totals: Iterable[Row]
    matches: Iterable[MatchData] = ()
    fingerprints: Iterable[Row] = ()


class ImportedPlayer(NamedTuple):
    """What became of one player."""

    wanted: str
    name: str | None  # None if the player was already here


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
    """A copy in memory, which outlasts the player and the connection."""
    data = stream(db, player_id)
    matches = [MatchData(it.match, list(it.rounds), list(it.forecasts)) for it in data.matches]
    return PlayerData(data.player, list(data.totals), matches, list(data.fingerprints))


def stream(db: sqlite3.Connection, player_id: int) -> PlayerData:
    """Like `read`, but each row is fetched only when it is used, and can be used once."""
    return PlayerData(
        next(_rows(db, "players", "id = ?", player_id)),
        _rows(db, "totals", "player_id = ?", player_id),
        stream_matches(db, "player_id = ? ORDER BY id", player_id),
        _rows(db, "fingerprints", "player_id = ?", player_id),
    )


def stream_matches(db: sqlite3.Connection, condition: str, value: int) -> Iterator[MatchData]:
    for match in _rows(db, "matches", condition, value):
        rounds = _select(db, "rounds", "match_id = ? ORDER BY number", match["id"])
        yield MatchData(match, rounds, _select(db, "forecasts", "match_id = ?", match["id"]))


def add_all(db: sqlite3.Connection, players: Iterable[PlayerData]) -> list[ImportedPlayer]:
    """Add those who are not here yet, each under the nearest name that is allowed and free."""
    here = set(db.execute("SELECT original_name, created FROM players"))
    free_names = FreeNames(db)
    imported = []
    for data in players:
        wanted, name = data.player["name"], None
        if (data.player["original_name"], data.player["created"]) not in here:
            name = free_names.take(wanted)
            add(db, data, name)
        imported.append(ImportedPlayer(wanted, name))
    return imported


def add(db: sqlite3.Connection, data: PlayerData, name: str) -> None:
    player = data.player | {"name": name, "name_key": name_key(name)}
    # The old id keeps a player's place among equals, if nobody else has it.
    if db.execute("SELECT 1 FROM players WHERE id = ?", (player.get("id"),)).fetchone():
        player["id"] = None
    player_id = _insert(db, "players", player)
    for table, rows in (("totals", data.totals), ("fingerprints", data.fingerprints)):
        for row in rows:
            _insert(db, table, row | {"player_id": player_id})
    for match in data.matches:
        add_match(db, match, player_id)


def add_match(db: sqlite3.Connection, data: MatchData, player_id: int) -> None:
    match_id = _insert(db, "matches", data.match | {"id": None, "player_id": player_id})
    for table, rows in (("rounds", data.rounds), ("forecasts", data.forecasts)):
        marks = ", ".join("?" for _column in _COLUMNS[table].split())
        statement = f"INSERT INTO {table} (match_id, {_COLUMNS[table]}) VALUES (?, {marks})"
        db.executemany(statement, ((match_id, *row) for row in rows))


# Tables, columns and conditions below come from our own code. Values always go in as parameters.


def _select(db: sqlite3.Connection, table: str, condition: str, value: int) -> sqlite3.Cursor:
    return db.execute(f"SELECT {_COLUMNS[table]} FROM {table} WHERE {condition}", (value,))


def _rows(db: sqlite3.Connection, table: str, condition: str, value: int) -> Iterator[Row]:
    for row in _select(db, table, condition, value):
        yield dict(zip(_COLUMNS[table].split(", "), row, strict=True))


def _insert(db: sqlite3.Connection, table: str, row: Row) -> int:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(statement, tuple(row.values())).lastrowid or 0
