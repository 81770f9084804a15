"""The game's entry in the applications menu on Linux."""

import sys
from pathlib import Path

from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import message
from rps_gui.system.desktop_entry import DesktopEntry
from rps_gui.system.errors import SaveError


class Launcher:
    """Adds the game to the applications menu, or takes it out."""

    available = sys.platform == "linux"

    def __init__(self, resources: Path, folder: Path, notices: Notices) -> None:
        self._entry = DesktopEntry.for_this_user(resources)
        self._folder = folder
        self._notices = notices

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
            self._notices.report(error, message("The applications menu was not changed."))
        else:
            self._notices.tell(
                message("The game is now in your applications menu.")
                if self.added
                else message("The game is no longer in your applications menu.")
            )
