r"""Moves as arrows, which Python has built in as complex numbers.

    Paper
         \
          o--- Rock
         /
    Scissors

The three arrows point evenly apart, which makes plain arithmetic useful:

- The average of some moves is an arrow that points at the commonest. It is long if they agree,
  and has no length if all three are equally common. `abs(arrow)` is the length.
- Multiplying by an arrow turns by its angle. Paper's arrow is a third of a turn, so multiplying
  by it turns any move into the move that beats it.
- Multiplying by `arrow.conjugate()` turns back by the same angle. So `b * a.conjugate()` is the
  turn that leads from `a` to `b`.
"""

import math
from collections.abc import Sequence

from rps_gui.game.computer.forecast import Chances

# The arrow of a move is ARROWS[move].
ARROWS = (1 + 0j, complex(-0.5, 0.75**0.5), complex(-0.5, -(0.75**0.5)))

_TOO_SHORT = 1e-9  # A shorter arrow is rounding error, and points nowhere.


def directions(arrows: Sequence[complex]) -> list[complex]:
    """The same arrows, each with a length of 1 unless it has none."""
    return [arrow / length if (length := abs(arrow)) > _TOO_SHORT else 0j for arrow in arrows]


def to_chances(leaning: complex) -> Chances:
    """The further the arrow reaches towards a move, the higher its chance. This is "softmax"."""
    rock, paper, scissors = [math.exp((leaning * arrow.conjugate()).real) for arrow in ARROWS]
    total = rock + paper + scissors
    return rock / total, paper / total, scissors / total


def from_chances(chances: Chances) -> complex:
    """The average of many moves that are drawn with these chances."""
    rock, paper, scissors = chances
    return rock * ARROWS[0] + paper * ARROWS[1] + scissors * ARROWS[2]
