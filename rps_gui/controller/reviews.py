"""Looking back: a player's record, the review of a match, and the one offer of Mind Reader."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QObject

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.game.career import Career, Rivalry, StoredMatch
from rps_gui.game.moves import Round
from rps_gui.game.player import Player
from rps_gui.insight import nudging, review
from rps_gui.insight.review import Reading, Review
from rps_gui.storage.save.history import History
from rps_gui.system.errors import SaveError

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

    def should_nudge_once(self, player: Player, match_id: int) -> bool:
        """Whether to offer Mind Reader in this sitting. For each player it is True only once."""
        with suppress(SaveError):  # A hint is not worth an error, and the next look tries again.
            if self._history.was_nudged(player):
                return False
            if nudging.is_plain_to_see(self.stored_match(match_id).rounds):
                self._history.note_nudge(player)
                return True
        return False

    def _start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        def deliver(result: Result) -> None:
            if self._wanted is job:
                then(result)

        job = Job(None, lambda _progress: work(), deliver, exclusive=False)
        self._wanted = job
        self._jobs.start(job)
