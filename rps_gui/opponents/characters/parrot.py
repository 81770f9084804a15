"""Parrot, a character of the ladder."""

from rps_gui.game.message import message
from rps_gui.opponents.characters.character import Character, Tell

COPIES_YOU = Tell(
    message("It copies your last move."),
    message("Play what beats your own last move."),
    lambda rounds: rounds[-1].player,
)
COUNTERS_YOU = Tell(
    message("It plays what beats your last move."),
    message("Play what loses to your own last move."),
    lambda rounds: rounds[-1].player.counter,
)
TRAILS_YOU = Tell(
    message("It plays what loses to your last move."),
    message("Play your own last move again."),
    lambda rounds: rounds[-1].player.shifted(-1),
)


class Parrot(Character):
    """Parrot answers the player's last move."""

    key = "parrot"
    # Translators: the name of an opponent.
    name = message("Parrot")
    description = message("Always answers back")
    hint = message("It answers you. Compare each of its moves with your move of the round before.")
    tells = (COPIES_YOU, COUNTERS_YOU, TRAILS_YOU)
