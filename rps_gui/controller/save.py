"""The save as a whole: backups and recovery."""

import os
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notice, Notices
from rps_gui.controller.transfer import Transfer
from rps_gui.game import texts
from rps_gui.game.message import Message, message
from rps_gui.storage.safety import backups, recovery
from rps_gui.storage.save.transactions import SaveFile


class Save(QObject):
    needs_recovery = Signal()
    backup_found = Signal()
    replaced = Signal()

    def __init__(self, save: SaveFile, notices: Notices, jobs: Jobs, transfer: Transfer) -> None:
        super().__init__(notices)
        self._save, self._notices, self._jobs = save, notices, jobs
        self._transfer = transfer
        self.damage: tuple[Message, ...] = ()  # what is wrong with the save, while something is
        self.good_backup: backups.Backup | None = None
        self._checked_on: date | None = None
        notices.save_damaged.connect(self._on_damage)

    def check_daily(self) -> None:
        """In the background: make today's backup, or offer the last one if the save is gone."""
        path, today = self._save.path, date.fromtimestamp(self._save.clock())
        if self.damage or not self._jobs.idle:
            return
        if not os.path.lexists(path):
            search = partial(backups.newest_good, path)
            self._jobs.start(Job(None, search, self._offer_backup, exclusive=False))
        elif today != self._checked_on:  # so a save made today is backed up on exit, not empty
            work = partial(backups.make_daily, path, self._save.clock())
            self._jobs.start(Job(None, work, lambda _: None, False, texts.NO_BACKUP))
        self._checked_on = today

    def back_up_now(self) -> None:
        if not self.damage:
            backups.make_daily(self._save.path, self._save.clock())

    def recover(self, *, from_backup: bool) -> None:
        def done(kept: Path | None) -> None:
            self.damage = ()
            self.replaced.emit()
            if kept is None:
                self._notices.tell(message("The save is sound again, so nothing was replaced."))
                return
            self._notices.tell(
                message("The backup is restored.")
                if from_backup
                else message("You have a fresh start."),
                message("The damaged file is kept as {path}.", path=kept),
            )

        backup = self.good_backup if from_backup else None
        work = partial(recovery.recover, self._save.path, backup, self._save.clock())
        if not self._jobs.blocking:
            self._jobs.start(
                Job(message("Restoring…"), work, done, preface=message("Nothing was changed."))
            )

    def _offer_backup(self, backup: backups.Backup | None) -> None:
        if backup:
            self._notices.tell(
                message(
                    "There is no save in the data folder, but there is a backup of {date}.",
                    date=backup.made,
                ),
                offer=(message("Import It"), partial(self._transfer.import_from, backup.path)),
            )

    def _on_damage(self, notice: Notice) -> None:
        def found(backup: backups.Backup | None) -> None:
            self.good_backup = backup
            self.backup_found.emit()

        self.damage = notice.sentences
        search = partial(backups.newest_good, self._save.path)
        self._jobs.start(Job(message("Looking for a backup…"), search, found))
        self.needs_recovery.emit()
