"""The arena: each pair of entrants plays one match, and nothing is saved."""

import itertools
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.moves import Round
from rps_gui.game.score import Score
from rps_gui.game.words.columns import printable
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.process import Bot, BotError, IdleProcesses
from rps_gui.play.entrants import Entrant

_MATCHES_AT_ONCE = min(os.cpu_count() or 1, 4)
_SECONDS_BETWEEN_REPORTS = 0.2

Progress = Callable[[float], None]  # It is told now and then what share is done, from 0 to 1.


class ArenaRow(NamedTuple):
    """An entrant's total. `net` is wins less losses."""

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
        self._everyone = [*entrants, *against]
        self._rounds = rounds
        self._seeds = {each.name: each.own_seed(seed) for each in self._everyone}
        self._scores: dict[tuple[str, str], Score] = {}  # The key is a name and the rival's.
        self._idle = IdleProcesses()
        self._rounds_played = 0
        self._stopped = False

    def play(
        self,
        progress: Progress = lambda _done: None,
        show: Callable[[ShownRound], None] | None = None,
    ) -> None:
        """With `show`, the matches are played one after another, and it is given each round."""
        with closing(self._idle):
            if show:
                for left, right in self._pairs():
                    self._play_match(left, right, show)
            else:
                self._play_side_by_side(progress)

    def results(self) -> dict[tuple[str, str], Score]:
        """Both sides of each match, by name and rival's name.

        The matches of a bot that is left out count for nobody.
        """
        names = [each.name for each in self._everyone if each.name not in self.left_out]
        pairs = itertools.permutations(names, 2)
        return {pair: self._scores[pair] for pair in pairs if pair in self._scores}

    def problems(self) -> dict[str, str]:
        """One line for each entrant that has no result, by its name."""
        with_results = {name for name, _rival in self.results()}
        problems = {}
        for entrant in self._everyone:
            if entrant.name in self.left_out:
                problems[entrant.name] = self.left_out[entrant.name].reason.splitlines()[0]
            elif entrant.name not in with_results:
                problems[entrant.name] = _problem(entrant) or "Nobody was left to play against."
        return problems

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

    def _pairs(self) -> list[tuple[Entrant, Entrant]]:
        """All matches, in an order in which one seldom has to wait for the one before."""
        entrants = [each for each in self._entrants if not _problem(each)]
        against = [each for each in self._against if not _problem(each)]
        if self._against:
            pairs = list(itertools.product(entrants, against))
        else:
            pairs = list(itertools.combinations(entrants, 2))
        # Two pairs whose numbers have the same sum have no entrant in common.
        numbers = {each: number for number, each in enumerate(self._everyone)}
        return sorted(pairs, key=lambda pair: numbers[pair[0]] + numbers[pair[1]])

    def _play_side_by_side(self, progress: Progress) -> None:
        """A match waits for the earlier ones of its bots, so a bot never plays two at once."""
        matches = []
        latest_match: dict[Path, Future[None]] = {}  # The key is a bot's file.
        with ThreadPoolExecutor(_MATCHES_AT_ONCE) as threads:
            try:
                for left, right in self._pairs():
                    sources = (left.source, right.source)
                    files = [each.path.resolve() for each in sources if isinstance(each, BotFile)]
                    earlier = [latest_match[file] for file in files if file in latest_match]
                    match = threads.submit(self._play_after, earlier, left, right)
                    latest_match.update(dict.fromkeys(files, match))
                    matches.append(match)
                for done, match in enumerate(matches):
                    while not match.done():
                        progress(max(done, self._rounds_played / self._rounds) / len(matches))
                        wait([match], _SECONDS_BETWEEN_REPORTS)
                    match.result()  # This raises any error that the thread has met.
            finally:
                self._stopped = True  # After Ctrl+C, this ends the matches that are left.

    def _play_after(self, earlier: list[Future[None]], left: Entrant, right: Entrant) -> None:
        wait(earlier)
        self._play_match(left, right)

    def _play_match(
        self, left: Entrant, right: Entrant, show: Callable[[ShownRound], None] | None = None
    ) -> None:
        if self._stopped or left.name in self.left_out or right.name in self.left_out:
            return
        left_seed = self._seeds[left.name]
        right_seed = self._seeds[right.name]
        if left_seed is not None and left_seed == right_seed:
            left_seed += 1  # Twins with the same seed would tie in every round.
        score = Score()
        try:
            with (
                left.start(left_seed, self._rounds, self._idle) as left_side,
                right.start(right_seed, self._rounds, self._idle) as right_side,
            ):
                while score.rounds < self._rounds and not self._stopped:
                    played = Round(left_side.choose(), right_side.choose())
                    score = score.after(played.outcome)
                    if show:
                        printed = _printed(left.name, left_side) + _printed(right.name, right_side)
                        show(ShownRound(left.name, right.name, played, score, printed))
                    left_side.observe(played.player, played.opponent)
                    right_side.observe(played.opponent, played.player)
                    self._rounds_played += 1
        except BotError as error:
            rival = right if error.name == left.name else left
            self.left_out[error.name] = Fault(rival.name, str(error))
        else:
            self._scores[left.name, right.name] = score
            self._scores[right.name, left.name] = score.mirrored


def _problem(entrant: Entrant) -> str:
    """Why it cannot even begin, or an empty text."""
    return printable(entrant.source.problem) if isinstance(entrant.source, BotFile) else ""


def _printed(name: str, opponent: Opponent) -> list[tuple[str, str]]:
    return [(name, line) for line in opponent.printed] if isinstance(opponent, Bot) else []
