"""A player's recent rounds, counted in the ways that the stats page draws."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from rps_gui.game.moves import Move, Outcome, Round

# What a player can do next, by how many steps the new move lies ahead of their last.
STEPS = ("Repeat", "Step up", "Step down")


class Streaks(NamedTuple):
    current: int
    most_wins: int
    most_losses: int


class Trend(NamedTuple):
    window: int  # how many rounds each rate covers
    rates: list[float]


def move_mix(rounds: Sequence[Round]) -> list[int]:
    """How often each Move was played."""
    counts = Counter(played.player for played in rounds)
    return [counts[move] for move in Move]


def steps_after(rounds: Sequence[Round]) -> dict[Outcome, list[int]]:
    """How often each of the STEPS followed a win, a tie and a loss."""
    steps = {outcome: [0, 0, 0] for outcome in Outcome}
    for (before, move), count in followers(rounds).items():
        steps[before.outcome][(move - before.player) % 3] += count
    return steps


def followers(rounds: Sequence[Round]) -> Counter[tuple[Round, Move]]:
    """How often each kind of round was followed by each move of the player's."""
    return Counter((before, after.player) for before, after in pairwise(rounds))


def streaks(rounds: Sequence[Round]) -> Streaks:
    longest = dict.fromkeys(Outcome, 0)
    current = 0
    for outcome, run in groupby(played.outcome for played in rounds):
        length = len(list(run))
        longest[outcome] = max(longest[outcome], length)
        current = length if outcome is Outcome.WIN else 0
    return Streaks(current, longest[Outcome.WIN], longest[Outcome.LOSS])


def win_rate_trend(rounds: Sequence[Round], most_points: int = 100) -> Trend:
    """The win rate in a window that slides along the rounds, and ends at the last."""
    window = min(100, max(10, len(rounds) // 5))
    wins_so_far = [0, *accumulate(played.outcome is Outcome.WIN for played in rounds)]
    ends = range(len(rounds), window - 1, -(len(rounds) // most_points + 1))
    rates = [(wins_so_far[end] - wins_so_far[end - window]) / window for end in reversed(ends)]
    return Trend(window, rates)
