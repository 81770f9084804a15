"""Grudge, a character of the ladder."""

from collections.abc import Sequence

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.words.message import message, one_to_a_line
from rps_gui.opponents.characters.character import Character, Habit
from rps_gui.opponents.characters.clockwork import STEPS_BACK, STEPS_FORWARD
from rps_gui.opponents.characters.parrot import COPIES_YOU, COUNTERS_YOU, TRAILS_YOU

STAYS = Habit(
    message("It plays its last move again."),
    message("Play what beats its last move."),
    lambda rounds: rounds[-1].opponent,
)

# These say each habit as one half of Grudge's, in a whole sentence.
_AFTER_A_WIN = {
    STAYS: message("After it wins, it plays its last move again."),
    STEPS_FORWARD: message("After it wins, it plays what beats its own last move."),
    STEPS_BACK: message("After it wins, it plays what loses to its own last move."),
}
_OTHERWISE = {
    STAYS: message("After it loses or ties, it plays its last move again."),
    STEPS_FORWARD: message("After it loses or ties, it plays what beats its own last move."),
    STEPS_BACK: message("After it loses or ties, it plays what loses to its own last move."),
    COPIES_YOU: message("After it loses or ties, it copies your last move."),
    COUNTERS_YOU: message("After it loses or ties, it plays what beats your last move."),
    TRAILS_YOU: message("After it loses or ties, it plays what loses to your last move."),
}


def two_sided(after_win: Habit, otherwise: Habit) -> Habit:
    def next_move(rounds: Sequence[Round]) -> Move:
        it_won = rounds[-1].outcome is Outcome.LOSS
        habit = after_win if it_won else otherwise
        return habit.next_move(rounds)

    # Translators: both placeholders are whole sentences, such as "Play what beats its last move."
    advice = message(
        "After it wins: {after_win}\nAfter it loses or ties: {otherwise}",
        after_win=after_win.beat_it,
        otherwise=otherwise.beat_it,
    )
    return Habit(one_to_a_line([_AFTER_A_WIN[after_win], _OTHERWISE[otherwise]]), advice, next_move)


class Grudge(Character):
    """Grudge does one thing after it wins, and another after a loss or a tie."""

    key = "grudge"
    # Translators: the name of an opponent.
    name = message("Grudge")
    description = message("Never forgets a loss")
    hint = message(
        "Most of the time, it does one thing after it wins, and another after it loses or ties."
    )
    voice = Voice(
        # Translators: a grumpy cat says this.
        greeting=message("You woke me up. I will remember that."),
        cheers=(
            message("Purr. I mean: hmph."),
            message("That was for waking me up."),
        ),
        groans=(
            message("That goes on my list."),
            message("I meant to do that."),
            message("Hiss! I was not ready."),
        ),
        on_winning=message("I win. You may stroke me. Once."),
        on_losing=message("Fine. I like you. Habit nobody."),
        clues=(
            message("Winning puts me in a different mood."),
            message("Psst. I have one habit after I win, and another if I do not."),
        ),
    )
    # Some go by its own move and some by the player's, or one loop of moves would beat most.
    habits = (
        two_sided(STAYS, STEPS_FORWARD),
        two_sided(STAYS, STEPS_BACK),
        two_sided(STAYS, COPIES_YOU),
        two_sided(STEPS_FORWARD, STAYS),
        two_sided(STEPS_FORWARD, COUNTERS_YOU),
        two_sided(STEPS_BACK, TRAILS_YOU),
    )
