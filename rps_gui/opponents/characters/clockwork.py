"""Clockwork, a character of the ladder."""

from rps_gui.game.message import message
from rps_gui.opponents.characters.character import Character, Tell

STEPS_FORWARD = Tell(
    message("It goes from Rock to Paper to Scissors to Rock."),
    message("Play what loses to its last move."),
    lambda rounds: rounds[-1].opponent.shifted(1),
)
STEPS_BACK = Tell(
    message("It goes from Rock to Scissors to Paper to Rock."),
    message("Play the move that it just played."),
    lambda rounds: rounds[-1].opponent.shifted(-1),
)


class Clockwork(Character):
    """Clockwork steps on from its own last move."""

    key = "clockwork"
    # Translators: the name of an opponent.
    name = message("Clockwork")
    description = message("Goes round and round")
    hint = message("Watch only its own moves. Which move follows which?")
    tells = (STEPS_FORWARD, STEPS_BACK)
