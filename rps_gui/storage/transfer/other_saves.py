"""Adding the players of another save of this game, with their history.

Rows go from one database to the other one by one, so memory does not grow with the rounds.
"""

import sqlite3
from collections.abc import Iterator
from itertools import chain

from rps_gui.storage.save import player_data
from rps_gui.storage.save.player_data import ImportedPlayer, PlayerData
from rps_gui.storage.transfer import refusals
from rps_gui.system.errors import TransferError
from rps_gui.system.progress import Progress

MAX_BYTES = 500 * 2**20
MAX_PLAYERS = 200_000


def count_players(source: sqlite3.Connection) -> int:
    return int(source.execute("SELECT count(*) FROM players").fetchone()[0])


def check(source: sqlite3.Connection, progress: Progress) -> None:
    """Fetch every row. Damage that SQLite's check misses would later be blamed on our own save."""
    if count_players(source) > MAX_PLAYERS:
        raise TransferError(refusals.too_many(MAX_PLAYERS))
    for data in _players(source, progress):
        rounds = (row for it in data.matches for row in chain(it.rounds, it.forecasts))
        for _row in chain(data.totals, data.fingerprints, rounds):
            pass


def add_all(
    db: sqlite3.Connection, source: sqlite3.Connection, progress: Progress
) -> list[ImportedPlayer]:
    (last_old_match,) = db.execute("SELECT coalesce(max(id), 0) FROM matches").fetchone()
    imported = player_data.add_all(db, _players(source, progress))
    # A newcomer's rival may have been skipped, and yet lack the match that the two played.
    for uid, side in db.execute(
        """SELECT uid, side FROM matches WHERE rival_name IS NOT NULL
           GROUP BY uid HAVING count(*) = 1 AND id > ? ORDER BY id""",
        (last_old_match,),
    ):
        _add_other_side(db, source, uid, side)
    return imported


def _players(source: sqlite3.Connection, progress: Progress) -> Iterator[PlayerData]:
    total = count_players(source)
    for done, (player_id,) in enumerate(source.execute("SELECT id FROM players ORDER BY id")):
        progress(done / total)
        data = player_data.stream(source, player_id)
        data.player.update(id=None, visit=0)  # these two have a meaning in the other save only
        yield data


def _add_other_side(
    db: sqlite3.Connection, source: sqlite3.Connection, uid: int, side_here: int
) -> None:
    rival = db.execute(
        """SELECT players.id FROM matches JOIN players
           ON created = rival_created AND original_name = rival_name WHERE uid = ?""",
        (uid,),
    ).fetchone()
    sides = player_data.stream_matches(source, "uid = ?", uid)
    other = next((it for it in sides if it.match["side"] != side_here), None)
    if rival is None or other is None:
        return
    unfinished = "SELECT 1 FROM matches WHERE player_id = ? AND mode = ? AND state = 'open'"
    is_busy = db.execute(unfinished, (rival[0], other.match["mode"])).fetchone()
    if is_busy and other.match["state"] == "open":  # a player has one unfinished match in a mode
        other.match["state"] = "abandoned"
        db.execute("UPDATE matches SET state = 'abandoned' WHERE uid = ?", (uid,))
    player_data.add_match(db, other, rival[0])
