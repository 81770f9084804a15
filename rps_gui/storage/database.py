"""Opening an SQLite file only if it is a save, and telling its faults apart."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rps_gui.storage import schema
from rps_gui.storage.errors import SaveBusy, SaveDamaged, SaveError, SaveTooNew

PATIENCE = 2.0  # how many seconds a locked file is waited for


class NotSQLite(SaveDamaged):
    """The file is no database at all. It may be a classic save."""


@contextmanager
def opened(path: Path, patience: float = PATIENCE) -> Iterator[sqlite3.Connection]:
    """A connection to an existing save. What is not committed by the end is rolled back."""
    with explained(path):
        _identify(path)
        with closing(_connect(path, "mode=rw", patience)) as db:
            try:
                db.execute("PRAGMA synchronous = FULL")
                db.execute("PRAGMA foreign_keys = ON")
                _check_marks(db, path)
                # SQLite notices missing pages, but would fill up half a page with zeros.
                if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                    raise damaged(path, "it is cut short")
                yield db
            except (sqlite3.Error, ValueError, TypeError, IndexError) as error:
                # A bad page can also show as a senseless value or a missing table. Only the
                # full check tells that from a bug.
                if _fault(error, path) is None:
                    verify(db, path)
                raise


def verify(db: sqlite3.Connection, path: Path) -> None:
    """Read the whole database, and raise SaveDamaged for `path` unless all of it is sound."""
    try:
        sound = (
            schema.has_all_tables(db)
            and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            and db.execute("PRAGMA foreign_key_check").fetchone() is None
        )
        # SQLite does not check that text can be decoded. Fetching it does.
        db.execute("SELECT name, name_key, original_name, opponent FROM players").fetchall()
        db.execute("SELECT opponent FROM totals UNION SELECT opponent FROM matches").fetchall()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if _fault(error, path) is not None:
            raise
        sound = False
    if not sound:
        raise damaged(path, "parts of it cannot be read")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn faults of the disk and of SQLite into SaveErrors. Bugs pass through as they are."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        fault = _fault(error, path)
        if fault is None:
            raise
        raise fault from error


def storable(text: str) -> str:
    """SQLite refuses the surrogates that stand for undecodable bytes, so they are spelled out."""
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def damaged(path: Path, cause: str) -> SaveDamaged:
    return SaveDamaged(f"The save {path} is damaged: {cause}.")


def busy(path: Path) -> SaveBusy:
    return SaveBusy(f"The save {path} is locked by another program; close it and try again.")


def _connect(path: Path, options: str, patience: float = 0) -> sqlite3.Connection:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # a Windows network path: SQLite takes no host name
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{options}", uri=True, timeout=patience, isolation_level=None)


def _identify(path: Path) -> None:
    """Refuse a foreign file before SQLite may tidy it, which would delete a journal beside it."""
    size = path.stat().st_size
    if not path.is_file():
        raise SaveError(f"{path} is not a file, so it cannot be a save.")
    if size == 0:
        raise damaged(path, "it is empty")
    # Python's open() will not do for this look: closing a file that way releases every lock that
    # the process holds on it, also the lock of another thread in mid-commit.
    with closing(_connect(path, "mode=ro&immutable=1")) as db:
        try:
            _check_marks(db, path)
        except sqlite3.DatabaseError as error:
            if _code(error) == sqlite3.SQLITE_NOTADB:
                raise NotSQLite(*damaged(path, "it is not a save of this game").args) from error
            # Seen without a lock, a commit in progress looks corrupt. The real opening decides.
            if _code(error) != sqlite3.SQLITE_CORRUPT:
                raise


def _check_marks(db: sqlite3.Connection, path: Path) -> None:
    version = schema.version_of(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
        raise damaged(path, "it is not a save of this game")
    if version > len(schema.MIGRATIONS):
        raise SaveTooNew(
            f"The save {path} was written by a newer version of the game; update to use it."
        )


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # the rest of it is detail


def _fault(error: Exception, path: Path) -> SaveError | None:
    code, number = _code(error), getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return busy(path)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "file format" in str(error):
        return damaged(path, "it is cut short or has unreadable parts")
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return SaveError(f"The disk that holds {path} is full; free some space and try again.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return SaveError(
            f"The save {path} or its folder is read-only or out of reach; "
            "check the permissions and try again."
        )
    if code == sqlite3.SQLITE_IOERR:
        return SaveError(f"The disk that holds {path} is full or failing; check it and try again.")
    if isinstance(error, OSError):
        return SaveError(f"Cannot use {error.filename or path}: {error.strerror or error}.")
    return None
