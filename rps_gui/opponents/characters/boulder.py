"""Boulder, a character of the ladder."""

from rps_gui.game.message import message
from rps_gui.game.moves import Move
from rps_gui.opponents.characters.character import Character, Tell


def _favouring(move: Move) -> Tell:
    return Tell(
        message("Its favourite move is {move}.", move=move.word),
        message("Keep playing {move}.", move=move.counter.word),
        lambda rounds: move,
        looks_back=False,
    )


class Boulder(Character):
    """Boulder has a favourite move."""

    key = "boulder"
    # Translators: the name of an opponent.
    name = message("Boulder")
    description = message("Set in its ways")
    hint = message("It has a favourite move. Which one do you see most?")
    tells = tuple(_favouring(move) for move in Move)
    loyalty = 0.8
