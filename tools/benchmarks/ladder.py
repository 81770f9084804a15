"""Measure the ladder with simulated players, and print the table of docs/opponents.md.

python -m tools.benchmarks.ladder [--attempts N]
"""

import argparse
import random
from collections.abc import Callable, Sequence
from statistics import fmean

from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.match import SEEDS
from rps_gui.game.moves import Move, Outcome
from rps_gui.game.rules.knockdown import ALL_STARS
from rps_gui.opponents import CATALOGUE
from tools.benchmarks.ladder_players import (
    Strategy,
    attempt,
    dice,
    looping,
    loops,
    opponent_on,
    reader,
)


def share_won(rung: str, seeds: Sequence[int], player: Callable[[int], Strategy]) -> float:
    matches = (attempt(opponent_on(rung, seed), player(seed)) for seed in seeds)
    return fmean(match.outcome is Outcome.WIN for match in matches)


def loop_share(rung: str, seeds: Sequence[int], loop: Sequence[Move]) -> float:
    return share_won(rung, seeds, lambda _seed: looping(loop))


def row(rung: str, seeds: Sequence[int]) -> str:
    opponents = {seed: opponent_on(rung, seed) for seed in seeds}
    read = [attempt(it, reader(rung, it, seed)) for seed, it in opponents.items()]
    rounds = [match.score.rounds for match in read]
    shares = (
        share_won(rung, seeds, dice),
        max(loop_share(rung, seeds, loop) for loop in loops(3)),
        fmean(match.tally.stars == ALL_STARS for match in read),
    )
    cells = " | ".join(f"{share:.1%}" for share in shares)
    return f"| {CATALOGUE[rung].name} | {cells} | {fmean(rounds):.1f} | {max(rounds)} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure the ladder with simulated players.")
    parser.add_argument("--attempts", type=int, default=1000, metavar="N")
    seeds = random.Random(1).sample(SEEDS, parser.parse_args(arguments).attempts)
    print("| Rung | Dice win | Best loop wins | Reader: three stars | Mean rounds | Most |")
    print("| --- | --- | --- | --- | --- | --- |")
    for rung in RUNGS:
        print(row(rung, seeds))


if __name__ == "__main__":
    main()
