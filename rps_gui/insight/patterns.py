"""Every habit that the game looks for, with its words. The simplest come first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rps_gui.game.message import Message, message
from rps_gui.game.moves import Move, Outcome, Round

# From an earlier round and a move of the player's: whether the move shows the habit.
# None if the habit has nothing to say after such a round.
Test = Callable[[Round, Move], bool | None]


class Pattern(NamedTuple):
    yours: Message
    theirs: Message  # the same about somebody else, whose {name} is filled in later
    test: Test
    looks_back: int = 1  # how many rounds earlier the earlier round is
    avoids: bool = False  # whether the habit is to do this too seldom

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


def _in_any_round() -> Iterator[Pattern]:
    for move in Move:
        yield Pattern(
            # Translators: {move} is Rock, Paper or Scissors.
            message("You kept playing {move}.", move=move.word),
            message("{name} kept playing {move}.", move=move.word),
            _plays(move),
            looks_back=0,
        )
    yield Pattern(
        message("You kept repeating your last move."),
        message("{name} kept repeating the last move."),
        _steps(0),
    )
    for steps in (1, -1):
        yield Pattern(
            # Translators: {order} is like "Rock, Paper, Scissors".
            message("You went round in a circle: {order}.", order=_order(steps)),
            message("{name} went round in a circle: {order}.", order=_order(steps)),
            _steps(steps),
        )
    yield Pattern(
        message("You copied your opponent's last move."),
        message("{name} copied the opponent's last move."),
        _answers(0),
    )
    yield Pattern(
        message("You played what beats your opponent's last move."),
        message("{name} played what beats the opponent's last move."),
        _answers(1),
    )
    yield Pattern(
        message("You played what loses to your opponent's last move."),
        message("{name} played what loses to the opponent's last move."),
        _answers(-1),
    )
    for beat in (2, 4, 5):  # a loop of three is a circle, or has a favourite move
        yield Pattern(
            # Translators: {number} is 2, 4 or 5.
            message("You repeated a loop of {number} moves.", number=beat),
            message("{name} repeated a loop of {number} moves.", number=beat),
            _steps(0),
            looks_back=beat,
        )


def _after_an_outcome() -> Iterator[Pattern]:
    yield Pattern(
        message("After a win, you played the same move again."),
        message("After a win, {name} played the same move again."),
        _steps(0, Outcome.WIN),
    )
    yield Pattern(
        message("After a loss, you played the same move again."),
        message("After a loss, {name} played the same move again."),
        _steps(0, Outcome.LOSS),
    )
    yield Pattern(
        message("After a tie, you played the same move again."),
        message("After a tie, {name} played the same move again."),
        _steps(0, Outcome.TIE),
    )
    yield Pattern(
        message("After a loss, you switched to the move that had just beaten you."),
        message("After a loss, {name} switched to the move that had just won."),
        _steps(1, Outcome.LOSS),
    )
    yield Pattern(
        message("After a loss, you switched to the move that would have won."),
        message("After a loss, {name} switched to the move that would have won."),
        _steps(-1, Outcome.LOSS),
    )
    for steps in (1, -1):
        order = _order(steps)
        yield Pattern(
            # Translators: {order} is like "Rock, Paper, Scissors".
            message("After a win, you moved on in the order {order}.", order=order),
            message("After a win, {name} moved on in the order {order}.", order=order),
            _steps(steps, Outcome.WIN),
        )
        yield Pattern(
            message("After a tie, you moved on in the order {order}.", order=order),
            message("After a tie, {name} moved on in the order {order}.", order=order),
            _steps(steps, Outcome.TIE),
        )


def _after_a_move() -> Iterator[Pattern]:
    for first in Move:
        for second in (first.shifted(1), first.shifted(-1)):
            moves = {"move": first.word, "other": second.word}
            yield Pattern(
                # Translators: both are the player's own moves, in one round and in the next.
                message("After playing {move}, you played {other}.", **moves),
                message("After playing {move}, {name} played {other}.", **moves),
                _follows(first, second),
            )


def _avoided() -> Iterator[Pattern]:
    for move in Move:
        yield Pattern(
            message("You avoided {move}.", move=move.word),
            message("{name} avoided {move}.", move=move.word),
            _plays(move),
            looks_back=0,
            avoids=True,
        )
    yield Pattern(
        message("You avoided playing the same move twice in a row."),
        message("{name} avoided playing the same move twice in a row."),
        _steps(0),
        avoids=True,
    )


PATTERNS = (*_in_any_round(), *_after_an_outcome(), *_after_a_move(), *_avoided())
