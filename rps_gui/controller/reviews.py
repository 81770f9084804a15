"""Looking back: a player's record, the review of a match, and the one offer of Mind Reader.

A method that uses the save can raise SaveError, so a page calls it inside `Attempts.run`.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, QTimer

from rps_gui.game.career import Career, Rivalry, StoredMatch
from rps_gui.game.moves import Round
from rps_gui.game.opponent import Catalogue
from rps_gui.game.player import Player
from rps_gui.insight import nudging, review
from rps_gui.insight.review import Reading, Review, Steps
from rps_gui.storage.save import careers, reviews
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveError

_SLICE = 0.004  # seconds of analysis, before the window has its turn again


class Reviews(QObject):
    def __init__(self, save: SaveFile, catalogue: Catalogue, parent: QObject) -> None:
        super().__init__(parent)
        self._save, self._catalogue = save, catalogue
        self._analysis: tuple[Steps[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def idle(self) -> bool:
        return self._analysis is None

    def career(self, player: Player) -> Career:
        with self._save.reading() as db:
            return careers.read(db, player, self._save.clock())

    def rivals(self, player: Player) -> list[Rivalry]:
        with self._save.reading() as db:
            return careers.rivals(db, player.id)

    def stored_match(self, match_id: int) -> StoredMatch:
        with self._save.reading() as db:
            return reviews.stored_match(db, match_id)

    def review(self, match: StoredMatch, then: Callable[[Review], object]) -> None:
        """`then` gets the result: at once if the match is short, and otherwise a little later."""
        self._start(review.review(match, self._catalogue), then)

    def read(self, rounds: Sequence[Round], then: Callable[[Reading], object]) -> None:
        """Like `review`, for one player's rounds from any number of matches."""
        self._start(review.read(rounds, self._catalogue), then)

    def cancel(self) -> None:
        self._analysis = None
        self._timer.stop()

    def should_nudge_once(self, player: Player, match_id: int) -> bool:
        """Whether to offer Mind Reader in this sitting. For each player it is True only once."""
        with suppress(SaveError):  # a hint is not worth an error, and the next look tries again
            with self._save.reading() as db:
                if reviews.was_nudged(db, player.id):
                    return False
                rounds = reviews.stored_match(db, match_id).rounds
            if nudging.is_plain_to_see(rounds):
                with self._save.writing() as db:
                    reviews.note_nudge(db, player.id)
                return True
        return False

    def _start(self, steps: Steps[Any], then: Callable[[Any], object]) -> None:
        self.cancel()
        self._analysis = steps, then
        self._work()

    def _work(self) -> None:
        assert self._analysis
        steps, then = self._analysis
        until = time.perf_counter() + _SLICE
        try:
            while time.perf_counter() < until:
                next(steps)
        except StopIteration as end:  # which carries what the generator returned
            self._analysis = None
            then(end.value)
        else:
            self._timer.start()
