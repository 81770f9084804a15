"""Clockwork, a character of the ladder."""

from rps_gui.game.computer.voice import Voice
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character, Habit

STEPS_FORWARD = Habit(
    message("It goes from Rock to Paper to Scissors to Rock."),
    message("Play what loses to its last move."),
    lambda rounds: rounds[-1].opponent.shifted(1),
)
STEPS_BACK = Habit(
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
    hint = message("Watch only its own moves. Most of the time, they come in the same order.")
    voice = Voice(
        # Translators: a fussy alarm clock says this.
        greeting=message("You are four seconds late. Let us begin!"),
        cheers=(
            message("Tick, tock, right on time!"),
            # Translators: an alarm clock rings.
            message("Rrring! Wake up!"),
        ),
        groans=(
            message("Boing! Was that my spring?"),
            message("That was not on my timetable."),
            # Translators: its moustache is the hands of a clock.
            message("My moustache has stopped!"),
        ),
        on_winning=message("Time is up! Same time tomorrow?"),
        on_losing=message("Well played. I need winding up again."),
        clues=(
            message("Round and round I go, like any clock."),
            message("Psst. I play all three moves in turn. But which way round?"),
        ),
    )
    habits = (STEPS_FORWARD, STEPS_BACK)
