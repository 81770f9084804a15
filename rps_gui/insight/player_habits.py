"""Every habit that the game looks for, with its words. The simplest come first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.words.message import Message, message

# A test takes an earlier round and a move of the player's, and says whether the move fits.
# It gives None if the habit has nothing to say after such a round.
Test = Callable[[Round, Move], bool | None]

# Translators: these are advice, each after a sentence such as "You kept playing Rock."
_MIX = message("Play the other two moves just as often.")
_CHANGE = message("Change moves in about two rounds out of three.")
_BREAK_THE_CIRCLE = message("Break the circle: sometimes stay, and sometimes go backwards.")
_LOOK_AWAY = message("Choose without thinking of the other side's last move.")
_BREAK_THE_LOOP = message("Break the loop before it comes round again.")
_AFTER_A_WIN = message("After a win, give all three moves a turn.")
_AFTER_A_LOSS = message("After a loss, give all three moves a turn.")
_AFTER_A_TIE = message("After a tie, give all three moves a turn.")


class Habit(NamedTuple):
    """One habit that a person could have."""

    yours: Message
    theirs: Message  # This says the same of somebody else, whose {name} is filled in later.
    test: Test
    advice: Message
    looks_back: int = 1  # The test's earlier round lies this many rounds back.
    avoids: bool = False  # The habit is to fit the test too seldom, and not too often.

    @property
    def share_by_luck(self) -> float:
        return 2 / 3 if self.avoids else 1 / 3

    def shows(self, earlier: Round, move: Move) -> bool | None:
        """Whether the move shows the habit, or None if it had no chance to."""
        fits = self.test(earlier, move)
        if fits is None:
            return None
        return not fits if self.avoids else fits

    def sentence(self, name: str = "") -> Message:
        """Without a name it speaks to the player."""
        if not name:
            return self.yours
        return self.theirs._replace(values=(*self.theirs.values, ("name", name)))


def _plays(wanted: Move) -> Test:
    return lambda _earlier, move: move is wanted


def _steps(steps: int, after: Outcome | None = None) -> Test:
    def test(earlier: Round, move: Move) -> bool | None:
        return move is earlier.player.shifted(steps) if after in (None, earlier.outcome) else None

    return test


def _answers(steps: int) -> Test:
    return lambda earlier, move: move is earlier.opponent.shifted(steps)


def _follows(first: Move, second: Move) -> Test:
    return lambda earlier, move: move is second if earlier.player is first else None


def _order(steps: int) -> Message:
    # Translators: the order in which somebody goes through the moves, again and again.
    return message("Rock, Paper, Scissors") if steps == 1 else message("Rock, Scissors, Paper")


def _in_any_round() -> Iterator[Habit]:
    for move in Move:
        yield Habit(
            # Translators: {move} is Rock, Paper or Scissors.
            message("You kept playing {move}.", move=move.word),
            message("{name} kept playing {move}.", move=move.word),
            _plays(move),
            _MIX,
            looks_back=0,
        )
    yield Habit(
        message("You kept repeating your last move."),
        message("{name} kept repeating the last move."),
        _steps(0),
        _CHANGE,
    )
    for steps in (1, -1):
        yield Habit(
            # Translators: {order} is like "Rock, Paper, Scissors".
            message("You went round in a circle: {order}.", order=_order(steps)),
            message("{name} went round in a circle: {order}.", order=_order(steps)),
            _steps(steps),
            _BREAK_THE_CIRCLE,
        )
    yield Habit(
        message("You copied your opponent's last move."),
        message("{name} copied the opponent's last move."),
        _answers(0),
        _LOOK_AWAY,
    )
    yield Habit(
        message("You played what beats your opponent's last move."),
        message("{name} played what beats the opponent's last move."),
        _answers(1),
        _LOOK_AWAY,
    )
    yield Habit(
        message("You played what loses to your opponent's last move."),
        message("{name} played what loses to the opponent's last move."),
        _answers(-1),
        _LOOK_AWAY,
    )
    for beat in (2, 4, 5):  # A loop of three is a circle, or has a favourite move.
        yield Habit(
            # Translators: {number} is 2, 4 or 5.
            message("You repeated a loop of {number} moves.", number=beat),
            message("{name} repeated a loop of {number} moves.", number=beat),
            _steps(0),
            _BREAK_THE_LOOP,
            looks_back=beat,
        )


def _after_an_outcome() -> Iterator[Habit]:
    yield Habit(
        message("After a win, you played the same move again."),
        message("After a win, {name} played the same move again."),
        _steps(0, Outcome.WIN),
        _AFTER_A_WIN,
    )
    yield Habit(
        message("After a loss, you played the same move again."),
        message("After a loss, {name} played the same move again."),
        _steps(0, Outcome.LOSS),
        _AFTER_A_LOSS,
    )
    yield Habit(
        message("After a tie, you played the same move again."),
        message("After a tie, {name} played the same move again."),
        _steps(0, Outcome.TIE),
        _AFTER_A_TIE,
    )
    yield Habit(
        message("After a loss, you switched to the move that had just beaten you."),
        message("After a loss, {name} switched to the move that had just won."),
        _steps(1, Outcome.LOSS),
        _AFTER_A_LOSS,
    )
    yield Habit(
        message("After a loss, you switched to the move that would have won."),
        message("After a loss, {name} switched to the move that would have won."),
        _steps(-1, Outcome.LOSS),
        _AFTER_A_LOSS,
    )
    for steps in (1, -1):
        order = _order(steps)
        yield Habit(
            # Translators: {order} is like "Rock, Paper, Scissors".
            message("After a win, you moved on in the order {order}.", order=order),
            message("After a win, {name} moved on in the order {order}.", order=order),
            _steps(steps, Outcome.WIN),
            _AFTER_A_WIN,
        )
        yield Habit(
            message("After a tie, you moved on in the order {order}.", order=order),
            message("After a tie, {name} moved on in the order {order}.", order=order),
            _steps(steps, Outcome.TIE),
            _AFTER_A_TIE,
        )


def _after_a_move() -> Iterator[Habit]:
    for first in Move:
        for second in (first.shifted(1), first.shifted(-1)):
            moves = {"move": first.word, "other": second.word}
            yield Habit(
                # Translators: both are the player's own moves, in one round and in the next.
                message("After playing {move}, you played {other}.", **moves),
                message("After playing {move}, {name} played {other}.", **moves),
                _follows(first, second),
                message("After {move}, give all three moves a turn.", move=first.word),
            )


def _avoided() -> Iterator[Habit]:
    for move in Move:
        yield Habit(
            message("You avoided {move}.", move=move.word),
            message("{name} avoided {move}.", move=move.word),
            _plays(move),
            message("Play {move} too, about one time in three.", move=move.word),
            looks_back=0,
            avoids=True,
        )
    yield Habit(
        message("You avoided playing the same move twice in a row."),
        message("{name} avoided playing the same move twice in a row."),
        _steps(0),
        message("Now and then, play the same move twice."),
        avoids=True,
    )


HABITS = (*_in_any_round(), *_after_an_outcome(), *_after_a_move(), *_avoided())
