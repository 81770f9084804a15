"""Transactions on rps.dat. Backups and recovery, which handle the file as a whole, do without.

Each transaction opens the file anew. That costs a fraction of a millisecond, and in return nothing
is ever left open: any thread may use the save, and a retry sees the file as it is by then.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from rps_gui.game.user import Clock
from rps_gui.game.words.message import message
from rps_gui.storage.save import backups, connection, copies, schema
from rps_gui.system import files
from rps_gui.system.errors import SaveBusy, SaveChanged, SaveError, TransferError

Filling = Callable[[sqlite3.Connection], object]  # It puts players into an empty save.


@dataclass(frozen=True)
class SaveFile:
    """One save on the disk. Only code in `storage` opens its transactions."""

    path: Path
    clock: Clock
    # This reads a classic game's file that lies where the save should be, or raises TransferError.
    read_classic: Callable[[Path, float], Filling]

    def exists(self) -> bool:
        with connection.as_save_errors(self.path):
            try:
                self.path.stat()
            except FileNotFoundError:  # Path.exists() can take "not allowed" for "not there".
                self._refuse_broken_link()
                return False
        return True

    def check(self) -> None:
        """Raise if the save cannot be opened. Opening converts or migrates it, if need be."""
        with self.reading():
            pass

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Reading never creates the save: a missing one reads as empty."""
        opening = self._opened(to_read=True) if self.exists() else closing(schema.in_memory())
        with opening as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it."""
        if not self.exists():
            if not create:  # A new, empty save would only hide that the old one is gone.
                raise SaveChanged(
                    message("The save {path} has been moved or deleted.", path=self.path)
                )
            self._build_if_missing()
        with self._opened() as db:
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _opened(self, *, to_read: bool = False) -> Iterator[sqlite3.Connection]:
        with ExitStack() as stack:
            try:
                db = stack.enter_context(connection.opened(self.path))
            except connection.NotSQLite:
                self._convert_if_classic()
                db = stack.enter_context(connection.opened(self.path))
            if schema.version_of(db) < len(schema.MIGRATIONS):
                try:
                    with backups.before(self.path, "migration", self.clock()):
                        schema.migrate(db)
                except SaveError as error:
                    if not to_read or isinstance(error, SaveBusy):
                        raise
                    db.rollback()  # An old save that cannot be written is read through a copy.
                    db = stack.enter_context(copies.private_copy(self.path))
            yield db

    def _refuse_broken_link(self) -> None:
        """The save may be on a drive that is away. A new one must not take the link's place."""
        for path in (self.path, *self.path.parents):
            if path.is_symlink() and not path.exists():
                raise SaveError(
                    message(
                        "{link} is a link to {target}, which is not there. "
                        "Plug in its drive, or remove the link, and try again.",
                        link=path,
                        target=path.readlink(),
                    )
                )

    def _build_if_missing(self) -> None:
        with connection.as_save_errors(self.path), copies.replacement_lock(self.path):
            if not self.exists():
                self._build(None, "lost")

    def _convert_if_classic(self) -> None:
        with connection.as_save_errors(self.path):
            try:
                seen = self.path.stat().st_ino
                filling = self.read_classic(self.path, self.clock())
            except TransferError:
                return
            with copies.replacement_lock(self.path):
                if self.path.stat().st_ino == seen:  # Otherwise, another window was quicker.
                    self._build(filling, "classic")

    def _build(self, filling: Filling | None, label_for_old_file: str) -> None:
        path = copies.behind_link(self.path)
        with files.draft_beside(path) as draft:
            with closing(copies.open_draft(draft)) as db:
                schema.migrate(db)
                if filling:
                    db.execute("BEGIN")
                    filling(db)
                    db.execute("COMMIT")
            copies.replace_save(draft, path, label_for_old_file, self.clock())
