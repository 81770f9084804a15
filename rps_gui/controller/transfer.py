"""Import and export, from the window."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject, Signal

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import Message, message
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.storage.transfer import reading
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system import settings
from rps_gui.system.errors import TransferError


class Preview(NamedTuple):
    """The names of a table that may have been misread, as one encoding gives them."""

    source: Path
    encoding: str
    names: list[str]


class Transfer(QObject):
    """Runs an import or an export as a job, and tells the player how it went."""

    imported = Signal()
    in_doubt = Signal(Preview)  # The player should look at these names first.

    def __init__(self, save: SaveFile, notices: Notices, jobs: Jobs) -> None:
        super().__init__(notices)
        self._save = save
        self._notices = notices
        self._jobs = jobs

    def offer(self, source: Path, language: str) -> None:
        """Import a file, unless its names are in doubt. `language` is the one from Settings."""
        code_page = settings.code_page(language, QLocale.system().name())

        def done(preview: Preview) -> None:
            if preview.names:
                self.in_doubt.emit(preview)
            else:
                self.import_from(source, code_page=code_page)

        self._jobs.start(Job(None, partial(self.preview, source, code_page=code_page), done))

    def preview(
        self, source: Path, encoding: str | None = None, code_page: str = settings.WESTERN
    ) -> Preview:
        """A file that is no table has no names here. If it is refused, the import will say why."""
        with suppress(OSError, TransferError):
            if source.is_file():
                table = reading.read(source, code_page, encoding)
                return Preview(source, table.encoding, table.doubtful_names())
        return Preview(source, "", [])

    def import_from(
        self, source: Path, encoding: str | None = None, code_page: str = settings.WESTERN
    ) -> None:
        def done(report: list[Message]) -> None:
            self.imported.emit()
            self._notices.tell(report[0], details=tuple(report[1:]))

        work = partial(import_players, self._save, source, code_page, encoding)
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
