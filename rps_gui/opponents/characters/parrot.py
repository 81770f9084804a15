"""Parrot, a character of the ladder."""

from rps_gui.game.computer.voice import Voice
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character, Habit

COPIES_YOU = Habit(
    message("It copies your last move."),
    message("Play what beats your own last move."),
    lambda rounds: rounds[-1].player,
)
COUNTERS_YOU = Habit(
    message("It plays what beats your last move."),
    message("Play what loses to your own last move."),
    lambda rounds: rounds[-1].player.counter,
)
TRAILS_YOU = Habit(
    message("It plays what loses to your last move."),
    message("Play your own last move again."),
    lambda rounds: rounds[-1].player.shifted(-1),
)


class Parrot(Character):
    """Parrot answers the player's last move."""

    key = "parrot"
    # Translators: the name of an opponent.
    name = message("Parrot")
    description = message("Always answers back")
    hint = message(
        "Most of the time, it reacts to your last move. Look at what you played just before."
    )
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
