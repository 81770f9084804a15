"""Measure the ladder with simulated players, and print the tables of docs/opponents.md.

python -m tools.benchmarks.ladder [--people CSV] [--attempts N]
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.matches.match import SEEDS
from rps_gui.game.moves import Move
from rps_gui.opponents import create
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.dealing import deal
from rps_gui.opponents.open_book import OpenBook
from tools.benchmarks.ladder_players import attempt, dice, looping, loops, notebook_reader, reader
from tools.prior.recorded_games import Game, GamesError, games_for_measuring


def share(stars: Iterable[int], at_least: int = 1) -> float:
    return statistics.fmean(earned >= at_least for earned in stars)


def character_row(character: type[Character], first_seeds: Sequence[int]) -> str:
    seeds = []
    times = []
    for first_seed in first_seeds:
        start = time.process_time()
        seeds.append(deal(character.profile(), first_seed))
        times.append(1000 * (time.process_time() - start))

    def loop_rate(loop: Sequence[Move]) -> float:
        return share(attempt(character(seed), looping(loop)) for seed in seeds)

    read = [attempt(character(seed), reader(character, seed)) for seed in seeds]
    watched = [attempt(character(seed), reader(character, seed, watches=15)) for seed in seeds]
    rates = share(read, 3), share(watched), loop_rate([Move.ROCK]), max(map(loop_rate, loops(3)))
    cells = [f"{rate:.0%}" for rate in rates]
    cells.append(f"{statistics.fmean(times):.1f} / {max(times):.0f}")
    return f"| {character.name} | {' | '.join(cells)} |"


def open_book_rates(seeds: Sequence[int], games: Sequence[Game]) -> dict[str, float]:
    def read(seed: int, remembers: bool) -> int:
        opponent = OpenBook(seed)
        return attempt(opponent, notebook_reader(opponent, seed, remembers=remembers))

    def loop_rate(loop: Sequence[Move]) -> float:
        return share(attempt(OpenBook(seed), looping(loop)) for seed in seeds)

    rates = {
        "reads the notebook": share(read(seed, True) for seed in seeds),
        "reads it, but guesses in the mist": share(read(seed, False) for seed in seeds),
        "the best loop of up to five moves": max(map(loop_rate, loops(5))),
        "dice": share(attempt(OpenBook(seed), dice(seed)) for seed in seeds),
    }
    if games:
        openings = [[played.player for played in game[:40]] for game in games]
        rates["recorded people, who could not see it"] = share(
            attempt(OpenBook(seed), looping(moves)) for moves in openings for seed in seeds[:20]
        )
    return rates


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure the ladder with simulated players.")
    parser.add_argument("--people", type=Path, metavar="CSV", help="games of people to replay")
    parser.add_argument("--attempts", type=int, default=1000, metavar="N")
    options = parser.parse_args(arguments)
    try:
        games = games_for_measuring(options.people) if options.people else []
    except GamesError as error:
        sys.exit(str(error))
    seeds = random.Random(1).sample(SEEDS, options.attempts)

    print("| Character | Reader: three stars | Watcher | One key | Best loop | Dealing, ms |")
    print("| --- | --- | --- | --- | --- | --- |")
    for rung in RUNGS:
        opponent = create(rung.opponent)
        if isinstance(opponent, Character):
            print(character_row(type(opponent), seeds))
    print("\n| Against Open Book | Passes |\n| --- | --- |")
    for player, rate in open_book_rates(seeds, games).items():
        print(f"| {player} | {rate:.0%} |")


if __name__ == "__main__":
    main()
