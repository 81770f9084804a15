"""The game's entry in the applications menu on Linux."""

import sys
from pathlib import Path

from rps_gui.controller.attempts import Attempts, Notice
from rps_gui.system.desktop_entry import DesktopEntry
from rps_gui.system.errors import SaveError


class Launcher:
    available = sys.platform == "linux"

    def __init__(self, resources: Path, folder: Path, attempts: Attempts) -> None:
        self._entry = DesktopEntry.for_this_user(resources)
        self._folder, self._attempts = folder, attempts

    @property
    def added(self) -> bool:
        return self._entry.exists()

    def toggle(self) -> None:
        try:
            if self.added:
                self._entry.remove()
            else:
                self._entry.add(self._folder)
        except SaveError as error:
            self._attempts.report(error, None, "The applications menu was not changed.")
        else:
            done = "is now in" if self.added else "is no longer in"
            self._attempts.noticed.emit(Notice(f"The game {done} your applications menu."))
