"""Creature of Habit: it draws one secret habit, and follows it about four times in five."""

from rps_gui.game.computer.opponent import Secret
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.character import Character, Habit
from rps_gui.opponents.characters.clockwork import STEPS_BACK, STEPS_FORWARD
from rps_gui.opponents.characters.grudge import STAYS, two_sided
from rps_gui.opponents.characters.parrot import COPIES_YOU, COUNTERS_YOU, TRAILS_YOU

_KEEPS_A_WINNING_MOVE = Habit(
    message("It plays a winning move again. Otherwise it plays what beats its own last move."),
    message("After it wins, play what beats its last move. Otherwise play what loses to it."),
    two_sided(STAYS, STEPS_FORWARD).next_move,
)

# A stored match holds only the seed, so a change to this table changes its habit on resuming.
HABITS = (
    _KEEPS_A_WINNING_MOVE,
    STEPS_FORWARD,
    STEPS_BACK,
    COPIES_YOU,
    COUNTERS_YOU,
    TRAILS_YOU,
    STAYS,
)


class CreatureOfHabit(Character):
    """It is not on the ladder, and its habit can be of any kind."""

    key = "habit"
    name = message("Creature of Habit")
    description = message("Has one secret habit")
    habits = HABITS
    loyalty = 0.8

    def reveal(self) -> Secret:
        habit, advice, held = super().reveal()
        return Secret(
            # Translators: {habit} is a sentence such as "It copies your last move."
            message("Its habit: {habit}", habit=habit),
            # Translators: {advice} is a sentence such as "Play what beats its last move."
            message("To beat it: {advice}", advice=advice),
            held,
        )
