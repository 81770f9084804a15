"""Import and export, from the window."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import Message, message
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players


class Transfer(QObject):
    """Runs an import or an export as a job, and tells the player how it went."""

    imported = Signal()

    def __init__(self, save: SaveFile, notices: Notices, jobs: Jobs) -> None:
        super().__init__(notices)
        self._save = save
        self._notices = notices
        self._jobs = jobs

    def import_from(self, source: Path, language: str = "en") -> None:
        def done(report: list[Message]) -> None:
            self.imported.emit()
            self._notices.tell(report[0], details=tuple(report[1:]))

        work = partial(import_players, self._save, source, languages=[language])
        self._jobs.start(Job(message("Importing…"), work, done))

    def export_as(self, table: str, chosen: Path) -> None:
        """Export under the name from a file chooser, with .csv added if it has no ending."""
        target = chosen if chosen.suffix else Path(f"{chosen}.csv")
        export_now = partial(self.export_to, table, target)
        if target != chosen and os.path.lexists(target):  # The chooser asked only about `chosen`.
            question = message("{path} already exists.", path=target)
            # Translators: a button; "It" is a file.
            self._notices.ask(question, yes=message("Replace It"), action=export_now)
        else:
            export_now()

    def export_to(self, table: str, target: Path) -> None:
        def done(_result: None) -> None:
            self._notices.tell(message("Exported to {path}.", path=target))

        work = partial(export, self._save, table, target)
        self._jobs.start(Job(message("Exporting…"), work, done))
