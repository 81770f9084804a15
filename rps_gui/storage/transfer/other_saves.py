"""Adding the players of another save of this game, with their history.

Rows go from one database to the other one by one, so memory does not grow with the rounds.
"""

import sqlite3
from collections.abc import Iterator

from rps_gui.storage.save.connection import insert
from rps_gui.storage.transfer import refusals
from rps_gui.storage.transfer.newcomers import ImportedPlayer, Newcomers, SavedRow
from rps_gui.system.errors import TransferError

MAX_BYTES = 500 * 2**20
MAX_PLAYERS = 200_000

# A cup match cannot go on without its cup. Its details begin with the cup's uid.
_ABANDON_WITHOUT_CUP = """UPDATE matches SET state = 'abandoned'
    WHERE player_id = :player_id AND kind = 'cup match' AND state = 'open'
    AND CAST(details AS INTEGER) NOT IN (SELECT uid FROM cups WHERE player_id = :player_id)"""


def count_players(source: sqlite3.Connection) -> int:
    return int(source.execute("SELECT count(*) FROM players WHERE NOT deleted").fetchone()[0])


def check(source: sqlite3.Connection) -> None:
    """Fetch every row. Damage that SQLite's check misses would later be blamed on our own save."""
    if count_players(source) > MAX_PLAYERS:
        raise TransferError(refusals.too_many(MAX_PLAYERS))
    for table in ("players", "fingerprints", "cups", "matches", "rounds", "forecasts"):
        for _row in source.execute(f"SELECT * FROM {table}"):
            pass


def add_all(db: sqlite3.Connection, source: sqlite3.Connection) -> list[ImportedPlayer]:
    """Those who are here already stay as they are, even if they have met a newcomer."""
    newcomers = Newcomers(db)
    cups = _cups_that_can_come(db, source, newcomers)
    for player in _rows(source, "players WHERE NOT deleted ORDER BY id"):
        if known := newcomers.here.get((player["original_name"], player["created"])):
            newcomers.skip(player["name"], known)
            continue
        # Ids and visits have a meaning in the other save only.
        owner = {"player_id": newcomers.add(player | {"id": None, "visit": 0, "last_match": None})}
        for row in _rows(source, "fingerprints WHERE player_id = ?", player["id"]):
            insert(db, "fingerprints", row | owner)
        for row in _rows(source, "cups WHERE player_id = ?", player["id"]):
            if row["uid"] in cups:
                insert(db, "cups", row | owner)
        for match in _rows(source, "matches WHERE player_id = ? ORDER BY id", player["id"]):
            match_id = insert(db, "matches", match | owner | {"id": None})
            _copy_rounds(db, source, match["id"], match_id)
        db.execute(_ABANDON_WITHOUT_CUP, owner)
    return newcomers.report


def _cups_that_can_come(
    db: sqlite3.Connection, source: sqlite3.Connection, newcomers: Newcomers
) -> set[int]:
    """A cup without a champion comes only with all its players, and none changes a cup of ours."""
    ours = dict(db.execute("SELECT uid, champion FROM cups"))
    theirs = set()
    refused = set()
    for uid, champion, *origin in source.execute(
        "SELECT uid, champion, original_name, created FROM cups JOIN players ON id = player_id"
    ):
        theirs.add(uid)
        is_partly_here = uid in ours or tuple(origin) in newcomers.here
        if (champion is None and is_partly_here) or ours.get(uid, champion) != champion:
            refused.add(uid)
    return theirs - refused


def _copy_rounds(
    db: sqlite3.Connection, source: sqlite3.Connection, old_id: int, new_id: int
) -> None:
    query = "SELECT ?, number, played, player_move, computer_move FROM rounds WHERE match_id = ?"
    rows = source.execute(query, (new_id, old_id))
    db.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?)", rows)
    query = "SELECT ?, number, rock, paper, scissors, excuse FROM forecasts WHERE match_id = ?"
    rows = source.execute(query, (new_id, old_id))
    db.executemany("INSERT INTO forecasts VALUES (?, ?, ?, ?, ?, ?)", rows)


def _rows(db: sqlite3.Connection, which: str, *values: int) -> Iterator[SavedRow]:
    cursor = db.execute(f"SELECT * FROM {which}", values)
    columns = [column[0] for column in cursor.description]
    for row in cursor:
        yield dict(zip(columns, row, strict=True))
