"""A player as the save had them at one moment. Unlike a `User`, this never changes."""

from typing import NamedTuple

from rps_gui.game.score import Score

# A player for good: names change, and after a restore an id can belong to somebody else.
Identity = tuple[int, float]


class Player(NamedTuple):
    id: int
    created: float
    name: str
    score: Score

    @property
    def identity(self) -> Identity:
        return self.id, self.created
