"""Creature of Habit: it draws one secret habit, and follows it about four times in five."""

from collections.abc import Sequence

from rps_gui.game.message import message
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.opponents.characters.character import Character, Tell


def _stay_after_winning(rounds: Sequence[Round]) -> Move:
    last = rounds[-1]
    it_won = last.outcome is Outcome.LOSS
    return last.opponent if it_won else last.opponent.counter


# A stored match holds only the seed, so a change to this table changes its habit on resuming.
HABITS = (
    Tell(
        message(
            "Its habit: it repeats a winning move, "
            "and otherwise moves on from Rock to Paper to Scissors."
        ),
        message(
            "To beat it, after it wins, play what beats its last move; "
            "otherwise play what loses to it."
        ),
        _stay_after_winning,
    ),
    Tell(
        message("Its habit: it cycles Rock, Paper, Scissors."),
        message("To beat it, play what loses to its last move."),
        lambda rounds: rounds[-1].opponent.shifted(1),
    ),
    Tell(
        message("Its habit: it cycles backwards: Scissors, Paper, Rock."),
        message("To beat it, play its last move."),
        lambda rounds: rounds[-1].opponent.shifted(-1),
    ),
    Tell(
        message("Its habit: it copies your last move."),
        message("To beat it, play what beats your own last move."),
        lambda rounds: rounds[-1].player,
    ),
    Tell(
        message("Its habit: it counters your last move."),
        message("To beat it, play what loses to your own last move."),
        lambda rounds: rounds[-1].player.counter,
    ),
    Tell(
        message("Its habit: it plays what your last move would have beaten."),
        message("To beat it, keep playing the same move."),
        lambda rounds: rounds[-1].player.shifted(-1),
    ),
    Tell(
        message("Its habit: it sticks with its last move."),
        message("To beat it, play what beats its last move."),
        lambda rounds: rounds[-1].opponent,
    ),
)


class CreatureOfHabit(Character):
    """It is not on the ladder, and its habit can be of any kind."""

    key = "habit"
    name = message("Creature of Habit")
    description = message("Has one secret habit")
    tells = HABITS
    loyalty = 0.8
