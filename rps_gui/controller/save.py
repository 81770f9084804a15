"""The save as a whole: backups, restoring and recovery."""

import os
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notice, Notices
from rps_gui.controller.transfer import Transfer
from rps_gui.game.words import texts
from rps_gui.game.words.message import Message, message
from rps_gui.storage.safety import good_backups, recovery
from rps_gui.storage.safety.good_backups import BackedUpPlayer, GoodBackup
from rps_gui.storage.save import backups
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.progress import Progress

__all__ = ["BackedUpPlayer", "GoodBackup", "Save"]  # Pages get these values from here.


class Save(QObject):
    """Makes and lists backups, and puts one in the place of the save."""

    needs_recovery = Signal()
    backups_found = Signal()
    replaced = Signal()

    def __init__(self, save: SaveFile, notices: Notices, jobs: Jobs, transfer: Transfer) -> None:
        super().__init__(notices)
        self._save = save
        self._notices = notices
        self._jobs = jobs
        self._transfer = transfer
        self.damage: tuple[Message, ...] = ()  # It is empty while the save is sound.
        self.good_backups: list[GoodBackup] | None = None  # It is None while they are checked.
        self._checked_on: date | None = None
        search = partial(good_backups.find_all, save.path)
        self._search = Job(message("Checking the backups…"), search, self._keep_backups)
        notices.save_damaged.connect(self._on_damage)

    def check_daily(self) -> None:
        """In the background: make today's backup, or offer the last one if the save is gone."""
        path = self._save.path
        today = date.fromtimestamp(self._save.clock())
        if self.damage or not self._jobs.idle:
            return
        if not os.path.lexists(path):
            search = partial(good_backups.find_latest, path)
            self._jobs.start(Job(None, search, self._offer_backup, exclusive=False))
        elif today != self._checked_on:  # A save that was made today is backed up on exit.
            work = partial(backups.make_daily, path, self._save.clock())
            self._jobs.start(
                Job(None, work, lambda _: None, exclusive=False, preface=texts.NO_BACKUP)
            )
        self._checked_on = today

    def back_up_on_exit(self) -> None:
        if not self.damage:
            backups.make_daily(self._save.path, self._save.clock())

    def back_up_now(self) -> None:
        def work(progress: Progress) -> bool:
            if not self._save.exists():
                return False
            backups.make_manual(self._save.path, self._save.clock(), progress)
            return True

        def done(had_save: bool) -> None:
            if had_save:
                self._notices.tell(message("The backup is made."))
            else:
                self._notices.tell(message("There is nothing to back up yet."))
            self.find_backups()

        if not self._jobs.blocking:
            preface = message("No backup was made.")
            self._jobs.start(Job(message("Backing up…"), work, done, preface=preface))

    def find_backups(self) -> None:
        """Check the backups in the background, and then emit `backups_found`."""
        self.good_backups = None
        self._jobs.start(self._search)

    def restore(self, chosen: GoodBackup) -> None:
        """Put a backup in the place of a sound save."""

        def done(had_save: bool) -> None:
            self.replaced.emit()
            sentences = [message("The backup is restored.")]
            if had_save:
                sentences.append(message("The save that you had before is now a backup too."))
            self._notices.tell(*sentences)

        self._replace(partial(recovery.restore, self._save, chosen.backup), done)

    def recover(self, chosen: GoodBackup | None) -> None:
        """Put a backup, or else an empty save, in the place of a damaged one."""

        def done(kept: Path | None) -> None:
            self.damage = ()
            self.replaced.emit()
            if kept is None:
                self._notices.tell(message("Your save works again. Nothing changed."))
                return
            self._notices.tell(
                message("The backup is restored.")
                if chosen
                else message("You have a new, empty save."),
                message("The damaged file is kept as {path}.", path=kept),
            )

        backup = chosen.backup if chosen else None
        self._replace(partial(recovery.recover, self._save, backup), done)

    def _replace(self, work: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
        if not self._jobs.blocking:
            preface = message("Nothing was changed.")
            self._jobs.start(Job(message("Restoring…"), work, done, preface=preface))

    def _keep_backups(self, found: list[GoodBackup]) -> None:
        self.good_backups = found
        self.backups_found.emit()

    def _offer_backup(self, latest: GoodBackup | None) -> None:
        if latest:
            self._notices.tell(
                message(
                    "Your save is missing, but there is a backup from {date}.",
                    date=latest.backup.made,
                ),
                offer=(
                    message("Import It"),
                    partial(self._transfer.import_from, latest.backup.path),
                ),
            )

    def _on_damage(self, notice: Notice) -> None:
        self.damage = notice.sentences
        self.find_backups()
        self.needs_recovery.emit()
