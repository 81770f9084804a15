"""The way out of a damaged save: a backup or a fresh start, with the damaged file kept."""

from contextlib import closing
from pathlib import Path

from rps_gui.storage.safety.backups import Backup
from rps_gui.storage.safety.copying import Progress, copy_checked, part_of, quietly, snapshot
from rps_gui.storage.save import connection, replacing, schema
from rps_gui.system import files
from rps_gui.system.errors import SaveDamaged


def recover(
    save: Path, backup: Backup | None, now: float, progress: Progress = quietly
) -> Path | None:
    """Returns where the damaged file now is; None if another copy has already mended the save."""
    with connection.as_save_errors(save), files.draft_beside(save) as draft:
        with closing(replacing.open_draft(draft)) as db:
            if backup:
                copy_checked(backup.path, db, part_of(progress, 0, 0.7))
            schema.migrate(db)
        with replacing.replacement_lock(save):
            if save.exists() and _is_sound(save, part_of(progress, 0.7, 1)):
                return None
            return replacing.replace_save(draft, save, "damaged", now)


def _is_sound(save: Path, progress: Progress) -> bool:
    try:
        with snapshot(save, progress):
            return True
    except SaveDamaged:
        return False
