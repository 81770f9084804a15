"""The arena: each pair of entrants plays one match, and nothing is saved."""

import itertools
import os
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from typing import NamedTuple

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.matches.match import Match, Setup
from rps_gui.game.moves import Round
from rps_gui.game.rules.classic import Series
from rps_gui.game.score import Score
from rps_gui.opponents.bots.launcher import Launcher
from rps_gui.opponents.bots.process import Bot, BotError
from rps_gui.play.entrants import Entrant
from rps_gui.play.seats import ComputerSeat
from rps_gui.play.table import Table
from rps_gui.system.progress import Progress

_MATCHES_AT_ONCE = min(os.cpu_count() or 1, 4)
_SECONDS_BETWEEN_REPORTS = 0.2


class ArenaRow(NamedTuple):
    """A row of the standings. `net` is wins less losses."""

    rank: int  # Equals share one.
    name: str
    net: int
    score: Score


class Fault(NamedTuple):
    """Why a bot was left out."""

    rival: str  # It happened against this entrant.
    reason: str


class ShownRound(NamedTuple):
    """A round with both its moves, as the left side sees it."""

    left: str
    right: str
    played: Round
    score: Score
    printed: list[tuple[str, str]]  # Each line comes with the name of the bot that printed it.


class _ArenaSeat(ComputerSeat):
    """No person is waiting for a seal or a forecast here, so it saves the time for them."""

    def begin_round(self) -> None:
        self.move = self._opponent.choose()


class Arena:
    """Plays each pair of entrants, or with `against` each entrant against each of those.

    arena = Arena(name_entrants(["boulder", "parrot"]), rounds=1000, seed=1)
    arena.play()
    print(arena.standings())
    """

    def __init__(
        self, entrants: Sequence[Entrant], rounds: int, seed: int, against: Sequence[Entrant] = ()
    ) -> None:
        self.left_out: dict[str, Fault] = {}  # The key is the bot's name.
        self._entrants = entrants
        self._against = against
        self._rounds = rounds
        self._seed = seed
        self._scores: dict[tuple[str, str], Score] = {}  # The key is a name and the rival's.
        self._rounds_played = 0
        self._running: set[Bot] = set()
        self._stopped = False

    def play(
        self,
        progress: Progress = lambda _share: None,
        show: Callable[[ShownRound], None] | None = None,
    ) -> None:
        """With `show`, the matches are played one after another, and it is given each round."""
        self._launcher = Launcher()
        self._show = show
        with closing(self._launcher):
            if self._against:
                self._play_all(list(itertools.product(self._entrants, self._against)), progress)
                return
            self._play_all(list(itertools.combinations(self._entrants, 2)), progress)
            remaining = [each for each in self._entrants if each.name not in self.left_out]
            if len(remaining) == 1:  # Its rivals may all have failed before it could show a fault.
                self._show = None
                self._play_all([(remaining[0], Entrant("a random player", "random"))], progress)

    def results(self) -> dict[tuple[str, str], Score]:
        """Both sides of each match, by name and rival's name.

        The matches of a bot that is left out count for nobody.
        """
        everyone = [*self._entrants, *self._against]
        names = [entrant.name for entrant in everyone if entrant.name not in self.left_out]
        pairs = itertools.permutations(names, 2)
        return {pair: self._scores[pair] for pair in pairs if pair in self._scores}

    def standings(self) -> list[ArenaRow]:
        """Best first. Those in `against` have had other rivals, and so get no rank."""
        results = self.results()
        totals = {}
        for entrant in self._entrants:
            scores = [score for (name, _rival), score in results.items() if name == entrant.name]
            if scores:
                totals[entrant.name] = Score(
                    wins=sum(score.wins for score in scores),
                    ties=sum(score.ties for score in scores),
                    losses=sum(score.losses for score in scores),
                )
        best_first = sorted((score.lead for score in totals.values()), reverse=True)
        return sorted(
            ArenaRow(best_first.index(score.lead) + 1, name, score.lead, score)
            for name, score in totals.items()
        )

    def _play_all(self, pairs: list[tuple[Entrant, Entrant]], progress: Progress) -> None:
        if self._show:
            for left, right in pairs:
                self._record(left, right, self._play_match(left, right))
            return
        with ThreadPoolExecutor(_MATCHES_AT_ONCE) as pool:
            try:
                matches = [pool.submit(self._play_match, *pair) for pair in pairs]
                # Results are taken in order, so that it does not matter which match ends first.
                for done, match in enumerate(matches):
                    while True:
                        share = max(done, self._rounds_played / self._rounds) / len(pairs)
                        progress(min(share, 1))
                        if wait([match], _SECONDS_BETWEEN_REPORTS).done:
                            break
                    self._record(*pairs[done], match.result())
            except BaseException:  # This is usually Ctrl+C.
                self._stopped = True
                for bot in self._running.copy():
                    bot.kill()
                raise

    def _record(self, left: Entrant, right: Entrant, result: Score | BotError) -> None:
        if self._is_called_off(left, right):
            return
        if isinstance(result, BotError):
            rival = right if result.name == left.name else left
            self.left_out[result.name] = Fault(rival.name, str(result))
        else:
            self._scores[left.name, right.name] = result
            self._scores[right.name, left.name] = result.mirrored

    def _is_called_off(self, left: Entrant, right: Entrant) -> bool:
        return self._stopped or left.name in self.left_out or right.name in self.left_out

    def _play_match(self, left: Entrant, right: Entrant) -> Score | BotError:
        match = Match(Setup(rule=Series(self._rounds)))
        if self._is_called_off(left, right):
            return match.score
        try:
            with ExitStack() as cleanup:
                left_side = self._start(left, right, cleanup)
                right_side = self._start(right, left, cleanup)
                table = Table(match, _ArenaSeat(left_side), _ArenaSeat(right_side))
                while not match.is_over and not self._is_called_off(left, right):
                    if self._show:
                        printed = _printed(left.name, left_side) + _printed(right.name, right_side)
                        self._show(_coming_round(table, left.name, right.name, printed))
                    table.play_round()
                    self._rounds_played += 1
        except BotError as error:
            return error
        return match.score

    def _start(self, entrant: Entrant, rival: Entrant, cleanup: ExitStack) -> Opponent:
        # Made from the two names, a match's seeds do not depend on who else has entered.
        seed = random.Random(ascii((self._seed, entrant.name, rival.name))).getrandbits(31)
        plays_its_pattern = entrant.source == "predictable"  # A seed would make it a second Random.
        opponent = cleanup.enter_context(
            entrant.start(None if plays_its_pattern else seed, self._rounds, self._launcher)
        )
        if isinstance(opponent, Bot):
            self._running.add(opponent)
            cleanup.callback(self._running.remove, opponent)
            if self._stopped:  # Ctrl+C came while it was being started.
                opponent.kill()
        return opponent


def _printed(name: str, opponent: Opponent) -> list[tuple[str, str]]:
    return [(name, line) for line in opponent.printed] if isinstance(opponent, Bot) else []


def _coming_round(
    table: Table, left: str, right: str, printed: list[tuple[str, str]]
) -> ShownRound:
    """It is shown before `play_round`, which also asks for the next moves, where a bot may fail."""
    assert table.left.move is not None and table.right.move is not None
    played = Round(table.left.move, table.right.move)
    return ShownRound(left, right, played, table.match.score.after(played.outcome), printed)
