"""A solver that sees what the player sees, and plays until only one habit is left.

A test shows that it names every habit that can be dealt, with half its hearts or more.
"""

from collections.abc import Sequence
from functools import cache

from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.strangers.habits import (
    REPLIES,
    Clue,
    Habit,
    Trigger,
    clues_in,
    situations_in_reach,
)
from rps_gui.game.strangers.puzzle import Puzzle

# A Table has a habit's move in each of the nine situations. Tables are quick to compare.
Table = dict[Round, Move]

_COST_OF_A_ROUND = 1
_COST_OF_A_LOST_ROUND = 6
_LOOK_AHEAD = 3  # Every situation that is in reach at all can be reached in this many rounds.


def solve(habit: Habit, opening: Move, triggers: tuple[Trigger, ...]) -> list[Round]:
    """The rounds that the solver plays until it is certain. It knows the opening move too."""
    suspects = list(different_habits(triggers).values())
    rounds = [Round(opening.shifted(1), opening)]
    while _cost_of_news(suspects, rounds[-1], _LOOK_AHEAD) is not None:
        last = rounds[-1]
        played = Round(_best_move(suspects, last), habit.move_after(last))
        suspects = [table for table in suspects if table[last] is played.opponent]
        rounds.append(played)
    return rounds


def count_suspects(puzzle: Puzzle, rounds: Sequence[Round], clues: Sequence[Clue]) -> int:
    """How many habits fit all that the player has seen. Those that play alike count as one."""
    seen = [*clues_in(rounds), *clues]
    ways_to_play = set()
    for habit in different_habits(puzzle.triggers):
        has_as_many_parts = len(habit.parts) == len(puzzle.habit.parts)
        if has_as_many_parts and all(habit.fits(clue) for clue in seen):
            situations = situations_in_reach(habit, puzzle.start_after(rounds))
            ways_to_play.add(tuple(habit.move_after(last) for last in situations))
    return len(ways_to_play)


@cache
def different_habits(triggers: tuple[Trigger, ...]) -> dict[Habit, Table]:
    """All that these triggers allow. Of habits that play alike, only the simplest is kept."""
    habits = [Habit(usual) for usual in REPLIES]
    for trigger in triggers:
        habits += [Habit(usual, trigger, other) for other in REPLIES for usual in REPLIES]
    simplest: dict[tuple[Move, ...], Habit] = {}
    for habit in habits:
        simplest.setdefault(tuple(habit.move_after(last) for last in ROUNDS), habit)
    return {habit: dict(zip(ROUNDS, moves, strict=True)) for moves, habit in simplest.items()}


def _best_move(suspects: list[Table], last: Round) -> Move:
    """The move that risks least, and leads soonest to a round that shows something new."""
    costs = dict.fromkeys(Move, 0)
    for its_move in Move:
        remaining = [table for table in suspects if table[last] is its_move]
        if not remaining:
            continue
        for move in Move:
            played = Round(move, its_move)
            later = _cost_of_news(remaining, played, _LOOK_AHEAD) or 0
            costs[move] += len(remaining) * (_cost(played) + later)
    return min(Move, key=lambda move: costs[move])


def _cost_of_news(suspects: list[Table], last: Round, rounds_left: int) -> int | None:
    """The cheapest way to a situation on which the suspects disagree; None if there is no way."""
    its_move = suspects[0][last]
    if any(table[last] is not its_move for table in suspects):
        return 0
    if rounds_left == 0:
        return None
    costs = []
    for move in Move:
        played = Round(move, its_move)
        later = _cost_of_news(suspects, played, rounds_left - 1)
        if later is not None:
            costs.append(_cost(played) + later)
    return min(costs, default=None)


def _cost(played: Round) -> int:
    return _COST_OF_A_LOST_ROUND if played.outcome is Outcome.LOSS else _COST_OF_A_ROUND
