"""Adds clues up into one leaning, and learns how much each is worth."""

from collections.abc import Iterable, Sequence
from operator import mul


class Mixer:
    """A weight is an arrow too, so it can both stretch a clue and turn it.

    Together with `arrows.to_chances`, this is what statisticians call logistic regression.
    """

    def __init__(self, weights: Iterable[complex]) -> None:
        self.weights = list(weights)

    def mix(self, clues: Sequence[complex]) -> complex:
        leaning: complex = sum(map(mul, self.weights, clues))
        return leaning

    def learn(self, clues: Sequence[complex], correction: complex) -> None:
        """Nudge every weight, so that the same clues would lean further towards `correction`."""
        self.weights = [
            weight + correction * clue.conjugate()
            for weight, clue in zip(self.weights, clues, strict=True)
        ]
