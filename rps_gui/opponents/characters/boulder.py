"""Boulder, a character of the ladder."""

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character, Habit


def _favouring(move: Move) -> Habit:
    return Habit(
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
    description = message("Has a favourite move")
    hint = message("Most of the time, it plays its favourite move. Which one do you see most?")
    voice = Voice(
        greeting=message("Hello. I have sat here for a million years."),
        cheers=(
            message("Ha. And I did not even move."),
            message("Slow and steady."),
        ),
        groans=(
            message("Ouch. There goes a pebble."),
            message("Mind the flower, please."),
            message("I felt that in my moss."),
        ),
        on_winning=message("I win. Time for a hundred-year nap."),
        on_losing=message("You moved me. Nobody ever moves me."),
        clues=(
            message("I know what I like, and I stick to it."),
            message("Psst. Which move do I play most? Beat that one."),
        ),
    )
    habits = tuple(_favouring(move) for move in Move)
    loyalty = 0.8
