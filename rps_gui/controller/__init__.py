"""The objects between the pages and everything below. They know QtCore, but no widget."""

import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from rps_gui.controller.attempts import Attempts
from rps_gui.controller.cups import Cups
from rps_gui.controller.deleting import Deleting
from rps_gui.controller.jobs import Jobs
from rps_gui.controller.matches import Matches
from rps_gui.controller.notices import Notices
from rps_gui.controller.players import Players
from rps_gui.controller.playing import Playing
from rps_gui.controller.preferences import Preferences
from rps_gui.controller.save import Save
from rps_gui.controller.strangers import Strangers
from rps_gui.controller.transfer import Transfer
from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.user import Clock
from rps_gui.play.host import Host, Seeds, fresh_seed
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveError
from rps_gui.system.folders import SAVE_NAME
from rps_gui.system.log import log_crash

if TYPE_CHECKING:
    from rps_gui.controller.reviews import Reviews

# The window may block this long, in seconds, on a locked save. A LockTimer does the longer waiting.
_SHORT_TIMEOUT = 0.02


class Controller(QObject):
    """All that the pages can ask for or do, in parts that each have one subject.

    controller.players.create("Ann")
    controller.matches.start(Setup("random"))
    controller.playing.pick(Move.ROCK)
    """

    def __init__(
        self,
        folder: Path,
        catalogue: Catalogue,
        clock: Clock = time.time,
        seeds: Seeds = fresh_seed,
    ) -> None:
        super().__init__()
        self.folder = folder
        self.catalogue = catalogue
        self._users = Users(folder / SAVE_NAME, clock=clock)
        save_for_jobs = self._users.save
        self._users.save = save_for_jobs._replace(timeout=_SHORT_TIMEOUT)
        host = Host(self._users, catalogue, seeds)
        notices = Notices(self)

        self._history = host.history
        self.notices = notices
        self.attempts = Attempts(notices)
        self.jobs = Jobs(notices)
        self.preferences = Preferences(folder, notices)
        self.players = Players(host, notices)
        self.deleting = Deleting(save_for_jobs, self.players, notices, self.jobs)
        self.playing = Playing(notices)
        self.matches = Matches(host, self.players, self.playing)
        self.strangers = Strangers(host, self.players, self.matches, self.playing)
        self.cups = Cups(host, self.players, self.matches)
        self.transfer = Transfer(save_for_jobs, notices, self.jobs)
        self.save = Save(save_for_jobs, notices, self.jobs, self.transfer)
        self.save.replaced.connect(self.matches.forget)
        self.save.replaced.connect(self.players.forget)
        self.transfer.imported.connect(self.players.list_changed)

    @cached_property
    def reviews(self) -> "Reviews":
        # The menu needs no review, and all of `insight` would add 7 ms to every start.
        from rps_gui.controller.reviews import Reviews

        return Reviews(self._history, self.players, self.jobs)

    def report_crash(self, error: BaseException) -> None:
        self.notices.warn(log_crash(self.folder, error))

    def close(self) -> None:
        """Call this once, on exit."""
        self.attempts.cancel()
        self.jobs.wait()
        self._users.save_users()
        with suppress(SaveError):  # No window is left to tell, and the next start tries again.
            self.save.back_up_on_exit()
