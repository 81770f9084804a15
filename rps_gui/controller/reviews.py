"""Looking back: a player's record, and the review of a match."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.players import Players
from rps_gui.game.ladder.rungs import LadderProgress
from rps_gui.game.matches.saved import Career, Rivalry, StoredMatch
from rps_gui.game.players.player import Player
from rps_gui.insight import review
from rps_gui.insight.review import Reading, Review
from rps_gui.storage.save.history import History
from rps_gui.system.progress import Progress

Result = TypeVar("Result")

# Python runs one thread at a time, so the page gets this many seconds to paint itself first.
_HEAD_START = 0.04


class Reviews(QObject):
    """Reads past matches, and studies them in the background.

    A method that uses the save can raise SaveError, so a page calls it inside `Attempts.run`.
    """

    def __init__(self, history: History, players: Players, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._history = history
        self._players = players
        self._jobs = jobs
        self._wanted: Job | None = None  # This is the one job whose result a page still waits for.

    def career(self, player: Player, most_matches: int | None = None) -> Career:
        return self._history.career(player, most_matches)

    def ladder_progress(self, player: Player) -> LadderProgress:
        return self._history.ladder_progress(player)

    def rivals(self, player: Player) -> list[Rivalry]:
        return self._history.rivals(player)

    def stored_match(self, match_id: int) -> StoredMatch:
        return self._history.stored_match(match_id)

    def review(self, match: StoredMatch, then: Callable[[Review], object]) -> None:
        """`then` gets the result a little later, unless `cancel` is called first."""
        catalogue = self._history.catalogue
        opponents = review.coaching_opponents(catalogue)
        earlier = [
            self._history.earlier_rounds(match.id, side.player, opponents) if side.player else []
            for side in (match.left, match.right)
        ]
        # Between two people, neither is "you".
        name = str(match.left.name) if match.right.is_person else self._name(match.left.player)
        self._start(lambda: review.review(match, catalogue, earlier, name), then)

    def read(self, career: Career, then: Callable[[Reading], object]) -> None:
        """Like `review`, for a player's recent rounds from any number of matches."""
        name = self._name(career.player)
        self._start(lambda: review.read(career.recent_rounds, self._history.catalogue, name), then)

    def cancel(self) -> None:
        self._wanted = None

    def _name(self, player: Player | None) -> str:
        """The current player needs no name, because a finding calls them "you"."""
        return "" if player is None or self._players.is_current(player) else player.name

    def _start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        def deliver(result: Result) -> None:
            if self._wanted is job:
                then(result)

        def study(_progress: Progress) -> Result:
            time.sleep(_HEAD_START)
            return work()

        job = Job(None, study, deliver, exclusive=False)
        self._wanted = job
        self._jobs.start(job)
