"""Clockwork, a character of the ladder."""

from itertools import permutations

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.habit import BoutPlan, Habit, repeating

STEPS_FORWARD = Habit(
    lambda rounds: rounds[-1].opponent.shifted(1),
    says=message("I go from Rock to Paper to Scissors."),
    does=message("It goes from Rock to Paper to Scissors to Rock."),
    beat_it=message("Play what loses to its last move."),
)
STEPS_BACK = Habit(
    lambda rounds: rounds[-1].opponent.shifted(-1),
    says=message("I go from Rock to Scissors to Paper."),
    does=message("It goes from Rock to Scissors to Paper to Rock."),
    beat_it=message("Play the move that it just played."),
)


def _ticking_twice(a: Move, b: Move, c: Move) -> Habit:
    says = message("I play {a}, {b}, {c}, and each one twice.", a=a.word, b=b.word, c=c.word)
    return repeating((a, a, b, b, c, c), says)


class Clockwork(Character):
    """Clockwork steps on from its own last move."""

    key = "clockwork"
    # Translators: the name of an opponent.
    name = message("Clockwork")
    description = message("Goes round and round")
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
    plans = (
        BoutPlan(
            habits,
            message("Its moves go round and round. Which comes next?"),
            message("Its moves are in the lower row. They repeat every three rounds."),
        ),
        BoutPlan(
            habits,
            message("Now its wheels turn the other way."),
            message("Look at its moves since the star. Which one comes next?"),
        ),
        BoutPlan(
            [_ticking_twice(*moves) for moves in permutations(Move)],
            message("Now it is running slow."),
            message("Look at its moves since the star. How often does each one come?"),
        ),
    )
