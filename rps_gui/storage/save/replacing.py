"""Building a whole new save beside the old one, and swapping the two."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rps_gui.storage.save.connection import TIMEOUT
from rps_gui.system.files import draft_beside, put_in_place
from rps_gui.system.folders import backup_folder


def open_draft(draft: Path | str) -> sqlite3.Connection:
    """A database that needs no journal: if anything fails, all of it is thrown away."""
    db = sqlite3.connect(draft, isolation_level=None)
    db.execute("PRAGMA journal_mode = OFF")
    db.execute("PRAGMA synchronous = OFF")
    return db


@contextmanager
def replacement_lock(save: Path, timeout: float = TIMEOUT) -> Iterator[None]:
    """Keep other running copies from creating or replacing the save at the same moment."""
    folder = backup_folder(save)
    folder.mkdir(parents=True, exist_ok=True)
    # An empty database makes a lock that works on every system, and that a kill releases.
    with closing(sqlite3.connect(folder / ".lock", timeout=timeout, isolation_level=None)) as db:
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
