"""Parrot, a character of the ladder."""

from rps_gui.game.computer.voice import Voice
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.habit import BoutPlan, Habit

COPIES_YOU = Habit(
    lambda rounds: rounds[-1].player,
    says=message("I copy your last move."),
    does=message("It copies your last move."),
    beat_it=message("Play what beats your own last move."),
)
COUNTERS_YOU = Habit(
    lambda rounds: rounds[-1].player.counter,
    says=message("I play what beats your last move."),
    does=message("It plays what beats your last move."),
    beat_it=message("Play what loses to your own last move."),
)
TRAILS_YOU = Habit(
    lambda rounds: rounds[-1].player.shifted(-1),
    says=message("I play what loses to your last move."),
    does=message("It plays what loses to your last move."),
    beat_it=message("Play your own last move again."),
)
_ECHOES_YOU = Habit(
    lambda rounds: rounds[-2].player, says=message("I copy what you played two rounds ago.")
)
_HINT = message("Play one move a few times, and watch its answer. Then try another.")


class Parrot(Character):
    """Parrot answers the player's last move."""

    key = "parrot"
    # Translators: the name of an opponent.
    name = message("Parrot")
    description = message("Always answers back")
    voice = Voice(
        greeting=message("Hello! Hello! You first! You first!"),
        cheers=(
            message("Who is a clever bird? Me!"),
            message("Squawk! That earns me a cracker!"),
        ),
        groans=(
            message("My feathers! My lovely feathers!"),
            message("No fair! No fair!"),
            message("Squawk! Who taught you that?"),
        ),
        on_winning=message("Parrot wins! Parrot wins! Again? Again?"),
        on_losing=message("You win! You win! I will tell everyone!"),
        clues=(
            message("I never have ideas of my own. I get them from you!"),
            message("Psst. Play one move a few times, and watch my answer."),
        ),
    )
    habits = (COPIES_YOU, COUNTERS_YOU, TRAILS_YOU)
    plans = (
        BoutPlan((COPIES_YOU, COUNTERS_YOU), message("It answers your last move. But how?"), _HINT),
        BoutPlan(
            (COPIES_YOU, TRAILS_YOU), message("Now it answers your last move another way."), _HINT
        ),
        BoutPlan(
            (_ECHOES_YOU,),
            message("Now it is a slow echo."),
            message("Find each of its moves in your row, a little further back."),
        ),
    )
