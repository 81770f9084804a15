"""Boulder, a character of the ladder."""

from itertools import permutations

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.habit import BoutPlan, Habit, repeating


def _favouring(move: Move) -> Habit:
    return Habit(
        lambda rounds: move,
        says=message("I always play {move}.", move=move.word),
        does=message("Its favourite move is {move}.", move=move.word),
        beat_it=message("Keep playing {move}.", move=move.counter.word),
        looks_back=False,
    )


def _taking_turns(first: Move, second: Move) -> Habit:
    says = message("I play {first} and {second} in turn.", first=first.word, second=second.word)
    return repeating((first, second), says)


class Boulder(Character):
    """Boulder has a favourite move."""

    key = "boulder"
    # Translators: the name of an opponent.
    name = message("Boulder")
    description = message("Has a favourite move")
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
    plans = (
        BoutPlan(
            habits,
            message("It has a favourite move. Play what beats it!"),
            message("Its moves are in the lower row. Which move beats them?"),
        ),
        BoutPlan(
            habits,
            message("Now it has a new favourite."),
            message("Look at its moves since the star. Which move beats them?"),
        ),
        BoutPlan(
            [_taking_turns(*moves) for moves in permutations(Move, 2)],
            message("Now it has two favourites."),
            message("Look at its moves since the star. Which one comes next?"),
        ),
    )
