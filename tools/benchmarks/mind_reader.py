"""Measure Mind Reader, with Greenberg beside it, and print a Markdown table.

    pip install -e ".[benchmark]"
    python -m tools.benchmarks.mind_reader [--people CSV] [--seed N] [--quick]

The figures in docs/mind-reader.md are from one run, with Python 3.11.7 and open-spiel 2.0.2. It
takes about 12 minutes. Without --people, the rows that need recorded games are left out. Those use
the even-numbered games only, as the odd-numbered ones served for tuning.

Population return: the mean over open-spiel's 43 RoShamBo bots, with 20 matches against each.
Greenberg: 80 matches against that bot.
Worst opponent: the lowest mean of the six hardest bots, which play 100 fresh matches each.
    randbot plays at random, so the true figure against it is 0.
Replay: 96 recorded games against adaptive bots. Each choice, random ones too, is scored against
    the person's move, and then the recorded round is observed.
Fixed line: for each first move, each further move is the one that does best against 200 seeds.
    The best of the three lines against 1,000 other seeds is given. The search looks one round
    ahead, so a line that plans its baits can win somewhat more.
Returning player: the same, after the first 100 rounds of a recorded game. Half of the games serve
    the search, and the other half the trials.
Copycat: 100 matches against a player who runs a second Mind Reader and counters its move.
Time: the processor time of `choose` and `observe` against random moves.
"""

import argparse
import math
import random
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.moves import Move, net_win
from rps_gui.opponents.mind_reader.reader import MindReader
from tools.benchmarks.fixed_line import LINE_LENGTH, find_line, is_first_to_five, play_line
from tools.benchmarks.roshambo import ROUNDS, Bot, bot_names
from tools.prior.recorded_games import Game, GamesError, games_for_measuring

Maker = Callable[[int], Opponent]  # from a seed

SUSPECTS = 6  # how many of the hardest bots get a longer trial
LONG_GAME = 20_000
PAST_ROUNDS = 100  # of a recorded game, to stand for a returning player's earlier matches


class Estimate(NamedTuple):
    mean: float
    error: float  # the standard error

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        spread = statistics.stdev(samples) if len(samples) > 1 else math.nan
        return cls(statistics.fmean(samples), spread / math.sqrt(len(samples)))

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.error:.1f}"


def play(contender: Opponent, rival: Opponent) -> int:
    """The contender's wins less its losses in one match."""
    lead = 0
    for _round in range(ROUNDS):
        own = contender.choose()
        other = rival.choose()
        contender.observe(own, other)
        rival.observe(other, own)
        lead += net_win(own, other)
    return lead


def replay(contender: Opponent, game: Game) -> list[int]:
    """Its result in each round of a recorded game, in which the person could not react to it."""
    results = []
    for player, computer in game:
        results.append(net_win(contender.choose(), player))
        contender.observe(computer, player)
    return results


class Copycat:
    """A cheat who runs a second Mind Reader on the same rounds, and counters its move."""

    def __init__(self, seed: int) -> None:
        self._copy = MindReader(seed)

    def choose(self) -> Move:
        return self._copy.choose().counter

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._copy.observe(player_move, own_move)


class Benchmark:
    """Each measure yields rows of the table: a label and a figure."""

    def __init__(self, make: Maker, seed: int, quick: bool) -> None:
        self._make = make
        self._seeds = random.Random(seed)
        self._quick = quick

    def _seed(self) -> int:
        return self._seeds.randrange(2**31)

    def _matches(self, make_rival: Maker, count: int) -> Estimate:
        count = 2 if self._quick else count
        return Estimate.of(
            [play(self._make(self._seed()), make_rival(self._seed())) for _ in range(count)]
        )

    def _against(self, bot: str, count: int) -> Estimate:
        return self._matches(lambda seed: Bot(bot, seed), count)

    def bots(self) -> Iterator[tuple[str, str]]:
        results = {bot: self._against(bot, 20) for bot in bot_names()}
        mean = statistics.fmean(result.mean for result in results.values())
        error = math.hypot(*(result.error for result in results.values())) / len(results)
        yield f"Population return over {len(results)} bots", str(Estimate(mean, error))
        yield "Net wins a match against Greenberg", str(self._against("greenberg", 80))

        # The lowest of many noisy figures is low partly by luck, so the hardest bots play again.
        suspects = sorted(results, key=lambda bot: results[bot].mean)[:SUSPECTS]
        retrials = {bot: self._against(bot, 100) for bot in suspects}
        worst = min(retrials, key=lambda bot: retrials[bot].mean)
        yield "Net wins a match against its worst opponent", f"{retrials[worst]} ({worst})"
        print(
            *(f"  {bot}: {result}" for bot, result in retrials.items()), sep="\n", file=sys.stderr
        )

    def people(self, games: Sequence[Game]) -> Iterator[tuple[str, str]]:
        replays = [replay(self._make(self._seed()), game) for game in games]
        for label, end in (("first 50 rounds", 50), ("all rounds", None)):
            rates = [100 * statistics.fmean(results[:end]) for results in replays]
            yield f"Replay of people, net wins per 100: {label}", str(Estimate.of(rates))

    def _readers(self, count: int, pasts: Sequence[Game]) -> Iterator[MindReader]:
        """Mind Readers at the start of a match, each with its own seed and one of the pasts."""
        for index in range(2 if self._quick else count):
            reader = MindReader(self._seed())
            for player, computer in pasts[index % len(pasts)][:PAST_ROUNDS]:
                reader.observe(computer, player)
            reader.begin_match()
            yield reader

    def fixed_line(
        self, who: str, search_pasts: Sequence[Game], trial_pasts: Sequence[Game], trials: int
    ) -> Iterator[tuple[str, str]]:
        """Find a line for each first move, judge it on other seeds, and give the best figures."""
        matches_won, net_wins = [], []
        for first_move in Move:
            line = find_line(first_move, list(self._readers(200, search_pasts)))
            results = [play_line(line, reader) for reader in self._readers(trials, trial_pasts)]
            matches_won.append(Estimate.of([100 * is_first_to_five(each) for each in results]))
            net_wins.append(Estimate.of([sum(each) for each in results]))
            letters = "".join(move.name[0] for move in line)
            print(f"  {who}, {letters}: {matches_won[-1]}%, {net_wins[-1]}", file=sys.stderr)
        yield f"Best fixed line, {who}: % of first-to-5 matches won", str(max(matches_won))
        yield f"Best fixed line, {who}: net wins in {LINE_LENGTH} rounds", str(max(net_wins))

    def copycat(self) -> Iterator[tuple[str, str]]:
        net = self._matches(Copycat, 100)
        yield "Net wins a match for a copycat", str(Estimate(-net.mean, net.error))

    def cost(self) -> Iterator[tuple[str, str]]:
        """Random moves fill every table, so they are the worst case for memory."""
        rounds = 2 * ROUNDS if self._quick else LONG_GAME
        moves = self._seeds.choices(list(Move), k=rounds)
        contender = self._make(self._seed())
        times = []
        for move in moves:
            start = time.process_time()
            contender.observe(contender.choose(), move)
            times.append(1000 * (time.process_time() - start))
        for label, part in (("first", times[:ROUNDS]), ("last", times[-ROUNDS:])):
            mean, error = Estimate.of(part)
            yield f"CPU ms a round, {label} {ROUNDS:,} of {rounds:,}", f"{mean:.3f} ± {error:.3f}"

        tracemalloc.start()
        contender = self._make(self._seed())
        for move in moves:
            contender.observe(contender.choose(), move)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        yield f"Peak memory in {rounds:,} rounds, kB", f"{peak / 1000:.0f}"


def calibration(games: Sequence[Game]) -> Iterator[str]:
    """Table rows that compare the percentage in Mind Reader's line with how often it was right."""
    bands: dict[int, list[tuple[int, bool]]] = {}
    for seed, game in enumerate(games):
        reader = MindReader(seed)
        for player, computer in game:
            line = str(reader.forecast().explain(player))
            if "%" in line:
                said = int(line[line.index("(") + 1 : line.index("%")])
                bands.setdefault(said // 10 * 10, []).append((said, line.endswith("right.")))
            reader.observe(computer, player)
    for band, claims in sorted(bands.items()):
        mean_said = statistics.fmean(said for said, _ in claims)
        right = statistics.fmean(right for _, right in claims)
        yield f"| {band}–{band + 9}% | {len(claims):,} | {mean_said:.0f}% | {right:.0%} |"
    at_random = sum(map(len, games)) - sum(map(len, bands.values()))
    yield f"| that it played at random | {at_random:,} | | |"


def report(games: Sequence[Game], seed: int, quick: bool) -> None:
    reader = Benchmark(MindReader, seed, quick)
    greenberg = Benchmark(lambda seed: Bot("greenberg", seed), seed, quick)

    print("Mind Reader's hardest opponents:", file=sys.stderr)
    ours = dict(reader.bots())
    print("Greenberg's hardest opponents:", file=sys.stderr)
    theirs = dict(greenberg.bots())
    if games:
        ours.update(reader.people(games))
        theirs.update(greenberg.people(games))
    print("The fixed lines:", file=sys.stderr)
    ours.update(reader.fixed_line("new player", [[]], [[]], trials=1000))
    if len(games) > 1:
        ours.update(reader.fixed_line("returning player", games[::2], games[1::2], trials=480))
    ours.update(reader.copycat())
    ours.update(reader.cost())

    print("| Measure | Mind Reader | Greenberg |\n| --- | --- | --- |")
    for label, figure in ours.items():
        print(f"| {label} | {figure} | {theirs.get(label, '')} |")
    if games:
        print("\n| It said | Rounds | On average | It was right |\n| --- | --- | --- | --- |")
        print(*calibration(games), sep="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure Mind Reader beside Greenberg.")
    parser.add_argument("--people", type=Path, metavar="CSV", help="games of people to replay")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--quick", action="store_true", help="two matches for each figure")
    options = parser.parse_args(arguments)
    try:
        games = games_for_measuring(options.people) if options.people else []
        report(games, options.seed, options.quick)
    except GamesError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
