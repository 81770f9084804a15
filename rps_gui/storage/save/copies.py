"""Whole copies of a save: a checked one to read or keep, and a new one to take its place."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rps_gui.storage.save import connection, schema
from rps_gui.system.files import backup_folder, draft_beside, put_in_place


def copy_checked(path: Path, copy: sqlite3.Connection) -> None:
    """Fill `copy` from the save at `path`. The slow check runs on the copy, and locks nothing."""
    with connection.opened(path) as source:
        # Reading first takes the lock, or fails in time. Alone, backup() would wait for ever.
        source.execute("BEGIN")
        schema.version_of(source)
        source.backup(copy)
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


@contextmanager
def private_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """A checked copy of a save in today's format, to be read at leisure."""
    # With no name, SQLite keeps it in memory while it is small, and then in a temporary file.
    with closing(open_draft("")) as copy:
        copy_checked(path, copy)
        schema.migrate(copy)
        yield copy


def open_draft(draft: Path | str) -> sqlite3.Connection:
    """A database that needs no journal: if anything fails, all of it is thrown away."""
    db = sqlite3.connect(draft, isolation_level=None)
    db.execute("PRAGMA journal_mode = OFF")
    db.execute("PRAGMA synchronous = OFF")
    return db


@contextmanager
def replacement_lock(save: Path) -> Iterator[None]:
    """Keep other running copies from creating or replacing the save at the same moment."""
    folder = backup_folder(save)
    folder.mkdir(parents=True, exist_ok=True)
    # An empty database makes a lock that works on every system, and that a kill releases.
    lock = sqlite3.connect(folder / ".lock", timeout=connection.TIMEOUT, isolation_level=None)
    with closing(lock) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
        yield


def behind_link(save: Path) -> Path:
    """The file to replace. If the save is a link, the link stays and leads to the new file."""
    return save.resolve() if os.path.islink(save) else save  # noqa: PTH114 (Path's can raise)


def replace_save(draft: Path, save: Path, label: str, now: float) -> Path:
    """Make the draft the save. What lay there is kept, journal too, under the returned name."""
    stem = f"{save.stem}-{label}-{time.strftime('%Y-%m-%d-%H%M%S', time.localtime(now))}"
    kept = save.with_name(stem + save.suffix)
    number = 1
    while kept.exists() or _journal(kept).exists():
        number += 1
        kept = save.with_name(f"{stem}-{number}{save.suffix}")
    if save.exists():
        # It is not renamed, because after a kill a missing save would look like a first start.
        _duplicate(save, kept)
    if _journal(save).exists():  # SQLite would play it back into the new save.
        _journal(save).rename(_journal(kept))
    put_in_place(draft, save)
    return kept


def _duplicate(original: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(original)
    except OSError:  # The file system of a USB stick, for one, has no links.
        with draft_beside(copy) as draft:
            shutil.copyfile(original, draft)
            put_in_place(draft, copy)


def _journal(save: Path) -> Path:
    return save.with_name(save.name + "-journal")
