"""Making backups, and removing old ones.

Backups are numbered as they are made, so no clock decides which is the latest. Each names the save
that it was made of, and only ever pushes out an older backup of that save, made for that reason.
"""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rps_gui.storage.save import connection, copies, schema
from rps_gui.system import files
from rps_gui.system.errors import SaveError
from rps_gui.system.files import backup_folder

# This many backups are kept for each reason.
KEPT = {"daily": 5, "manual": 10, "migration": 5, "import": 5, "restore": 10}

# This follows the save's name. The game's first release wrote neither a number nor the save's id.
_NAME = r"(?:-(\d+)-([0-9a-f]{8}))?-(\d{8}T\d{6})(?:\.\d{6})?-([a-z]+)\.dat"


class Backup(NamedTuple):
    """A file in the folder of backups, and what its name says about it."""

    number: int  # It is 0 if the name has none.
    made: datetime  # The clock may have been wrong.
    save_id: str
    reason: str
    path: Path


def listed(save: Path) -> list[Backup]:
    """The backups in the save's folder, good or not, the latest first."""
    found = []
    with suppress(OSError):  # A folder out of reach has no backups to offer.
        for path in backup_folder(save).glob("*.dat"):
            if name := re.fullmatch(re.escape(save.stem) + _NAME, path.name):
                number, save_id, time, reason = name.groups(default="")
                with suppress(ValueError):  # There is no such date, so the file is not ours.
                    made = datetime.fromisoformat(time)
                    found.append(Backup(int(number or 0), made, save_id, reason, path))
    return sorted(found, reverse=True)


def latest_good(save: Path) -> Backup | None:
    """This reads whole files, so it takes a moment."""
    for backup in listed(save):
        with suppress(SaveError), copies.private_copy(backup.path):
            return backup
    return None


def names_in(backup: Backup) -> list[str]:
    """The names of a backup's players, the latest first. It does not check the whole file."""
    with connection.opened(backup.path) as db:
        present = "WHERE NOT deleted" if schema.version_of(db) >= 4 else ""
        rows = db.execute(f"SELECT name FROM players {present} ORDER BY visit DESC")
        return [name for (name,) in rows]


def make(save: Path, reason: str, now: float) -> Backup:
    """Add a checked copy of the save. Nothing is removed."""
    folder = backup_folder(save)
    made = datetime.fromtimestamp(int(now))
    with connection.as_save_errors(folder), files.draft_beside(folder / save.name) as draft:
        folder.mkdir(exist_ok=True)
        with closing(copies.open_draft(draft)) as copy:
            copies.copy_checked(save, copy)
            save_id = schema.id_of(copy)
        number = 1 + max((backup.number for backup in listed(save)), default=0)
        path = folder / f"{save.stem}-{number:04}-{save_id}-{made:%Y%m%dT%H%M%S}-{reason}.dat"
        files.put_in_place(draft, path)
    return Backup(number, made, save_id, reason, path)


def make_daily(save: Path, now: float) -> None:
    """Back the save up, unless that has been done today or there is nobody in it."""
    with connection.as_save_errors(save):
        if not save.exists():
            return
        with connection.opened(save) as db:
            save_id = schema.id_of(db)
            anybody = db.execute("SELECT 1 FROM players").fetchone()
        dailies = _made_for("daily", save, save_id)
        is_done = dailies and dailies[0].made.date() == datetime.fromtimestamp(now).date()
        if anybody and not is_done:
            _remove_old(save, make(save, "daily", now))


def make_manual(save: Path, now: float) -> None:
    """Back the save up because the player has asked for it."""
    _remove_old(save, make(save, "manual", now))


@contextmanager
def before(save: Path, reason: str, now: float) -> Iterator[None]:
    """Back up ahead of the change in the block. If it fails, the backups are as they were."""
    backup = make(save, reason, now)
    try:
        with connection.as_save_errors(save):
            yield
    except SaveError:
        _remove(backup)
        raise
    _remove_old(save, backup)


def _made_for(reason: str, save: Path, save_id: str) -> list[Backup]:
    return [each for each in listed(save) if each.save_id == save_id and each.reason == reason]


def _remove_old(save: Path, new: Backup) -> None:
    alike = _made_for(new.reason, save, new.save_id)
    for old in alike[KEPT[new.reason] :]:
        _remove(old)
    files.remove_stale_drafts(backup_folder(save))
    files.remove_stale_drafts(save.parent)


def _remove(backup: Backup) -> None:
    with suppress(OSError):  # One backup too many does no harm, and we will try again.
        backup.path.unlink()
