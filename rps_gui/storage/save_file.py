"""The one door to rps.dat: every read and every change is a transaction that starts here.

Each transaction opens the file anew. That costs a fraction of a millisecond, and in return nothing
is ever left open: any thread may use the save, and a retry sees the file as it is by then.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.user import Clock
from rps_gui.storage import database, files, records, schema
from rps_gui.storage.errors import TransferError


class SaveFile(NamedTuple):
    path: Path
    clock: Clock
    patience: float = database.PATIENCE

    def exists(self) -> bool:
        with database.explained(self.path):
            try:
                self.path.stat()
            except FileNotFoundError:  # Path.exists() can take "not allowed" for "not there"
                return False
        return True

    def check(self) -> None:
        """Raise if the save cannot be opened. Opening converts or migrates it, if need be."""
        with self.reading():
            pass

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Reading never creates the save: a missing one reads as empty."""
        with self._opened() if self.exists() else closing(schema.in_memory()) as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it."""
        if not self.exists():
            self._build_if_missing()
        with self._opened() as db:
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with ExitStack() as stack:
            try:
                db = stack.enter_context(database.opened(self.path, self.patience))
            except database.NotSQLite:
                self._convert_if_classic()
                db = stack.enter_context(database.opened(self.path, self.patience))
            if schema.version_of(db) < len(schema.MIGRATIONS):
                from rps_gui.storage import backups

                backups.make(self.path, "migration", self.clock())
                schema.migrate(db)
            yield db

    def _build_if_missing(self) -> None:
        with database.explained(self.path), files.sole_right_to_replace(self.path, self.patience):
            if not self.exists():
                self._build([], "lost")

    def _convert_if_classic(self) -> None:
        from rps_gui.storage.classic import read_classic

        with database.explained(self.path):
            try:
                seen = self.path.stat().st_ino
                players = read_classic(self.path)
            except TransferError:
                return
            with files.sole_right_to_replace(self.path, self.patience):
                if self.path.stat().st_ino == seen:  # or another copy was quicker
                    self._build(map(records.from_classic, players), "classic")

    def _build(self, players: Iterable[records.Record], label_for_old_file: str) -> None:
        with files.draft_beside(self.path) as draft:
            with closing(files.open_draft(draft)) as db:
                schema.migrate(db)
                db.execute("BEGIN")
                records.add_all(db, players)
                db.execute("COMMIT")
            files.replace_save(draft, self.path, label_for_old_file, self.clock())
