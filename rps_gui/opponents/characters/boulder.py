"""Boulder has a favourite move."""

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
    tells = tuple(_favouring(move) for move in Move)
    loyalty = 0.8
