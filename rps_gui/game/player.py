"""A player as the save had them at one moment."""

from typing import NamedTuple

from rps_gui.game.face import Face
from rps_gui.game.score import Score

# This stands for one player for good. Names change, and a restore can give an id to somebody else.
Identity = tuple[int, float]


class Player(NamedTuple):
    """Unlike a `User`, a Player never changes, so it is safe to hand to a page."""

    id: int
    created: float
    name: str
    score: Score
    face_code: int | None = None  # This is None until the player has chosen a face.

    @property
    def identity(self) -> Identity:
        return self.id, self.created

    @property
    def face(self) -> Face:
        if self.face_code is None:
            return Face.numbered(self.id)
        return Face.from_code(self.face_code)
