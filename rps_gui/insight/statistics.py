"""A player's recent rounds, counted in the ways that the stats page draws."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from rps_gui.game.moves import Move, Outcome, Round

_LEAST_WINDOW = 10  # A rate covers at least this many rounds.
_MOST_POINTS = 100  # A trend has this many rates at most.


class Streaks(NamedTuple):
    """The wins in a row up to now, and the longest runs of wins and of losses."""

    current: int
    most_wins: int
    most_losses: int


class Trend(NamedTuple):
    """A moving average. Each of its rates covers `window` rounds."""

    window: int
    rates: list[float]


def move_mix(rounds: Sequence[Round]) -> list[int]:
    """How often each Move was played."""
    counts = Counter(played.player for played in rounds)
    return [counts[move] for move in Move]


def streaks(rounds: Sequence[Round]) -> Streaks:
    longest = dict.fromkeys(Outcome, 0)
    current = 0
    for outcome, run in groupby(played.outcome for played in rounds):
        length = len(list(run))
        longest[outcome] = max(longest[outcome], length)
        current = length if outcome is Outcome.WIN else 0
    return Streaks(current, longest[Outcome.WIN], longest[Outcome.LOSS])


def has_trend(rounds: int) -> bool:
    """Whether `trend` gives two rates or more, and so a line to draw."""
    return rounds > _LEAST_WINDOW


def trend(hits: Sequence[bool]) -> Trend:
    """The share of hits in a window that slides along the rounds, and ends at the last."""
    window = min(100, max(_LEAST_WINDOW, len(hits) // 5))
    so_far = [0, *accumulate(hits)]
    ends = range(len(hits), window - 1, -(len(hits) // _MOST_POINTS + 1))
    return Trend(window, [(so_far[end] - so_far[end - window]) / window for end in reversed(ends)])
