"""Accountant, a character of the ladder."""

from collections.abc import Sequence

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move, Round
from rps_gui.game.words.message import Message, message
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.habit import BoutPlan, Habit

# Each row has the steps from the commonest move to its own, that in words, and the way to beat it.
_ANSWERS = (
    (0, message("It copies that move."), message("Play what beats that move.")),
    (1, message("It plays what beats that move."), message("Play what loses to that move.")),
    (2, message("It plays what loses to that move."), message("Keep playing that move.")),
)


def _commonest(rounds: Sequence[Round]) -> Move:
    newest_first = [played.player for played in reversed(rounds)]
    return max(newest_first, key=newest_first.count)  # Of equals, max() takes the first.


def _counting(window: int, steps: int, answer: Message, advice: Message) -> Habit:
    return Habit(
        lambda rounds: _commonest(rounds[-window:]).shifted(steps),
        # Translators: {number} is 4 or 5. {answer} is a sentence such as "It copies that move."
        does=message(
            "It looks for the move that you used most in the last {number} rounds. "
            "If two are equal, it takes the newer one. {answer}",
            number=window,
            answer=answer,
        ),
        # Translators: {advice} is a sentence such as "Play what beats that move."
        beat_it=message(
            "Find the move that you used most in those rounds. {advice}", advice=advice
        ),
    )


def _counting_in_pink(window: int, steps: int, *, is_late: bool = False) -> Habit:
    """It counts `window` rounds, and if it is late it skips the two newest."""

    def in_view(rounds: Sequence[Round]) -> range:
        end = len(rounds) - 2 if is_late else len(rounds)
        return range(max(0, end - window), end)

    def next_move(rounds: Sequence[Round]) -> Move:
        return _commonest([rounds[index] for index in in_view(rounds)]).shifted(steps)

    says = (
        message("I copy the move that you used most in {number} pink rounds.", number=window),
        message("I beat the move that you used most in {number} pink rounds.", number=window),
    )[steps]
    # Translators: {habit} is a sentence about the rounds that it counts.
    late = message("{habit} I skip the newest two.", habit=says)
    return Habit(next_move, late if is_late else says, pink=in_view)


_HINT = message("It copies your commonest pink move, or else it beats it. Which of the two?")


class Accountant(Character):
    """It counts the player's recent moves and answers the commonest, so it can be baited."""

    key = "accountant"
    # Translators: the name of an opponent.
    name = message("Accountant")
    description = message("Counts your moves")
    voice = Voice(
        # Translators: an owl who keeps accounts says this.
        greeting=message("Do sit down. I shall be counting."),
        cheers=(
            message("Just as I calculated."),
            # Translators: an owl hoots.
            message("One more for my column. Hoo hoo!"),
        ),
        groans=(
            message("That does not add up!"),
            # Translators: the beads are those of its abacus.
            message("Who moved my beads?"),
            # Translators: a slip in adding up.
            message("I must have forgotten to carry the one."),
        ),
        on_winning=message("The sums are done, and I win. Do call again."),
        on_losing=message("I checked it twice. You win!"),
        clues=(
            message("I only count your last few moves."),
            message("Psst. Play one move again and again, and see how I answer."),
        ),
    )
    habits = tuple(_counting(window, *answer) for window in (4, 5) for answer in _ANSWERS)
    plans = (
        BoutPlan(
            [_counting_in_pink(3, steps) for steps in (0, 1)],
            message("It goes by your commonest pink move. If equal, by the newest."),
            _HINT,
        ),
        BoutPlan(
            [_counting_in_pink(5, steps) for steps in (0, 1)],
            message("Now it counts five rounds, and it may answer in another way."),
            _HINT,
        ),
        BoutPlan(
            [_counting_in_pink(3, steps, is_late=True) for steps in (0, 1)],
            message("Now it is behind with its sums, and it may answer in another way."),
            _HINT,
        ),
    )
