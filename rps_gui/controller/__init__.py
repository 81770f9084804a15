"""The objects between the pages and everything below. They know QtCore, but no widget."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.attempts import Attempts, Notice
from rps_gui.controller.jobs import Jobs
from rps_gui.controller.players import Players
from rps_gui.controller.preferences import Preferences
from rps_gui.controller.save import Save
from rps_gui.game.user import Clock
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveError
from rps_gui.system.folders import SAVE_NAME

if TYPE_CHECKING:
    from rps_gui.controller.playing import Playing

# The window may block this long, in seconds, on a locked save. Attempts does the longer waiting.
_BRIEF_PATIENCE = 0.02


class Controller(QObject):
    match_started = Signal()

    def __init__(
        self, folder: Path, clock: Clock = time.time, seeds: Callable[[], int] | None = None
    ) -> None:
        super().__init__()
        self.folder = folder
        self._seeds = seeds
        self._users = Users(folder / SAVE_NAME, clock=clock)
        patient = self._users.save
        self._users.save = patient._replace(timeout=_BRIEF_PATIENCE)

        self.attempts = Attempts(self)
        self.jobs = Jobs(self.attempts)
        self.preferences = Preferences(folder, self.attempts)
        self.players = Players(self._users, patient, self.attempts, self.jobs)
        self.save = Save(patient, self.attempts, self.jobs)
        self.save.replaced.connect(self.players.forget)
        self.save.imported.connect(self.players.list_changed)

    @cached_property
    def playing(self) -> "Playing":
        """Made when first needed: it loads the opponents, which the menu need not wait for."""
        from rps_gui.controller.playing import Playing
        from rps_gui.play import fresh_seed

        playing = Playing(self.players, self._seeds or fresh_seed, self.attempts)
        playing.started.connect(self.match_started)
        return playing

    def report_crash(self, error: BaseException) -> None:
        from rps_gui.system.log import log_crash

        self.attempts.noticed.emit(Notice(str(log_crash(self.folder, error)), is_error=True))

    def close(self) -> None:
        """Call this once, on exit."""
        self.attempts.cancel()
        self.jobs.wait()
        self._users.save_users()
        with suppress(SaveError):  # no window is left to tell; the next start tries again
            self.save.back_up_now()
