"""`rps arena`: its progress, its rounds, its tables and its example."""

import secrets
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path

from rps_gui.game.moves import Outcome
from rps_gui.game.score import Score
from rps_gui.game.words.columns import format_table, printable
from rps_gui.insight.habits import more_than_luck
from rps_gui.play.arena import Arena, ShownRound
from rps_gui.play.entrants import name_entrants
from rps_gui.storage.transfer import exporting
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
_CSV_COLUMNS = ("Name", "Opponent", "Wins", "Ties", "Losses", "Win rate")
_PROGRESS = "Playing: {:4.0%}"


class TooFewLeft(Exception):
    """So many bots have failed that no match counts."""


def run(arguments: Namespace, csv_target: Path | int | None, save: Path) -> None:
    """A `csv_target` that is a number is the descriptor of an open file, as in an export."""
    csv_is_on_stdout = isinstance(csv_target, int) and csv_target == sys.stdout.fileno()
    with redirect_stdout(sys.stderr if csv_is_on_stdout else sys.stdout):
        arena = _play(arguments)
        try:
            _print_results(arena, is_grading=bool(arguments.against))
        finally:
            sys.stdout.flush()  # This puts the reasons before any line on standard error.
    if csv_target is not None:
        rows = [
            (name, rival, *score, round(_win_rate(score), 4))
            for (name, rival), score in arena.results().items()
        ]
        exporting.export_rows(_CSV_COLUMNS, rows, csv_target, save)


def _play(arguments: Namespace) -> Arena:
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    everyone = name_entrants([*arguments.entrants, *arguments.against])
    entrants = everyone[: len(arguments.entrants)]
    against = everyone[len(arguments.entrants) :]
    who = count(len(entrants), "entrant")
    if against:
        who += f" against {count(len(against), 'opponent')}"
    print(f"{who}, {count(arguments.rounds, 'round')} a match, seed {seed}.", flush=True)
    if arguments.passed_over:
        print(printable(f"Passed over: {', '.join(arguments.passed_over)}."), flush=True)

    arena = Arena(entrants, arguments.rounds, seed, against)
    if arguments.show:
        arena.play(show=_print_round)
        return arena
    try:
        arena.play(lambda share: _overwrite_line(_PROGRESS.format(share)))
    finally:
        _overwrite_line(" " * len(_PROGRESS.format(1)))
    return arena


def _print_round(shown: ShownRound) -> None:
    if shown.score.rounds == 1:
        print(f"\n{shown.left} against {shown.right}")
    outcome = shown.played.outcome
    if outcome is Outcome.TIE:
        result = "A tie"
    else:
        result = f"{shown.left if outcome is Outcome.WIN else shown.right} wins"
    print(
        f"Round {shown.score.rounds:,}: {shown.left} {shown.played.player.label}, "
        f"{shown.right} {shown.played.opponent.label}. "
        f"{result}, {shown.score.wins}-{shown.score.losses}."
    )
    for name, line in shown.printed:
        print(f"  {name}: {line}")


def _print_results(arena: Arena, *, is_grading: bool) -> None:
    for name, fault in arena.left_out.items():
        print(f"\n{name} failed against {fault.rival}, and is left out.\n{fault.reason}")
    standings = arena.standings()
    results = arena.results()
    if not standings and is_grading:
        raise TooFewLeft("No entrant is left with an opponent, so there is no table.")
    if not standings:
        raise TooFewLeft("Fewer than two entrants are left, so there is no table.")

    best = standings[0]
    rivals = [rival for name, rival in results if name == best.name]
    if is_grading:
        grades = [["Name", *rivals]]
        for row in standings:
            rates = [_win_rate(results[row.name, rival]) for rival in rivals]
            grades.append([row.name, *(f"{rate:.1%}" for rate in rates)])
        print(f"\nWins, of the rounds that were not ties:\n{format_table(grades)}")
    if len(results) == 2:  # These are the two sides of one match.
        print(f"\n{best.name} against {rivals[0]}: {more_than_luck(best.score)}")
    rows = [(rank, name, net, *score) for rank, name, net, score in standings]
    print(f"\n{format_table([_COLUMNS, *rows])}")


def _win_rate(score: Score) -> float:
    """The share of wins among the decided rounds, as freeCodeCamp's exercise counts it."""
    decided = score.wins + score.losses
    return score.wins / decided if decided else 0.0


def _overwrite_line(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)
