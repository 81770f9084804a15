"""Deleting a player, or only their record. A backup is made first."""

import sqlite3
from contextlib import nullcontext, suppress

from rps_gui.game.players.player import Player
from rps_gui.storage.safety.undo import Change
from rps_gui.storage.save import backups, matches, player_data, players
from rps_gui.storage.save.copying import snapshot
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged, SaveError
from rps_gui.system.progress import Progress, no_progress

# Every round changes its match's row, so saves that agree in these hold the same history.
_CONTENTS = (
    "SELECT id, created, name, wins, ties, losses FROM players",
    "SELECT uid, player_id, state, wins, ties, losses, details FROM matches",
    "SELECT uid, player_id, state FROM cups",
)


def delete_player(
    save: SaveFile, player: Player, progress: Progress = no_progress
) -> Change | None:
    """Return what Undo needs, or None if there is no such player."""
    with suppress(SaveChanged):
        with save.reading() as db:
            players.reread(db, player)
        backup = backups.before(save.path, "deletion", save.clock(), progress)
        backup_if_needed = nullcontext() if _follows_a_deletion(save) else backup
        with backup_if_needed, save.writing() as db:
            removed = player_data.read(db, players.reread(db, player).id)
            players.delete(db, player.id)
        return Change(removed, removed.without_record())
    return None


def start_over(save: SaveFile, player: Player, progress: Progress = no_progress) -> Change | None:
    """Clear the player's record and ladder. Return what Undo needs, or None if they were empty."""
    with save.reading() as db:
        if not matches.has_played(db, players.reread(db, player)):
            return None
    with backups.before(save.path, "reset", save.clock(), progress), save.writing() as db:
        removed = player_data.read(db, players.reread(db, player).id)
        players.clear_record(db, player.id)
    return Change(removed, removed.without_record())


def _follows_a_deletion(save: SaveFile) -> bool:
    """Tell whether the latest backup, made for a deletion, still holds all that the save does.

    Then it serves this one too, so a row of deletions has one backup, however long it gets.
    """
    found = backups.listed(save.path)
    if not (found and found[0].number and found[0].reason == "deletion"):
        return False
    with save.reading() as db:
        contents = _contents(db)
    with suppress(SaveError), snapshot(found[0].path) as db:  # A damaged backup is of no use.
        return contents <= _contents(db)
    return False


def _contents(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    return {row for query in _CONTENTS for row in db.execute(query)}
