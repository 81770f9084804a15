"""The save as a whole: backups, recovery, import and export."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.attempts import Attempts, Notice
from rps_gui.controller.jobs import Job, Jobs
from rps_gui.game import texts
from rps_gui.storage import backups, recovery
from rps_gui.storage.copying import Progress
from rps_gui.storage.save_file import SaveFile


class Save(QObject):
    needs_recovery = Signal()
    backup_found = Signal()
    replaced = Signal()

    def __init__(self, save: SaveFile, attempts: Attempts, jobs: Jobs) -> None:
        super().__init__(attempts)
        self._save, self._attempts, self._jobs = save, attempts, jobs
        self.damage = ""  # what is wrong with the save, while something is
        self.good_backup: backups.Backup | None = None
        self._daily = Job("", self._back_up, lambda _: None, False, texts.NO_BACKUP)
        attempts.damaged.connect(self._on_damage)

    def back_up_soon(self) -> None:
        """Make today's backup in the background, if it is still due."""
        if not self.damage:
            self._jobs.start(self._daily)

    def back_up_now(self) -> None:
        if not self.damage:
            self._back_up(lambda _: None)

    def recover(self, *, from_backup: bool) -> None:
        def done(kept: Path | None) -> None:
            self.damage = ""
            self.replaced.emit()
            what = "The backup is restored." if from_backup else "You have a fresh start."
            text = f"{what} The damaged file is kept as {kept}."
            self._tell(text if kept else "The save is sound again, so nothing was replaced.")

        backup = self.good_backup if from_backup else None
        work = partial(recovery.recover, self._save.path, backup, self._save.clock())
        if not self._jobs.blocking:
            self._jobs.start(Job("Restoring…", work, done, preface="Nothing was changed."))

    def import_from(self, source: Path) -> None:
        from rps_gui.storage.importing import import_players

        work = partial(import_players, self._save, source)
        self._jobs.start(Job("Importing…", work, lambda lines: self._tell(*lines)))

    def export_to(self, table: str, target: Path) -> None:
        from rps_gui.storage.exporting import export

        work = partial(export, self._save, table, target)
        done = f"The {table} are in {target}."
        self._jobs.start(Job("Exporting…", work, lambda _: self._tell(done), exclusive=False))

    def _back_up(self, progress: Progress) -> None:
        backups.make_daily(self._save.path, self._save.clock(), progress)

    def _on_damage(self, message: str) -> None:
        def found(backup: backups.Backup | None) -> None:
            self.good_backup = backup
            self.backup_found.emit()

        self.damage = message
        search = partial(backups.newest_good, self._save.path)
        self._jobs.start(Job("Looking for a backup…", search, found))
        self.needs_recovery.emit()

    def _tell(self, text: str, *details: str) -> None:
        self._attempts.noticed.emit(Notice(text, details="\n".join(details)))
