"""When a sitting against Random has shown enough to offer the player Mind Reader."""

from collections.abc import Sequence

from rps_gui.game.match import Setup
from rps_gui.game.moves import Round
from rps_gui.game.opponent import DEFAULT_OPPONENT
from rps_gui.insight.habits import strongest_habit
from rps_gui.insight.review import ENOUGH_ROUNDS

LOOK_EVERY = 10  # rounds
FALSE_NUDGES = 0.003  # at one look; every look gives luck another try, so a review asks for less


def is_time_to_look(setup: Setup, rounds: int) -> bool:
    """Only in free play, where taking up the offer abandons no match."""
    is_sitting = setup.opponent == DEFAULT_OPPONENT and setup.rule.is_endless
    return is_sitting and rounds >= ENOUGH_ROUNDS and rounds % LOOK_EVERY == 0


def is_plain_to_see(rounds: Sequence[Round]) -> bool:
    return strongest_habit(rounds, FALSE_NUDGES) is not None
