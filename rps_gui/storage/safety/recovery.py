"""Going back to a backup, with the whole save or with one player. What is replaced is kept."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.players.player import Player
from rps_gui.game.words.message import message
from rps_gui.storage.safety.undo import Change, is_same_record
from rps_gui.storage.save import backups, connection, player_data, players, replacing, schema
from rps_gui.storage.save.backups import Backup
from rps_gui.storage.save.copying import copy_checked, snapshot
from rps_gui.storage.save.player_data import PlayerData
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system import files
from rps_gui.system.errors import SaveDamaged, SaveError, TransferError
from rps_gui.system.progress import Progress, no_progress, part_of


class BroughtBack(NamedTuple):
    """A missing player was added, with a number after their name if it was taken."""

    name: str


class AlreadyHere(NamedTuple):
    """The player has the same record in the save as in the backup."""

    name: str


class Replacement(NamedTuple):
    """A record from a backup that can take the place of a player's, if they agree to it."""

    player: Player
    record: PlayerData
    rounds_now: int
    rounds_in_backup: int


def recover(save: SaveFile, backup: Backup | None, progress: Progress = no_progress) -> Path | None:
    """Replace a damaged save. Return where it is kept, or None if it works again."""
    path = replacing.behind_link(save.path)
    with connection.as_save_errors(path), files.draft_beside(path) as draft:
        with closing(replacing.open_draft(draft)) as db:
            if backup:
                copy_checked(backup.path, db, part_of(progress, 0, 0.7))
            schema.migrate(db)
        with replacing.replacement_lock(save.path):
            if save.exists() and _is_sound(path, part_of(progress, 0.7, 1)):
                return None
            return replacing.replace_save(draft, path, "damaged", save.clock())


def restore(save: SaveFile, backup: Backup, progress: Progress = no_progress) -> bool:
    """Replace a sound save, which becomes a backup itself. Return whether there was one."""
    with _opened(backup, part_of(progress, 0, 0.5)) as wanted:
        had_save = save.exists()
        with save.writing(create=True):  # This makes sure that there is a file to write into.
            pass
        # SQLite writes the backup into the file as one transaction. Unlike swapping the files,
        # that is safe while the game is open in another window.
        with connection.opened(save.path, save.timeout) as db, ExitStack() as stack:
            commits_seen = _commits_by_others(db)
            if had_save:
                stage = part_of(progress, 0.5, 1)
                stack.enter_context(backups.before(save.path, "restore", save.clock(), stage))
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # The lock outlasts the COMMIT.
            db.execute("BEGIN EXCLUSIVE")
            db.execute("COMMIT")
            if _commits_by_others(db) != commits_seen:  # A round would be in no backup.
                raise connection.busy(save.path)
            wanted.backup(db)
    return had_save


def bring_back(
    save: SaveFile,
    backup: Backup,
    player_id: int,
    playing: Player | None = None,
    progress: Progress = no_progress,
) -> BroughtBack | Replacement | AlreadyHere:
    """Add one player of a backup. If they are here, only find out what would be replaced."""
    with _opened(backup, progress) as db:
        data = player_data.read(db, player_id)
    with save.writing(create=True) as db:
        player = players.by_origin(db, *data.origin)
        if player is None:
            name = player_data.add_again(db, player_data.with_new_match_ids(data), playing)
            return BroughtBack(name)
        now = player_data.read(db, player.id)
    if is_same_record(now, data):
        return AlreadyHere(player.name)
    return Replacement(player, data, _rounds_in(now), _rounds_in(data))


def replace_record(
    save: SaveFile, replacement: Replacement, progress: Progress = no_progress
) -> Change:
    """Set a player's record to the one in a backup. Nobody else changes."""
    with backups.before(save.path, "replacement", save.clock(), progress), save.writing() as db:
        player = players.reread(db, replacement.player)
        before = player_data.read(db, player.id)
        player_data.set_record(db, player.id, player_data.with_new_match_ids(replacement.record))
    return Change(before, replacement.record)


def _rounds_in(data: PlayerData) -> int:
    """A player's counts take in imported results, but leave out matches that are not scored."""
    rows = [data.player] + [each.match for each in data.matches if each.match["practice"]]
    return sum(row["wins"] + row["ties"] + row["losses"] for row in rows)


@contextmanager
def _opened(backup: Backup, progress: Progress) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        try:
            db = stack.enter_context(snapshot(backup.path, progress))
        except SaveError as error:  # This must not be taken for a fault of the save.
            raise TransferError(
                message("The backup {path} can no longer be read.", path=backup.path)
            ) from error
        yield db


def _commits_by_others(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def _is_sound(save: Path, progress: Progress) -> bool:
    try:
        with snapshot(save, progress):
            return True
    except SaveDamaged:
        return False
