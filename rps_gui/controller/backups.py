"""The save as a whole: backing it up, and putting a backup in its place."""

import os
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notice, Notices, Offer
from rps_gui.controller.transfer import Transfer
from rps_gui.game.words import texts
from rps_gui.game.words.message import Message, message
from rps_gui.storage.save import backups, restoring
from rps_gui.storage.save.backups import Backup
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveError

__all__ = ["Backup", "Backups"]  # Pages get the value Backup from here.

_RESTORING = message("Restoring…")
_RESTORED = message("The backup is restored.")
_YES_RESTORE = message("Yes, Restore")
_NOTHING_CHANGED = message("Nothing was changed.")


class Backups(QObject):
    """Makes and lists backups, and restores one."""

    damaged = Signal()
    made = Signal()
    restored = Signal()

    def __init__(self, save: SaveFile, notices: Notices, jobs: Jobs, transfer: Transfer) -> None:
        super().__init__(notices)
        self._save = save
        self._notices = notices
        self._jobs = jobs
        self._transfer = transfer
        self.damage: tuple[Message, ...] = ()  # It is empty while the save is sound.
        self._checked_on: date | None = None
        notices.save_damaged.connect(self._on_damage)

    def listed(self) -> list[Backup]:
        return backups.listed(self._save.path)

    def names_in(self, backup: Backup) -> list[str] | None:
        """None if the backup cannot be read, which says nothing about the save."""
        try:
            return backups.names_in(backup)
        except SaveError:
            return None

    def check_daily(self) -> None:
        """In the background: make today's backup, or offer the last one if the save is gone."""
        path = self._save.path
        today = date.fromtimestamp(self._save.clock())
        if self.damage or not self._jobs.idle:
            return
        if not os.path.lexists(path):
            self._jobs.start(Job(None, partial(backups.latest_good, path), self._offer_backup))
        elif today != self._checked_on:  # A save that was made today is backed up on exit.
            work = partial(backups.make_daily, path, self._save.clock())
            self._jobs.start(Job(None, work, lambda _result: None, texts.NO_BACKUP))
        self._checked_on = today

    def back_up_on_exit(self) -> None:
        if not self.damage:
            backups.make_daily(self._save.path, self._save.clock())

    def back_up_now(self) -> None:
        def done(_result: None) -> None:
            self.made.emit()
            self._notices.tell(message("The backup is made."))

        if not self._save.exists():
            self._notices.tell(message("There is nothing to back up yet."))
            return
        work = partial(backups.make_manual, self._save.path, self._save.clock())
        self._jobs.start(Job(message("Backing up…"), work, done, message("No backup was made.")))

    def restore(self, backup: Backup) -> None:
        """Put a backup in the place of a sound save, if the player agrees."""

        def done(_result: None) -> None:
            self.restored.emit()
            self._notices.tell(_RESTORED)

        work = partial(restoring.restore, self._save, backup)
        self._notices.ask(
            _go_back_to(backup),
            message("What was played since then is kept only as a backup."),
            yes=_YES_RESTORE,
            action=partial(self._jobs.start, Job(_RESTORING, work, done, _NOTHING_CHANGED)),
        )

    def recover(self, backup: Backup | None) -> None:
        """Put a backup, or else an empty save, in the place of a damaged one. It asks first."""

        def done(kept: Path | None) -> None:
            self.damage = ()
            self.restored.emit()
            if kept is None:
                self._notices.tell(message("Your save works again. Nothing changed."))
            else:
                news = _RESTORED if backup else message("You have a new, empty save.")
                self._notices.tell(news, message("The damaged file is kept as {path}.", path=kept))

        work = partial(restoring.recover, self._save, backup)
        self._notices.ask(
            _go_back_to(backup) if backup else message("Start again, with no players?"),
            message("The damaged file will be kept."),
            yes=_YES_RESTORE if backup else message("Yes, Start Again"),
            action=partial(self._jobs.start, Job(_RESTORING, work, done, _NOTHING_CHANGED)),
        )

    def _offer_backup(self, latest: Backup | None) -> None:
        if latest:
            told = message(
                "Your save is missing, but there is a backup from {date}.", date=latest.made
            )
            action = partial(self._transfer.import_from, latest.path)
            self._notices.tell(told, offer=Offer(message("Import It"), action))

    def _on_damage(self, notice: Notice) -> None:
        self.damage = notice.sentences
        self.damaged.emit()


def _go_back_to(backup: Backup) -> Message:
    return message("Go back to {date}, for all players?", date=backup.made)
