"""The two sides of a match, and who they are."""

from typing import NamedTuple

from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import Message, message


class Side(NamedTuple):
    """One of the two in a match: a person, or the computer."""

    name: str | Message  # A person's name is text. The computer's is translated.
    face: str | Face  # This is the name of a picture, or the parts of a face.
    is_person: bool = False
    player: Player | None = None  # This is the person, as long as they are in the save.

    @classmethod
    def of(cls, player: Player) -> "Side":
        return cls(player.name, player.face, is_person=True, player=player)

    @property
    def is_deleted(self) -> bool:
        return self.is_person and self.player is None


DELETED_PLAYER = Side(message("a deleted player"), "deleted", is_person=True)
