"""Automatic backups: one a day, and one before each migration, import and deletion."""

import re
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from rps_gui.storage.safety.copying import Progress, copy_checked, quietly, snapshot
from rps_gui.storage.save import connection, replacing
from rps_gui.system import files
from rps_gui.system.errors import SaveError
from rps_gui.system.folders import backup_folder

Reason = Literal["daily", "migration", "import", "deletion"]

KEPT = 5  # for each reason, so that a row of deletions cannot push out the daily ones


class Backup(NamedTuple):
    made: datetime
    reason: str
    path: Path

    @property
    def date(self) -> str:
        return f"{self.made.day} {self.made:%B %Y, %H:%M}"


def make(save: Path, reason: Reason, now: float, progress: Progress = quietly) -> None:
    folder = backup_folder(save)
    target = folder / f"{save.stem}-{datetime.fromtimestamp(now):%Y%m%dT%H%M%S.%f}-{reason}.dat"
    with connection.as_save_errors(target), files.draft_beside(target) as draft:
        folder.mkdir(exist_ok=True)
        with closing(replacing.open_draft(draft)) as copy:
            copy_checked(save, copy, progress)
        files.put_in_place(draft, target)
        # The new one is spared by name: after a clock was set back, it sorts as the oldest.
        others = [old.path for old in listed(save) if old.reason == reason and old.path != target]
        for path in others[KEPT - 1 :]:
            path.unlink(missing_ok=True)
        files.remove_stale_drafts(folder)
        files.remove_stale_drafts(save.parent)


def make_daily(save: Path, now: float, progress: Progress = quietly) -> None:
    """Back the save up, unless that has been done today."""
    today = datetime.fromtimestamp(now).date()
    with connection.as_save_errors(save):
        done = any(old.reason == "daily" and old.made.date() == today for old in listed(save))
        if save.exists() and not done:
            make(save, "daily", now, progress)


def listed(save: Path) -> list[Backup]:
    """The save's backups, newest first."""
    pattern = re.compile(re.escape(save.stem) + r"-(\d{8}T\d{6}\.\d{6})-([a-z]+)\.dat")
    found = []
    with suppress(OSError):  # a folder out of reach has no backups to offer
        for path in backup_folder(save).glob("*.dat"):
            if name := pattern.fullmatch(path.name):
                found.append(Backup(datetime.fromisoformat(name[1]), name[2], path))
    return sorted(found, reverse=True)


def newest_good(save: Path, progress: Progress = quietly) -> Backup | None:
    for backup in listed(save):
        try:
            with snapshot(backup.path, progress):
                return backup
        except SaveError:
            continue
    return None
