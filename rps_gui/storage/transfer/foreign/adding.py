"""Adding the players of another game's file, without adding anybody twice."""

import hashlib
import sqlite3

from rps_gui.game.players.names import name_key
from rps_gui.storage.save.connection import storable
from rps_gui.storage.transfer.foreign.labels import ForeignPlayer
from rps_gui.storage.transfer.newcomers import ImportedPlayer, Newcomers

_REMEMBER = "INSERT OR IGNORE INTO fingerprints VALUES (?, ?)"


def add_all(
    db: sqlite3.Connection, players: list[ForeignPlayer], now: float
) -> list[ImportedPlayer]:
    # All three say who was here before the import, so twins in one file do not hide each other.
    newcomers = Newcomers(db)
    by_fingerprint = dict(db.execute("SELECT fingerprint, player_id FROM fingerprints"))
    scores = db.execute("SELECT id, name_key, wins, ties, losses FROM players WHERE NOT deleted")
    by_score = {row[1:]: row[0] for row in scores}

    for number, player in enumerate(players):
        name = storable(player.name[:1000])  # Another game's name can hold anything.
        fingerprint = _fingerprint(name, player)
        if player.created is None:
            # This may be our own export. The fingerprint will know it after more rounds too.
            player_id = by_score.get((name_key(name), *player.score))
            # Name and creation time tell players apart, so those without a time each get another.
            created = now + number / 10**6
        else:
            player_id = newcomers.here.get((name, player.created))
            created = player.created
        player_id = by_fingerprint.get(fingerprint, player_id)
        if player_id:
            newcomers.skip(player.name, player_id)
        else:
            row = {"name": player.name, "original_name": name, "created": created}
            player_id = newcomers.add(row | player.score._asdict())
        db.execute(_REMEMBER, (player_id, fingerprint))
    return newcomers.report


def _fingerprint(name: str, player: ForeignPlayer) -> bytes:
    """The same for the same entry of a file, whenever and in whichever time zone it is read."""
    if player.created is None:
        text = f"{name_key(name)}\n{tuple(player.score)}"
    else:
        text = f"{name}\n{player.local_time or player.created}"
    return hashlib.sha256(text.encode()).digest()
