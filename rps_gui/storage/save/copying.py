"""Checked copies of a save that is in use."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rps_gui.storage.save import connection, replacing, schema
from rps_gui.system.progress import Progress, no_progress

_PAGES_PER_STEP = 64  # A reader blocks commits, so the lock is let go every 256 kB.
_MOST_RESTARTS = 50  # Each commit by somebody else makes SQLite start the copy again.


def copy_checked(path: Path, copy: sqlite3.Connection, progress: Progress = no_progress) -> None:
    """Fill `copy` from the save at `path`. The slow check runs on the copy, and locks nothing."""
    restarts = 0
    left_before = float("inf")

    def after_step(status: int, left: int, total: int) -> None:
        nonlocal restarts, left_before
        if left >= left_before:
            restarts += 1
        left_before = left
        if status == sqlite3.SQLITE_BUSY or restarts > _MOST_RESTARTS:
            raise connection.busy(path)  # Without this, backup() would try for ever.
        progress((1 - left / max(total, 1)) / 2)
        time.sleep(0.0002)  # This leaves a gap for a waiting commit.

    with connection.opened(path) as source:
        source.backup(copy, pages=_PAGES_PER_STEP, progress=after_step)
    with connection.as_save_errors(path):
        connection.verify(copy, path)
    try:
        # This changes nothing, and shows whether the copy can be written.
        copy.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY:
            raise
        # The copy is ours to write, so only a spoiled header can forbid it.
        raise connection.unreadable(path) from error
    progress(1)


@contextmanager
def snapshot(path: Path, progress: Progress = no_progress) -> Iterator[sqlite3.Connection]:
    """A private, checked and up-to-date copy of a save, to be read at leisure."""
    # With no name, SQLite keeps it in memory while it is small, and then in a temporary file.
    with closing(replacing.open_draft("")) as copy:
        copy_checked(path, copy, progress)
        schema.migrate(copy)
        yield copy
