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
        rounds = (row for match in data.matches for row in chain(match.rounds, match.forecasts))
        for _row in chain(data.totals, data.fingerprints, data.cups, rounds):
            pass


def add_all(
    db: sqlite3.Connection, source: sqlite3.Connection, progress: Progress
) -> list[ImportedPlayer]:
    """Those who are here already stay as they are, even if they have met a newcomer."""
    return player_data.add_all(db, _players(source, progress))


def _players(source: sqlite3.Connection, progress: Progress) -> Iterator[PlayerData]:
    total = count_players(source)
    for done, (player_id,) in enumerate(source.execute("SELECT id FROM players ORDER BY id")):
        progress(done / total)
        data = player_data.stream(source, player_id)
        data.player.update(id=None, visit=0)  # These have a meaning in the other save only.
        yield player_data.with_new_match_ids(data)
