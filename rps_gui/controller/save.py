"""The save as a whole: backups, recovery, import and export."""

import os
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.attempts import Attempts, Notice
from rps_gui.controller.jobs import Job, Jobs
from rps_gui.game import texts
from rps_gui.storage.safety import backups, recovery
from rps_gui.storage.save.transactions import SaveFile


class Save(QObject):
    needs_recovery = Signal()
    backup_found = Signal()
    replaced = Signal()
    imported = Signal()

    def __init__(self, save: SaveFile, attempts: Attempts, jobs: Jobs) -> None:
        super().__init__(attempts)
        self._save, self._attempts, self._jobs = save, attempts, jobs
        self.damage = ""  # what is wrong with the save, while something is
        self.good_backup: backups.Backup | None = None
        self._checked_on: date | None = None
        attempts.damaged.connect(self._on_damage)

    def check_daily(self) -> None:
        """In the background: make today's backup, or offer the last one if the save is gone."""
        path, today = self._save.path, date.fromtimestamp(self._save.clock())
        if self.damage or not self._jobs.idle:
            return
        if not os.path.lexists(path):
            search = partial(backups.newest_good, path)
            self._jobs.start(Job("", search, self._offer_backup, exclusive=False))
        elif today != self._checked_on:  # so a save made today is backed up on exit, not empty
            work = partial(backups.make_daily, path, self._save.clock())
            self._jobs.start(Job("", work, lambda _: None, False, texts.NO_BACKUP))
        self._checked_on = today

    def back_up_now(self) -> None:
        if not self.damage:
            backups.make_daily(self._save.path, self._save.clock())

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
        from rps_gui.storage.transfer.importing import import_players

        def done(report: list[str]) -> None:
            self.imported.emit()
            self._tell(*report)

        self._jobs.start(Job("Importing…", partial(import_players, self._save, source), done))

    def export_to(self, table: str, target: Path) -> None:
        from rps_gui.storage.transfer.exporting import export

        work = partial(export, self._save, table, target)
        done = f"The {table} are in {target}."
        self._jobs.start(Job("Exporting…", work, lambda _: self._tell(done), exclusive=False))

    def _offer_backup(self, backup: backups.Backup | None) -> None:
        if backup:
            text = f"There is no save in the data folder, but there is a backup of {backup.date}."
            action = "Import It", partial(self.import_from, backup.path)
            self._attempts.noticed.emit(Notice(text, action=action))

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
