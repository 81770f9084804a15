"""Looking back: a player's record, and the review of a match."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.game.career import Career, Rivalry, StoredMatch
from rps_gui.game.ladder import LadderProgress
from rps_gui.game.moves import Round
from rps_gui.game.player import Player
from rps_gui.insight import review
from rps_gui.insight.review import Reading, Review
from rps_gui.storage.save.history import History

Result = TypeVar("Result")


class Reviews(QObject):
    """Reads past matches, and studies them in the background.

    A method that uses the save can raise SaveError, so a page calls it inside `Attempts.run`.
    """

    def __init__(self, history: History, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._history = history
        self._jobs = jobs
        self._wanted: Job | None = None  # This is the one job whose result a page still waits for.

    def career(self, player: Player) -> Career:
        return self._history.career(player)

    def ladder_progress(self, player: Player) -> LadderProgress:
        return self._history.ladder_progress(player)

    def rivals(self, player: Player) -> list[Rivalry]:
        return self._history.rivals(player)

    def stored_match(self, match_id: int) -> StoredMatch:
        return self._history.stored_match(match_id)

    def review(self, match: StoredMatch, then: Callable[[Review], object]) -> None:
        """`then` gets the result a little later, unless `cancel` is called first."""
        self._start(lambda: review.review(match, self._history.catalogue), then)

    def read(self, rounds: Sequence[Round], then: Callable[[Reading], object]) -> None:
        """Like `review`, for one player's rounds from any number of matches."""
        self._start(lambda: review.read(rounds, self._history.catalogue), then)

    def cancel(self) -> None:
        self._wanted = None

    def _start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        def deliver(result: Result) -> None:
            if self._wanted is job:
                then(result)

        job = Job(None, lambda _progress: work(), deliver, exclusive=False)
        self._wanted = job
        self._jobs.start(job)
