"""`rps arena`: its progress, its rounds, its tables and its example."""

import secrets
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path

from rps_gui.game.moves import Outcome
from rps_gui.game.score import Score
from rps_gui.game.words.columns import format_table, printable
from rps_gui.insight.habit_counts import chance_of_at_least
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
    # Compare a move as in `theirs[-1] == Move.ROCK`. It never equals a text such as "rock".
    if not theirs:  # the first round
        return random.choice([Move.ROCK, Move.PAPER, Move.SCISSORS])

    guess = theirs[-1]  # perhaps they will play their last move again
    return guess.counter  # the move that beats it
'''

_COLUMNS = ("Rank", "Name", "Net", "Wins", "Ties", "Losses")
_CSV_COLUMNS = ("Name", "Opponent", "Wins", "Ties", "Losses", "Win rate", "Problem")
_PROGRESS = "Playing: {:4.0%}"
_ENOUGH_FOR_LUCK = 30  # With fewer rounds than this, nothing is said about luck.
_FALSE_LUCK = 0.05  # A match between two random players is called more than luck this often.


class TooFewLeft(Exception):
    """So many bots have failed that no match counts."""


def run(arguments: Namespace, csv_target: Path | int | None, save: Path) -> None:
    """A `csv_target` that is a number is the descriptor of an open file, as in an export."""
    csv_is_on_stdout = isinstance(csv_target, int) and csv_target == sys.stdout.fileno()
    with redirect_stdout(sys.stderr if csv_is_on_stdout else sys.stdout):
        arena = _play(arguments)
        _print_results(arena, is_grading=bool(arguments.against))
        sys.stdout.flush()  # This puts the reasons before any line on standard error.
    if csv_target is not None:
        rows: list[tuple[object, ...]] = [
            (name, rival, *score, round(_win_rate(score), 4), "")
            for (name, rival), score in arena.results().items()
        ]
        rows += [(name, "", "", "", "", "", problem) for name, problem in arena.problems().items()]
        exporting.export_rows(_CSV_COLUMNS, rows, csv_target, save)
    if not arena.results():
        raise TooFewLeft("No match counts, because too few entrants could play.")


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
        print(printable(f"Passed over: {', '.join(sorted(arguments.passed_over))}."), flush=True)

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
    for name, fault in sorted(arena.left_out.items()):
        print(f"\n{name} failed against {fault.rival}, and is left out.\n{fault.reason}")
    standings = arena.standings()
    results = arena.results()
    problems = arena.problems()

    if standings:
        best = standings[0]
        rivals = [rival for name, rival in results if name == best.name]
        if is_grading:
            grades = [["Name", *rivals]]
            for row in standings:
                rates = [_win_rate(results[row.name, rival]) for rival in rivals]
                grades.append([row.name, *(f"{rate:.1%}" for rate in rates)])
            grades += [[name, *("-" for _rival in rivals)] for name in problems]
            print(f"\nWins, of the rounds that were not ties:\n{format_table(grades)}")
        if len(results) == 2:  # These are the two sides of one match.
            print(f"\n{best.name} against {rivals[0]}: {_luck_or_skill(best.score)}")

    rows: list[tuple[object, ...]] = [(*_COLUMNS, "Problem" if problems else "")]
    rows += [(rank, name, net, *score, "") for rank, name, net, score in standings]
    rows += [("-", name, "-", "-", "-", "-", problem) for name, problem in problems.items()]
    print(f"\n{format_table(rows)}")


def _luck_or_skill(score: Score) -> str:
    if score.rounds < _ENOUGH_FOR_LUCK:
        return f"It takes {_ENOUGH_FOR_LUCK} rounds or more to tell skill from luck."
    # Ties favour nobody. By luck alone, each of the other rounds is the toss of a coin.
    larger = max(score.wins, score.losses)
    if 2 * chance_of_at_least(larger, score.wins + score.losses, 1 / 2) > _FALSE_LUCK:
        return "This could just be luck."
    return f"This {'win' if score.lead > 0 else 'loss'} is very likely more than luck."


def _win_rate(score: Score) -> float:
    """The share of wins among the decided rounds, as freeCodeCamp's exercise counts it."""
    decided = score.wins + score.losses
    return score.wins / decided if decided else 0.0


def _overwrite_line(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)
