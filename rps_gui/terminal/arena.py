"""`rps arena`: its progress, its table and its example."""

import secrets
import sys
from collections.abc import Sequence

from rps_gui.game.columns import format_table
from rps_gui.insight.habits import more_than_luck
from rps_gui.play.arena import Arena
from rps_gui.play.entrants import Source, name_entrants
from rps_gui.terminal.sentences import count

EXAMPLE = '''\
"""A bot for Rock Paper Scissors. Save it as mybot.py, and try: rps arena mybot.py boulder"""

import random

from rps_gui import Move


def choose(mine, theirs):
    # This is called once a round. `mine` and `theirs` list the earlier moves, oldest first.
    # Return a Move, or "rock", "paper" or "scissors", or "R", "P" or "S", or 0, 1 or 2.
    if not theirs:  # the first round
        return random.choice([Move.ROCK, Move.PAPER, Move.SCISSORS])

    guess = theirs[-1]  # perhaps they will play their last move again
    return guess.counter  # the move that beats it
'''

_COLUMNS = ("Rank", "Name", "Net", "Wins", "Ties", "Losses")
_PROGRESS = "Playing: {:4.0%}"


class TooFewLeft(Exception):
    pass


def run(sources: Sequence[Source], rounds: int, seed: int | None) -> None:
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    print(f"{len(sources)} entrants, {count(rounds, 'round')} a match, seed {seed}.", flush=True)
    arena = Arena(name_entrants(sources), rounds, seed)
    try:
        arena.play(lambda share: _overwrite_line(_PROGRESS.format(share)))
    finally:
        _overwrite_line(" " * len(_PROGRESS.format(1)))
    for name, fault in arena.left_out.items():
        print(f"\n{name} failed against {fault.rival}, and is left out.\n{fault.reason}")
    standings = arena.standings()
    if len(standings) < 2:
        sys.stdout.flush()  # the reasons come first
        raise TooFewLeft("Fewer than two entrants are left, so there is no table.")
    if len(standings) == 2:
        first, second = standings
        print(f"\n{first.name} against {second.name}: {more_than_luck(first.score)}")
    rows = [(rank, name, net, *score) for rank, name, net, score in standings]
    print(f"\n{format_table([_COLUMNS, *rows])}")


def _overwrite_line(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)
