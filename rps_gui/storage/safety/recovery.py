"""Going back to a backup, or to a fresh start. What is replaced is always kept."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from rps_gui.game.message import message
from rps_gui.storage.save import backups, connection, player_data, replacing, schema
from rps_gui.storage.save.backups import Backup
from rps_gui.storage.save.copying import copy_checked, snapshot
from rps_gui.storage.save.player_data import PlayerData
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system import files
from rps_gui.system.errors import SaveDamaged, SaveError, TransferError
from rps_gui.system.progress import Progress, no_progress, part_of


def recover(save: SaveFile, backup: Backup | None, progress: Progress = no_progress) -> Path | None:
    """Replace a damaged save. Returns where it now is; None if another copy has mended it."""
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
    """Replace a sound save, which becomes a backup itself. Returns whether there was one."""
    with _opened(backup, part_of(progress, 0, 0.5)) as wanted:
        had_save = save.exists()
        with save.writing(create=True):  # makes sure that there is a file to write into
            pass
        # SQLite writes the backup into the file as one transaction. Unlike swapping the files,
        # that is safe while another copy of the game is running.
        with connection.opened(save.path, save.timeout) as db, ExitStack() as stack:
            commits_seen = _commits_by_others(db)
            if had_save:
                stage = part_of(progress, 0.5, 1)
                stack.enter_context(backups.before(save.path, "restore", save.clock(), stage))
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # the lock outlasts the COMMIT
            db.execute("BEGIN EXCLUSIVE")
            db.execute("COMMIT")
            if _commits_by_others(db) != commits_seen:  # then a round would be in no backup
                raise connection.busy(save.path)
            wanted.backup(db)
    return had_save


def read_player(backup: Backup, player_id: int, progress: Progress = no_progress) -> PlayerData:
    with _opened(backup, progress) as db:
        return player_data.read(db, player_id)


@contextmanager
def _opened(backup: Backup, progress: Progress) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        try:
            db = stack.enter_context(snapshot(backup.path, progress))
        except SaveError as error:  # which must not be taken for a fault of the save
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
