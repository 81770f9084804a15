"""A vote among the hints, led by those that have been right lately."""

from collections.abc import Sequence
from operator import mul


class Jury:
    """It keeps a record for every hint: the average turn from the hint to the player's real move.

    A hint that is always right has a long record that points straight ahead. A hint that the
    player always counters has one just as long, turned by a third. Multiplying a hint by its
    record corrects it, so "they counter it" and "they counter the counter" need no code of
    their own. A useless hint has turns that cancel out, and a short record.
    """

    def __init__(self, size: int, memory: int, strictness: int) -> None:
        """Records cover about `memory` rounds. The stricter the jury, the fewer hints count."""
        self.name = f"jury of {memory} rounds"
        self._fade = 1 - 1 / memory
        self._strictness = strictness
        self._totals = [0j] * size
        self._rounds = 0.0  # a record is its total divided by this

    def learn(self, turns: Sequence[complex]) -> None:
        fade = self._fade
        self._totals = [
            total * fade + turn for total, turn in zip(self._totals, turns, strict=True)
        ]
        self._rounds = self._rounds * fade + 1

    def vote(self, hints: Sequence[complex]) -> complex:
        """The average of the corrected hints, in which a longer record has far more say."""
        says = [abs(total) ** self._strictness for total in self._totals]
        if not any(says):
            return 0j
        corrected = map(mul, hints, self._totals)
        average: complex = sum(map(mul, says, corrected)) / sum(says)
        return average / (self._rounds + 3)  # the 3 keeps a few lucky rounds from looking sure
