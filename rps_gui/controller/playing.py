"""The match on the game page: a move comes in, and its result goes out once it is saved."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.notices import Notices
from rps_gui.controller.roster import Roster
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Move, Round
from rps_gui.game.players.player import NOBODY, Player, Side
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.words import texts
from rps_gui.game.words.message import message
from rps_gui.play.running_match import RunningMatch
from rps_gui.play.starter import MatchStarter
from rps_gui.storage.save.matches import MatchStore

_NOT_STARTED = message("The match could not start.")


class Playing(QObject):
    """Starts a match and takes its turns. Where it stands is in `snapshot`, and nowhere else.

    playing.start(Setup("random"))
    playing.pick(Move.ROCK)  # This emits `changed`.
    """

    started = Signal()
    changed = Signal(Snapshot)

    def __init__(
        self, starter: MatchStarter, matches: MatchStore, roster: Roster, notices: Notices
    ) -> None:
        super().__init__(notices)
        self._starter = starter
        self._matches = matches
        self._roster = roster
        self._notices = notices
        self.forget()

    def forget(self) -> None:
        """Have no match: at the start, and when another save is put in place."""
        self.running: RunningMatch | None = None
        self.snapshot = Snapshot(Phase.OVER, Match(Setup(), is_open=False))

    def start(self, setup: Setup, *people: Player) -> None:
        """Begin a match, by default the current player's. It asks before it abandons another."""
        sides = [Side.of(player) for player in people or [self._roster.player]]
        match = Match(setup, sides[0], sides[1] if len(sides) == 2 else NOBODY)
        self._notices.attempt(partial(self._start_or_ask, match), _NOT_STARTED)

    def resume(self, match: Match) -> None:
        """Go on with an unfinished match. Free play gets a new sitting if its last has ended."""
        self._notices.attempt(partial(self._resume, match), _NOT_STARTED)

    def is_sitting(self, match: Match) -> bool:
        """Whether this is the free play that is on the game page, and has not been finished."""
        mine = self.snapshot.match
        return mine.uid == match.uid and mine.is_open and mine.setup.rule.is_endless

    def pick(self, move: Move, side: int = 0) -> None:
        """`side` is 0 for the left person, and 1 for the right."""
        running = self.running
        if running is None or self.snapshot.phase is not Phase.CHOOSING:
            return
        seat = running.right if side == 1 else running.left
        seat.move = move
        if running.left.move is None or running.right.move is None:
            self._publish(_snapshot_of(running))  # It says who is ready, and nothing more.
        else:
            played = Round(running.left.move, running.right.move)
            self._notices.attempt(partial(self._play_round, running, played), texts.NOT_SAVED)

    def answer(self, answer: Answer) -> None:
        """Answer a stranger. It can raise SaveError, so a page calls it inside `attempt`."""
        if self.running and self.running.match.is_open:
            self.running.play(answer)
            self.refresh()

    def finish(self) -> None:
        """End a sitting of free play."""
        if self.running:
            self.running.match = self.running.match._replace(is_open=False)
            self.pause()

    def pause(self) -> None:
        """The page is left, so the people take back the moves that nobody has seen."""
        if self.running:
            self.running.left.take_back()
            self.running.right.take_back()
            self.refresh()

    def refresh(self) -> None:
        """Publish the match as it is now. After a reveal, this lets the score follow."""
        if self.running:
            old = self.snapshot
            new = _snapshot_of(self.running)
            self._publish(
                new._replace(shown=old.shown, opened_seal=old.opened_seal, forecast=old.forecast)
            )

    def _start_or_ask(self, match: Match) -> None:
        def begin() -> None:
            self._begin(self._starter.start(match))

        in_the_way = self._matches.in_the_way_of(match)
        if not in_the_way:
            begin()
            return
        other = in_the_way[0]
        self._notices.ask(
            # Translators: {match} is like "First to 5 against Bo".
            message(
                "{name} has not finished this match: {match}. A new match ends it.",
                name=other.left.name,
                match=other.setup.rule.title(other.right.name),
            ),
            yes=message("Start a New Match"),
            action=begin,
        )

    def _resume(self, match: Match) -> None:
        running = self.running
        if running and self.is_sitting(match):
            stored = self._matches.read_as_seated(match.uid)  # Somebody may have been renamed.
            running.match = running.match._replace(left=stored.left, right=stored.right)
            self._begin(running)
        elif match.setup.rule.is_endless:
            self._begin(self._starter.start(match))
        else:
            resumed = self._starter.resume(match)
            # If nothing has changed, the computer keeps the move whose seal has been on show.
            self._begin(running if running and running.match == resumed.match else resumed)

    def _begin(self, running: RunningMatch) -> None:
        self.running = running
        self.snapshot = _snapshot_of(running)
        self.started.emit()

    def _play_round(self, running: RunningMatch, played: Round) -> None:
        seal = running.right.seal
        forecast = running.right.forecast
        running.play(played)
        self._publish(
            self.snapshot._replace(
                phase=Phase.REVEALING, shown=played, opened_seal=seal, forecast=forecast
            )
        )

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.changed.emit(snapshot)


def _snapshot_of(running: RunningMatch) -> Snapshot:
    match = running.match
    phase = Phase.CHOOSING if match.takes_moves else Phase.OUT_OF_ROUNDS
    rounds = match.score.rounds
    if running.user and match.scored and match.setup.rule.is_endless:
        rounds = running.user.score.rounds
    seal = running.right.seal
    return Snapshot(
        phase=phase if match.is_open else Phase.OVER,
        match=match,
        round_number=rounds + 1 if match.takes_moves else rounds,
        ready=(running.left.move is not None, running.right.move is not None),
        seal=seal.digest if seal and match.is_open else "",
        line=running.right.line(match),
        notebook=running.right.notebook,
        bouts=running.right.bouts,
    )
