"""The way out of a damaged save: a backup or a fresh start, with the damaged file kept."""

from contextlib import closing
from pathlib import Path

from rps_gui.storage import database, files, schema
from rps_gui.storage.backups import Backup
from rps_gui.storage.copying import Progress, copy_checked, part_of, quietly, snapshot
from rps_gui.storage.errors import SaveDamaged


def recover(
    save: Path, backup: Backup | None, now: float, progress: Progress = quietly
) -> Path | None:
    """Returns where the damaged file now is; None if another copy has already mended the save."""
    with database.explained(save), files.draft_beside(save) as draft:
        with closing(files.open_draft(draft)) as db:
            if backup:
                copy_checked(backup.path, db, part_of(progress, 0, 0.7))
            schema.migrate(db)
        with files.sole_right_to_replace(save):
            if save.exists() and _is_sound(save, part_of(progress, 0.7, 1)):
                return None
            return files.replace_save(draft, save, "damaged", now)


def _is_sound(save: Path, progress: Progress) -> bool:
    try:
        with snapshot(save, progress):
            return True
    except SaveDamaged:
        return False
