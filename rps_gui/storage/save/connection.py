"""Opening an SQLite file only if it is a save, and telling its faults apart."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from rps_gui.game.words.message import Message, message
from rps_gui.storage.save import schema
from rps_gui.system.errors import (
    SaveBusy,
    SaveDamaged,
    SaveError,
    SaveTooNew,
    disk_full,
    file_error,
    in_use,
    is_in_use,
)

TIMEOUT = 2.0  # SQLite waits this many seconds for a locked file.

_LONGEST_ROW = 100_000  # Our rows have far fewer bytes, so only a crafted file meets this limit.


class NotSQLite(SaveDamaged):
    """The file is no database at all. It may be a classic save."""


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to an existing save. What is not committed by the end is rolled back."""
    with as_save_errors(path):
        _identify(path)
        with closing(_connect(path, "mode=rw")) as db:
            try:
                # EXTRA also flushes the journal's removal, without which a power cut could undo
                # a commit. macOS reaches the disk itself only with fullfsync.
                db.execute("PRAGMA synchronous = EXTRA")
                db.execute("PRAGMA fullfsync = ON")
                db.execute("PRAGMA foreign_keys = ON")
                # Without this, another window could migrate between the two looks.
                db.execute("BEGIN")
                _check_marks(db, path)
                if not schema.is_as_expected(db):
                    raise unreadable(path)
                db.execute("COMMIT")
                # SQLite notices missing pages, but would fill up half a page with zeros.
                if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                    raise SaveDamaged(
                        message("The save {path} is damaged: it is cut short.", path=path)
                    )
                yield db
            except (sqlite3.Error, ValueError, TypeError, IndexError) as error:
                # A bad page can also show as a senseless value or a missing table. Only the
                # full check tells that from a bug.
                if _fault(error, path) is None:
                    verify(db, path)
                raise


def verify(db: sqlite3.Connection, path: Path) -> None:
    """Read the whole database, and raise SaveDamaged for `path` unless all of it is sound."""
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_ROW)
    try:
        # The order matters: a view in the place of a table could answer a query without end.
        sound = (
            schema.is_as_expected(db)
            and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            and db.execute("PRAGMA foreign_key_check").fetchone() is None
        )
        if sound:
            _fetch_all_text(db)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if _fault(error, path) is not None:
            raise
        sound = False
    if not sound:
        raise unreadable(path)


def _fetch_all_text(db: sqlite3.Connection) -> None:
    """SQLite does not check that text can be decoded. Fetching it does."""
    for table in ("players", "matches", "forecasts"):
        query = "SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'"
        for (column,) in db.execute(query, (table,)).fetchall():
            db.execute(f"SELECT DISTINCT {column} FROM {table}").fetchall()


@contextmanager
def as_save_errors(path: Path) -> Iterator[None]:
    """Turn faults of the disk and of SQLite into SaveErrors. Bugs pass through as they are."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        fault = _fault(error, path)
        if fault is None:
            raise
        raise fault from error


def insert(db: sqlite3.Connection, table: str, row: Mapping[str, object]) -> int:
    """Add a row, and return its id. The names of the table and its columns must be our own."""
    marks = ", ".join("?" * len(row))
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(statement, tuple(row.values())).lastrowid or 0


def storable(text: str) -> str:
    """SQLite refuses the surrogates that stand for undecodable bytes, so they are spelled out."""
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def unreadable(path: Path) -> SaveDamaged:
    return SaveDamaged(
        message("The save {path} is damaged: parts of it cannot be read.", path=path)
    )


def busy(path: Path) -> SaveBusy:
    return SaveBusy(
        message("The save {path} is locked by another program. Close it and try again.", path=path)
    )


def _not_ours(path: Path) -> Message:
    return message("The save {path} is damaged: it is not a save of this game.", path=path)


def _connect(path: Path, options: str) -> sqlite3.Connection:
    uri = path.absolute().as_uri()
    # It is a Windows network path, and SQLite takes no host name.
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{options}", uri=True, timeout=TIMEOUT, isolation_level=None)


def _identify(path: Path) -> None:
    """Refuse a foreign file before SQLite may tidy it, which would delete a journal beside it."""
    size = path.stat().st_size
    if not path.is_file():
        raise SaveError(message("{path} is not a file, so it cannot be a save.", path=path))
    if size == 0:
        raise SaveDamaged(message("The save {path} is damaged: it is empty.", path=path))
    # Python's open() will not do for this look: closing a file that way releases every lock that
    # the process holds on it, also the lock of another thread in mid-commit.
    with closing(_connect(path, "mode=ro&immutable=1")) as db:
        try:
            _check_marks(db, path)
        except sqlite3.DatabaseError as error:
            if _code(error) == sqlite3.SQLITE_NOTADB:
                raise NotSQLite(_not_ours(path)) from error
            # Seen without a lock, a commit in progress looks corrupt. The real opening decides.
            if _code(error) != sqlite3.SQLITE_CORRUPT:
                raise


def _check_marks(db: sqlite3.Connection, path: Path) -> None:
    version = schema.version_of(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
        raise SaveDamaged(_not_ours(path))
    if version > len(schema.MIGRATIONS):
        raise SaveTooNew(
            message(
                "The save {path} is from a newer version of the game. Update the game to use it.",
                path=path,
            )
        )


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # The higher bits are only detail.


def _fault(error: Exception, path: Path) -> SaveError | None:
    if isinstance(error, OSError):
        return file_error(error, path)
    code = _code(error)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return busy(path)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "file format" in str(error):
        return unreadable(path)
    if code == sqlite3.SQLITE_FULL:
        return disk_full(path)
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        if is_in_use(path):
            return in_use(path)
        return SaveError(
            message(
                "The save {path} or its folder is read-only or out of reach. "
                "Check the permissions and try again.",
                path=path,
            )
        )
    if code == sqlite3.SQLITE_IOERR:
        return SaveError(
            message("The disk with {path} is full or broken. Check it and try again.", path=path)
        )
    return None
