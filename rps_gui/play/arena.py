"""The arena: each pair of entrants plays one match, and nothing is saved."""

import itertools
import os
import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from typing import NamedTuple

from rps_gui.game.match import Match, Setup
from rps_gui.game.rules import Series
from rps_gui.game.score import Score
from rps_gui.opponents.bots.process import Bot, BotError
from rps_gui.play.entrants import Entrant
from rps_gui.play.seats import ComputerSeat
from rps_gui.play.table import Table
from rps_gui.system.progress import Progress

_MATCHES_AT_ONCE = min(os.cpu_count() or 1, 4)
_SECONDS_BETWEEN_REPORTS = 0.2


class ArenaRow(NamedTuple):
    rank: int  # equals share one
    name: str
    net: int
    score: Score


class Fault(NamedTuple):
    rival: str  # against whom it happened
    reason: str


class Arena:
    def __init__(self, entrants: Sequence[Entrant], rounds: int, seed: int) -> None:
        self.left_out: dict[str, Fault] = {}  # by name
        self._entrants, self._rounds, self._seed = entrants, rounds, seed
        self._scores: dict[tuple[str, str], Score] = {}  # by name and rival's name
        self._rounds_played = 0
        self._running: set[Bot] = set()
        self._stopped = False

    def play(self, progress: Progress = lambda _share: None) -> None:
        self._play_all(list(itertools.combinations(self._entrants, 2)), progress)
        remaining = self._remaining()
        if len(remaining) == 1:  # its rivals may all have failed before it could show a fault
            self._play_all([(remaining[0], Entrant("a random player", "random"))], progress)

    def standings(self) -> list[ArenaRow]:
        """Best first. The matches of a bot that is left out count for nobody."""
        names = [entrant.name for entrant in self._remaining()]
        totals = {}
        for name in names:
            scores = [self._scores[name, rival] for rival in names if rival != name]
            totals[name] = Score(*map(sum, zip(*scores, strict=True)))
        nets = {name: score.lead for name, score in totals.items()}
        best_first = sorted(nets.values(), reverse=True)
        return sorted(
            ArenaRow(best_first.index(net) + 1, name, net, totals[name])
            for name, net in nets.items()
        )

    def _remaining(self) -> list[Entrant]:
        return [entrant for entrant in self._entrants if entrant.name not in self.left_out]

    def _play_all(self, pairs: list[tuple[Entrant, Entrant]], progress: Progress) -> None:
        with ThreadPoolExecutor(_MATCHES_AT_ONCE) as pool:
            try:
                matches = [pool.submit(self._play_match, *pair) for pair in pairs]
                # Results are taken in order, so that it does not matter which match ends first.
                for done, ((left, right), match) in enumerate(zip(pairs, matches, strict=True)):
                    while True:
                        share = max(done, self._rounds_played / self._rounds) / len(pairs)
                        progress(min(share, 1))
                        if wait([match], _SECONDS_BETWEEN_REPORTS).done:
                            break
                    self._record(left, right, match.result())
            except BaseException:  # such as Ctrl+C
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
                seats = self._seat(left, right, cleanup), self._seat(right, left, cleanup)
                table = Table(match, *seats)
                while not match.is_over and not self._is_called_off(left, right):
                    table.play_round()
                    self._rounds_played += 1
        except BotError as error:
            return error
        return match.score

    def _seat(self, entrant: Entrant, rival: Entrant, cleanup: ExitStack) -> ComputerSeat:
        # Made from the two names, a match's seeds do not depend on who else has entered.
        seed = random.Random(ascii((self._seed, entrant.name, rival.name))).getrandbits(31)
        plays_its_pattern = entrant.source == "predictable"  # a seed would make it a second Random
        opponent = cleanup.enter_context(
            entrant.start(None if plays_its_pattern else seed, self._rounds)
        )
        if isinstance(opponent, Bot):
            self._running.add(opponent)
            cleanup.callback(self._running.remove, opponent)
            if self._stopped:  # while it was being started
                opponent.kill()
        return ComputerSeat(opponent)
