"""The face of a player or a stranger, which is put together from features."""

from typing import NamedTuple

# There are this many of each feature. No two of these numbers share a factor, so `Face.numbered`
# goes through all 2,520 faces before it repeats one.
COLOURS = 8
HEADS = 5
EYES = 7
HATS = 9


class Face(NamedTuple):
    """Each feature is a number from 0. Hat 0 is no hat."""

    colour: int = 0
    head: int = 0
    eyes: int = 0
    hat: int = 0
    crowned: bool = False  # The crown is earned on the ladder, and cannot be chosen.

    @classmethod
    def numbered(cls, number: int) -> "Face":
        """Faces whose numbers are close together differ in every feature."""
        return cls(number % COLOURS, number % HEADS, number % EYES, number % HATS)

    @classmethod
    def from_code(cls, code: int) -> "Face":
        colour, head, eyes, hat = (int(digit) for digit in f"{code:04}")
        return cls(colour % COLOURS, head % HEADS, eyes % EYES, hat % HATS)

    @property
    def code(self) -> int:
        """The face as the save keeps it, with one digit for each feature."""
        return 1000 * self.colour + 100 * self.head + 10 * self.eyes + self.hat
