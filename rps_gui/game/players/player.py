"""A player as the save had them at one moment, and a side of a match."""

from typing import NamedTuple

from rps_gui.game.players.face import Face
from rps_gui.game.score import Score
from rps_gui.game.words.message import Message, message

# This stands for one player for good. Names change, and a restore can give an id to somebody else.
Identity = tuple[int, float]


class Player(NamedTuple):
    """Unlike a `User`, a Player never changes, so it is safe to hand to a page."""

    id: int
    created: float
    name: str
    score: Score  # This counts the classic rounds, which the high scores go by.
    face_code: int | None = None  # This is None for a player who has never chosen a face.
    has_crown: bool = False  # The crown is for beating the last rung of the ladder.

    @property
    def identity(self) -> Identity:
        return self.id, self.created

    @property
    def face(self) -> Face:
        face = Face.numbered(self.id) if self.face_code is None else Face.from_code(self.face_code)
        return face._replace(crowned=self.has_crown)


class Side(NamedTuple):
    """One of the two in a match: a person, or the computer."""

    name: str | Message  # A person's name is text. The computer's is translated.
    face: str | Face  # This is the name of a picture, or the features of a face.
    is_person: bool = False
    player: Player | None = None  # This is the person, unless they have been deleted.

    @classmethod
    def of(cls, player: Player) -> "Side":
        return cls(player.name, player.face, is_person=True, player=player)


DELETED_PLAYER = Side(message("a deleted player"), "deleted", is_person=True)
NOBODY = Side("", "")  # The terminal shows no sides.
