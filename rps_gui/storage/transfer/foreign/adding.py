"""Adding the players of another game's file, without adding anybody twice."""

import hashlib
import sqlite3
from collections.abc import Iterator

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT
from rps_gui.game.players.names import name_key
from rps_gui.storage.save import player_data
from rps_gui.storage.save.connection import storable
from rps_gui.storage.save.player_data import FreeNames, ImportedPlayer, PlayerData
from rps_gui.storage.transfer.foreign.labels import ForeignPlayer

_QUARTER_HOUR = 15 * 60 * 10**6  # It is in microseconds.
_ZONE_DIFFERENCES = range(-104 * _QUARTER_HOUR, 105 * _QUARTER_HOUR, _QUARTER_HOUR)


def add_all(
    db: sqlite3.Connection, players: list[ForeignPlayer], now: float
) -> list[ImportedPlayer]:
    known = _KnownPlayers(db)
    free_names = FreeNames(db)
    imported = []
    for player, data in zip(players, as_player_data(players, now), strict=True):
        name = None
        if not known.recognise(player):
            name = free_names.take(player.name)
            player_data.add(db, data, name)
        imported.append(ImportedPlayer(player.name, name))
    return imported


def as_player_data(players: list[ForeignPlayer], now: float) -> Iterator[PlayerData]:
    for number, player in enumerate(players):
        # Name and creation time tell players apart, so those without a time each get another.
        created = now + number / 10**6 if player.created is None else player.created
        names = {"name": player.name, "original_name": _original_name(player)}
        counts = player.score._asdict()
        yield PlayerData(
            player={**names, "created": created, **counts},
            totals=[{"opponent": DEFAULT_OPPONENT, **counts}],
            fingerprints=[{"fingerprint": _fingerprint(player)}],
        )


class _KnownPlayers:
    """Those who were here before the import. Twins in one file do not hide each other."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._fingerprints = {row[0] for row in db.execute("SELECT fingerprint FROM fingerprints")}
        self._origins = set(db.execute("SELECT original_name, created FROM players"))
        scores = db.execute("SELECT id, name_key, wins, ties, losses FROM players")
        self._ids_by_score = {row[1:]: row[0] for row in scores}
        self._times_without_fingerprint: dict[str, set[int]] = {}
        for name, created in db.execute(
            """SELECT original_name, created FROM players
               WHERE id NOT IN (SELECT player_id FROM fingerprints)"""
        ):
            self._times_without_fingerprint.setdefault(name, set()).add(round(created * 10**6))

    def recognise(self, player: ForeignPlayer) -> bool:
        name = _original_name(player)
        fingerprint = _fingerprint(player)
        if fingerprint in self._fingerprints or (name, player.created) in self._origins:
            return True
        if player.created is None:
            # This may be our own export. The fingerprint will know it after more rounds too.
            player_id = self._ids_by_score.get((name_key(name), *player.score))
            if player_id is not None:
                statement = "INSERT OR IGNORE INTO fingerprints VALUES (?, ?)"
                self._db.execute(statement, (player_id, fingerprint))
            return player_id is not None
        if player.local_time and (times := self._times_without_fingerprint.get(name)):
            # Version 1 kept no fingerprints, and may have read this time in another zone.
            created = round(player.created * 10**6)
            return any(created + difference in times for difference in _ZONE_DIFFERENCES)
        return False


def _original_name(player: ForeignPlayer) -> str:
    return storable(player.name[:1000])  # Another game's name can hold anything.


def _fingerprint(player: ForeignPlayer) -> bytes:
    """The same for the same entry of a file, whenever and in whichever time zone it is read."""
    name = _original_name(player)
    if player.created is None:
        text = f"{name_key(name)}\n{tuple(player.score)}"
    else:
        text = f"{name}\n{player.local_time or player.created}"
    return hashlib.sha256(text.encode()).digest()
