"""Grudge, a character of the ladder, and Creature of Habit, which borrows from it."""

from collections.abc import Sequence

from rps_gui.game.computer.opponent import Secret
from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.rules.knockdown import WINS_FOR_A_KNOCKDOWN, streak_of
from rps_gui.game.words.message import message, one_to_a_line
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.clockwork import STEPS_BACK, STEPS_FORWARD
from rps_gui.opponents.characters.habit import BoutPlan, Habit, pink_when
from rps_gui.opponents.characters.parrot import COPIES_YOU, COUNTERS_YOU, TRAILS_YOU

STAYS = Habit(
    lambda rounds: rounds[-1].opponent,
    says=message("I repeat my last move."),
    does=message("It plays its last move again."),
    beat_it=message("Play what beats its last move."),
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
    does = one_to_a_line([_AFTER_A_WIN[after_win], _OTHERWISE[otherwise]])
    return Habit(next_move, does=does, beat_it=advice)


def _taking_revenge(losses: int, calm: Habit, revenge: Habit) -> Habit:
    """Its revenge comes before the fourth loss, so no knockdown gets around it."""
    # Translators: {number} is 2 or 3. The others are like "I copy your last move."
    says = message(
        "{calm} After I lose {number} in a row: {revenge}",
        calm=calm.says,
        number=losses,
        revenge=revenge.says,
    )
    return pink_when(
        lambda rounds: streak_of(rounds) % WINS_FOR_A_KNOCKDOWN >= losses, calm, revenge, says
    )


# In each pair, the move that beats its calm habit does not beat its revenge.
_STAYING = ((STAYS, COUNTERS_YOU), (STAYS, COPIES_YOU))
_STEPPING = ((STEPS_FORWARD, COUNTERS_YOU), (STEPS_BACK, COPIES_YOU))
_HINT = message("Its revenge, in the pink rounds, is an answer to your last move.")


class Grudge(Character):
    """On the ladder, losses make it cross. Elsewhere it goes by whether it has just won."""

    key = "grudge"
    # Translators: the name of an opponent.
    name = message("Grudge")
    description = message("Never forgets a loss")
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
        on_losing=message("Fine. I like you. Tell nobody."),
        clues=(
            message("Winning puts me in a different mood."),
            message("Psst. I have one habit after I win, and another if I do not."),
        ),
        pink_cry=message("Revenge!"),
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
    plans = (
        BoutPlan(
            [_taking_revenge(2, *pair) for pair in _STAYING],
            message("Beat it twice in a row, and it wants revenge."),
            _HINT,
        ),
        BoutPlan(
            [_taking_revenge(2, *pair) for pair in _STEPPING],
            message("Now it prowls round and round, until it wants revenge."),
            _HINT,
        ),
        BoutPlan(
            # The clue tells this revenge, as a blind guess at it would cost three wins.
            [_taking_revenge(3, calm, COUNTERS_YOU) for calm in (STAYS, STEPS_FORWARD)],
            message("Now its revenge comes after your third win, and beats your last move."),
            _HINT,
        ),
    )


_KEEPS_A_WINNING_MOVE = two_sided(STAYS, STEPS_FORWARD)._replace(
    does=message("It plays a winning move again. Otherwise it plays what beats its own last move."),
    beat_it=message(
        "After it wins, play what beats its last move. Otherwise play what loses to it."
    ),
)


class CreatureOfHabit(Character):
    """It is not on the ladder, and its habit can be of any kind."""

    key = "habit"
    name = message("Creature of Habit")
    description = message("Has one secret habit")
    habits = (
        _KEEPS_A_WINNING_MOVE,
        STEPS_FORWARD,
        STEPS_BACK,
        COPIES_YOU,
        COUNTERS_YOU,
        TRAILS_YOU,
        STAYS,
    )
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
