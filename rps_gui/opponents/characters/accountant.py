"""Accountant, a character of the ladder."""

from collections.abc import Sequence

from rps_gui.game.message import Message, message
from rps_gui.game.moves import Move, Round
from rps_gui.opponents.characters.character import Character, Tell

# How many steps on from the commonest move it plays, with that in words and the way to beat it.
_ANSWERS = (
    (0, message("It copies that move."), message("Play what beats that move.")),
    (1, message("It plays what beats that move."), message("Play what loses to that move.")),
    (2, message("It plays what loses to that move."), message("Keep playing that move.")),
)


def _commonest(rounds: Sequence[Round]) -> Move:
    newest_first = [played.player for played in reversed(rounds)]
    return max(newest_first, key=newest_first.count)  # of equals, max() takes the first


def _counting(window: int, steps: int, answer: Message, advice: Message) -> Tell:
    return Tell(
        # Translators: {number} is 4 or 5. {answer} is a sentence such as "It copies that move."
        message(
            "It finds the move that you played most in the last {number} rounds "
            "(the newer one, if two are level). {answer}",
            number=window,
            answer=answer,
        ),
        # Translators: {advice} is a sentence such as "Play what beats that move."
        message("Count along, to find the same move. {advice}", advice=advice),
        lambda rounds: _commonest(rounds[-window:]).shifted(steps),
    )


class Accountant(Character):
    """It counts the player's recent moves and answers the commonest, so it can be baited."""

    key = "accountant"
    # Translators: the name of an opponent.
    name = message("Accountant")
    description = message("Counts your moves")
    hint = message(
        "It answers the move that you have played most lately. "
        "Repeat one move as bait, and see what it does."
    )
    tells = tuple(_counting(window, *answer) for window in (4, 5) for answer in _ANSWERS)
