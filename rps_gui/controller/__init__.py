"""The objects between the pages and everything below. They know QtCore, but no widget."""

import time
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject

from rps_gui.controller.backups import Backups
from rps_gui.controller.cups import Cups
from rps_gui.controller.jobs import Jobs
from rps_gui.controller.notices import Notices
from rps_gui.controller.playing import Playing
from rps_gui.controller.preferences import Preferences
from rps_gui.controller.roster import Roster
from rps_gui.controller.transfer import Transfer
from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.user import Clock
from rps_gui.play.starter import MatchStarter, Seeds, fresh_seed
from rps_gui.storage.save.cups import CupStore
from rps_gui.storage.save.matches import MatchStore
from rps_gui.storage.save.results import Results
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveError, log_crash
from rps_gui.system.files import SAVE_NAME


class Controller(QObject):
    """All that the pages can do or look up, in pieces that each have one subject.

    controller.roster.create("Ann")
    controller.playing.start(Setup("random"))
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
        self.clock = clock
        self.seeds = seeds
        self._users = Users(folder / SAVE_NAME, clock=clock)
        save = self._users.save

        # Pages look things up in these, which give immutable values.
        self.saved_players = self._users.players
        self.saved_matches = MatchStore(save, catalogue)
        self.saved_cups = CupStore(save)
        self.results = Results(save)

        # Pages change things through these.
        self.notices = Notices(self)
        self.jobs = Jobs(self.notices)
        self.preferences = Preferences(folder, self.notices)
        self.roster = Roster(self._users, self.saved_cups, self.notices)
        starter = MatchStarter(self._users, catalogue, seeds)
        self.playing = Playing(starter, self.saved_matches, self.roster, self.notices)
        self.cups = Cups(self.saved_cups, self.roster, self.playing, self.notices, seeds)
        self.transfer = Transfer(save, self.notices, self.jobs)
        self.backups = Backups(save, self.notices, self.jobs, self.transfer)

        self.backups.restored.connect(self.playing.forget)
        self.transfer.imported.connect(self.roster.changed)

    def today(self) -> date:
        return date.fromtimestamp(self.clock())

    def report_crash(self, error: BaseException) -> None:
        self.notices.warn(log_crash(self.folder, error))

    def close(self) -> None:
        """Call this once, on exit."""
        self.jobs.wait()
        try:
            self._users.save_users()
            self.backups.back_up_on_exit()
        except SaveError as error:  # No window is left to tell, and the next start tries again.
            log_crash(self.folder, error)
