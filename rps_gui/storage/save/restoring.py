"""Putting a backup in the place of the save. What is replaced is kept."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from rps_gui.game.words.message import message
from rps_gui.storage.save import backups, connection, copies, schema
from rps_gui.storage.save.backups import Backup
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system import files
from rps_gui.system.errors import SaveDamaged, SaveError, TransferError


def restore(save: SaveFile, backup: Backup) -> None:
    """Replace a sound save, which becomes a backup itself."""
    with _opened(backup) as wanted:
        had_save = save.exists()
        with save.writing(create=True):  # This makes sure that there is a file to write into.
            pass
        # SQLite writes the backup into the file as one transaction. Unlike swapping the files,
        # that is safe while the game is open in another window.
        with connection.opened(save.path) as db, ExitStack() as stack:
            commits_seen = _commits_by_others(db)
            if had_save:
                stack.enter_context(backups.before(save.path, "restore", save.clock()))
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # The lock outlasts the COMMIT.
            db.execute("BEGIN EXCLUSIVE")
            db.execute("COMMIT")
            if _commits_by_others(db) != commits_seen:  # A round would be in no backup.
                raise connection.busy(save.path)
            wanted.backup(db)


def recover(save: SaveFile, backup: Backup | None) -> Path | None:
    """Replace a damaged save by a backup, or else by an empty one.

    Return where the damaged file is kept, or None if the save works again and was left alone.
    """
    path = copies.behind_link(save.path)
    source = _opened(backup) if backup else closing(schema.in_memory())
    with source as wanted, connection.as_save_errors(path), files.draft_beside(path) as draft:
        with closing(copies.open_draft(draft)) as db:
            wanted.backup(db)
        with copies.replacement_lock(save.path):
            if save.exists() and _is_sound(path):
                return None
            return copies.replace_save(draft, path, "damaged", save.clock())


@contextmanager
def _opened(backup: Backup) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        try:
            db = stack.enter_context(copies.private_copy(backup.path))
        except SaveError as error:  # This must not be taken for a fault of the save.
            raise TransferError(
                message("The backup {path} cannot be read. Choose another.", path=backup.path)
            ) from error
        yield db


def _commits_by_others(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def _is_sound(save: Path) -> bool:
    try:
        with copies.private_copy(save):
            return True
    except SaveDamaged:
        return False
