"""Clockwork steps on from its own last move."""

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
    tells = (STEPS_FORWARD, STEPS_BACK)
