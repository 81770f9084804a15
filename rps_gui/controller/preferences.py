"""The settings, which apply at once and are remembered, and the entry in Linux's menu."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import message
from rps_gui.system import settings
from rps_gui.system.desktop_entry import DesktopEntry
from rps_gui.system.errors import SaveError


class Preferences(QObject):
    """Holds the settings in `values`. `change(sound=False)` changes one, and stores it."""

    changed = Signal()

    def __init__(self, folder: Path, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices
        self._folder = folder
        self._entry = DesktopEntry()
        self._path = folder / settings.SETTINGS_NAME
        self.values = settings.load(self._path)

    def change(self, **changes: Any) -> None:
        if self.values._replace(**changes) == self.values:
            return
        self.values = self.values._replace(**changes)
        self.changed.emit()
        self._store(changes)

    @property
    def is_in_applications_menu(self) -> bool:
        return self._entry.entry.exists()

    def toggle_applications_menu(self, resources: Path) -> None:
        if self.is_in_applications_menu:
            self._entry.remove()
            self._notices.tell(message("The game is no longer in your applications menu."))
        else:
            self._entry.add(resources, self._folder)
            self._notices.tell(message("The game is now in your applications menu."))

    def _store(self, changes: dict[str, Any]) -> None:
        try:
            # The file is read again, because another window may have changed it too.
            settings.store(self._path, settings.load(self._path)._replace(**changes))
        except SaveError as error:
            preface = message("This setting will be forgotten when you exit.")
            self._notices.report(error, preface, retry=partial(self._store, changes))
