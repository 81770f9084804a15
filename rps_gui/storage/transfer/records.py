"""A player lifted out of a save with all their history: what import and Undo carry."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from rps_gui.game.names import name_key, names_like
from rps_gui.game.opponent import DEFAULT_OPPONENT
from rps_gui.storage.save.connection import storable

if TYPE_CHECKING:
    from rps_gui.storage.transfer.pickles import ClassicPlayer

Row = dict[str, Any]

_ROUND_COLUMNS = "number, played, player_move, computer_move"
_COLUMNS = {
    "players": "id name original_name created visit wins ties losses opponent kind length seed"
    " mode nudged",
    "totals": "opponent wins ties losses",
    "matches": "id started practice state wins ties losses opponent kind length seed"
    " mode shared_id side rival_name rival_created",
}


class Record(NamedTuple):
    player: Row
    totals: list[Row]
    matches: list[tuple[Row, list[tuple[int, ...]]]]  # each with its rounds


class ImportedPlayer(NamedTuple):
    """What became of one record."""

    wanted: str
    name: str | None  # None if the player was already here


def read(db: sqlite3.Connection, player_id: int) -> Record:
    rounds = f"SELECT {_ROUND_COLUMNS} FROM rounds WHERE match_id = ? ORDER BY number"
    return Record(
        _select(db, "players", "id = ?", player_id)[0],
        _select(db, "totals", "player_id = ?", player_id),
        [
            (match, db.execute(rounds, (match["id"],)).fetchall())
            for match in _select(db, "matches", "player_id = ? ORDER BY id", player_id)
        ],
    )


def from_classic(player: "ClassicPlayer") -> Record:
    counts = player.score._asdict()
    original = storable(player.name[:1000])  # a classic name can hold anything
    row = {"name": player.name, "original_name": original, "created": player.created, **counts}
    return Record(row, [{"opponent": DEFAULT_OPPONENT, **counts}], [])


def add_all(
    db: sqlite3.Connection, records: Iterable[Record], *, skip_known: bool = True
) -> list[ImportedPlayer]:
    """Add those who are not here yet, each under the nearest name that is allowed and free."""
    here = set(db.execute("SELECT original_name, created FROM players") if skip_known else ())
    taken = {key for (key,) in db.execute("SELECT name_key FROM players")}
    offers: dict[str, Iterator[str]] = {}  # so that the 1,000th John does not start at "John (2)"
    imported = []
    for record in records:
        wanted, name = record.player["name"], None
        if (record.player["original_name"], record.player["created"]) not in here:
            names = offers.setdefault(next(names_like(wanted)), names_like(wanted))
            name = next(offer for offer in names if name_key(offer) not in taken)
            taken.add(name_key(name))
            _write(db, record, name)
        imported.append(ImportedPlayer(wanted, name))
    return imported


def _write(db: sqlite3.Connection, record: Record, name: str) -> None:
    player = record.player | {"name": name, "name_key": name_key(name)}
    # The old id keeps a player's place among equals, if nobody else has it.
    if db.execute("SELECT 1 FROM players WHERE id = ?", (player.get("id"),)).fetchone():
        player["id"] = None
    owner = {"player_id": _insert(db, "players", player)}
    for totals in record.totals:
        _insert(db, "totals", totals | owner)
    for match, rounds in record.matches:
        match_id = _insert(db, "matches", match | owner | {"id": None})
        db.executemany(
            f"INSERT INTO rounds (match_id, {_ROUND_COLUMNS}) VALUES (?, ?, ?, ?, ?)",
            ((match_id, *played) for played in rounds),
        )


# Table and column names below come from this module alone. Values always go in as parameters.


def _select(db: sqlite3.Connection, table: str, condition: str, value: int) -> list[Row]:
    columns = _COLUMNS[table].split()
    rows = db.execute(f"SELECT {', '.join(columns)} FROM {table} WHERE {condition}", (value,))
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _insert(db: sqlite3.Connection, table: str, row: Row) -> int | None:
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(statement, tuple(row.values())).lastrowid
