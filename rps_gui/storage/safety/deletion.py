"""Deleting a player or only their record, and bringing either back."""

import sqlite3
from contextlib import nullcontext, suppress
from typing import NamedTuple

from rps_gui.game.player import Player
from rps_gui.storage.safety import merging
from rps_gui.storage.save import backups, player_data, players
from rps_gui.storage.save.copying import snapshot
from rps_gui.storage.save.player_data import PlayerData
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged, SaveError
from rps_gui.system.progress import Progress, no_progress

# Every round changes its match's row, so saves that agree in these hold the same history.
_CONTENTS = (
    "SELECT id, created, name, wins, ties, losses FROM players",
    "SELECT id, player_id, started, state, wins, ties, losses FROM matches",
)


class BroughtBack(NamedTuple):
    name: str  # with a number added, if somebody else has taken it meanwhile
    was_needed: bool  # False if the player was here already, with all their rounds


def delete_player(
    save: SaveFile, player: Player, progress: Progress = no_progress
) -> PlayerData | None:
    """Returns everything that was removed, or None if there is no such player."""
    with suppress(SaveChanged):
        with save.reading() as db:
            players.reread(db, player)
        backup = backups.before(save.path, "deletion", save.clock(), progress)
        with nullcontext() if _follows_a_deletion(save) else backup, save.writing() as db:
            removed = player_data.read(db, players.reread(db, player).id)
            players.delete(db, player.id)
        return removed
    return None


def start_over(
    save: SaveFile, player: Player, progress: Progress = no_progress
) -> PlayerData | None:
    """Clear the player's record and ladder. Returns what they were, or None if they were empty."""
    with save.reading() as db:
        if not players.has_played(db, players.reread(db, player)):
            return None
    with backups.before(save.path, "reset", save.clock(), progress), save.writing() as db:
        removed = player_data.read(db, players.reread(db, player).id)
        players.clear_record(db, player.id)
    return removed


def bring_back(save: SaveFile, removed: PlayerData, playing: Player | None = None) -> BroughtBack:
    """Put a player's record back, beside whatever they have played since.

    `playing` is the current player, who stays the one to continue as.
    """
    with save.writing(create=True) as db:
        present = players.by_origin(db, removed.player["original_name"], removed.player["created"])
        if present is None:
            name = player_data.FreeNames(db).take(removed.player["name"])
            player_data.add(db, removed, name)
            result = BroughtBack(name, was_needed=True)
        elif both := merging.merged(removed, player_data.read(db, present.id)):
            players.delete(db, present.id)
            player_data.add(db, both, present.name)
            result = BroughtBack(present.name, was_needed=True)
        else:
            result = BroughtBack(present.name, was_needed=False)
        if playing and players.by_identity(db, playing.identity):
            players.note_visit(db, playing.id)
    return result


def _follows_a_deletion(save: SaveFile) -> bool:
    """Whether the latest backup, made for a deletion, still holds all that the save does.

    Then it serves this one too, so a row of deletions has one backup, however long it gets.
    """
    found = backups.listed(save.path)
    if not (found and found[0].number and found[0].reason == "deletion"):
        return False
    with save.reading() as db:
        contents = _contents(db)
    with suppress(SaveError), snapshot(found[0].path) as db:  # a damaged backup serves nobody
        return contents <= _contents(db)
    return False


def _contents(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    return {row for query in _CONTENTS for row in db.execute(query)}
