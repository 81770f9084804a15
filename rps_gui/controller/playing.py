"""The round on the game page: a move comes in, and its result goes out once it is saved."""

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.attempts import LockTimer
from rps_gui.controller.notices import Notices
from rps_gui.game.matches.match import Match
from rps_gui.game.matches.seal import Seal
from rps_gui.game.matches.snapshot import LATEST_ROUNDS, Phase, Snapshot
from rps_gui.game.moves import Move
from rps_gui.game.words import texts
from rps_gui.game.words.message import reason_of
from rps_gui.play.table import Table
from rps_gui.system.errors import SaveChanged, SaveDamaged, SaveError


class Playing(QObject):
    """Where the round stands is `snapshot.phase`, and is kept nowhere else."""

    started = Signal()
    changed = Signal(Snapshot)

    snapshot: Snapshot
    _table: Table

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices
        self._lock_timer = LockTimer(self, self._try_to_save)

    @property
    def table(self) -> Table:
        return self._table

    def begin(self, table: Table) -> None:
        self._lock_timer.stop()
        self._table = table
        self.snapshot = _snapshot_of(table)
        self.started.emit()

    def pick(self, move: Move, side: int = 0) -> None:
        """`side` is 0 for the left person, and 1 for the right."""
        if self.snapshot.phase is not Phase.CHOOSING:
            return  # A press at any other time is dropped, not queued.
        table = self._table
        table.people[side].move = move
        if table.left.move is None or table.right.move is None:
            self._publish(_snapshot_of(table))  # It says who is ready, and nothing more.
        else:
            self._lock_timer.reset()
            self._try_to_save()

    def retry(self) -> None:
        if self.snapshot.phase is Phase.NOT_SAVED:
            self._lock_timer.reset()
            self._try_to_save()

    def end_reveal(self) -> None:
        """The page has shown the two moves, so the score may follow."""
        if self.snapshot.phase is Phase.REVEALING:
            self.refresh()

    def pause(self) -> None:
        """The page is left. A round that could not be saved is given up: nobody saw its result."""
        self._lock_timer.stop()
        for seat in self._table.people:
            seat.move = None
        self.refresh()

    def finish(self) -> None:
        """End a sitting of free play."""
        self._table.match.is_finished = True
        self.pause()

    def refresh(self) -> None:
        """Publish the table as it is now."""
        old = self.snapshot
        self._publish(
            _snapshot_of(self._table)._replace(
                shown=old.shown, opened_seal=old.opened_seal, forecast=old.forecast
            )
        )

    @property
    def seals(self) -> tuple[str, Seal | None]:
        """The seal of the coming round, and the opened one of the last. Either can be missing."""
        if not hasattr(self, "snapshot"):
            return "", None  # No match has been started yet.
        return self.snapshot.seal, self.snapshot.opened_seal

    def _try_to_save(self) -> None:
        seal = self._table.right.seal
        forecast = self._table.right.forecast
        try:
            played = self._table.play_round()
        except (SaveChanged, SaveDamaged) as error:  # No retry can help.
            self.pause()
            self._notices.report(error, texts.NOT_SAVED)
        except SaveError as error:
            phase = Phase.SAVING if self._lock_timer.waits_out(error) else Phase.NOT_SAVED
            self._publish(self.snapshot._replace(phase=phase, shown=None, problem=reason_of(error)))
        else:
            self._publish(
                self.snapshot._replace(
                    phase=Phase.REVEALING, shown=played, opened_seal=seal, forecast=forecast
                )
            )

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.changed.emit(snapshot)


def _phase_between_rounds(match: Match) -> Phase:
    if match.is_over:
        return Phase.OVER
    return Phase.CHOOSING if match.takes_moves else Phase.OUT_OF_ROUNDS


def _snapshot_of(table: Table) -> Snapshot:
    match = table.match
    user = table.left.user
    seal = table.right.seal
    assert user and match.saved_id, "The window plays saved matches only."
    goes_on = match.scored and match.setup.rule.is_endless
    return Snapshot(
        phase=_phase_between_rounds(match),
        setup=match.setup,
        scored=match.scored,
        match_id=match.saved_id,
        left=table.left.side,
        right=table.right.side,
        ready=(table.left.move is not None, table.right.move is not None),
        score=match.score,
        streak=match.streak,
        rounds_played=user.get_round() if goes_on else match.score.rounds,
        latest=tuple(match.rounds[-LATEST_ROUNDS:]),
        seal=seal.digest if seal and not match.is_over else "",
        line=table.right.line(match),
        notebook=table.right.notebook(),
    )
