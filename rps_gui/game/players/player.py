"""A player as the save had them at one moment."""

from typing import NamedTuple

from rps_gui.game.players.face import Face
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
    is_champion: bool = False  # A champion has beaten the last rung of the ladder.

    @property
    def identity(self) -> Identity:
        return self.id, self.created

    @property
    def face(self) -> Face:
        face = Face.numbered(self.id) if self.face_code is None else Face.from_code(self.face_code)
        return face._replace(crowned=self.is_champion)
