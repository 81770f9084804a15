"""A match on the ladder has up to three bouts. Each has its own habit, and ends in a knockdown."""

from typing import NamedTuple

from rps_gui.game.moves import Move
from rps_gui.game.words.message import Message, message


class Bout(NamedTuple):
    """What the player can be told of a bout, from a little to everything."""

    start: int  # This many rounds came before it.
    clue: Message  # This is always shown. Hint gives the next three.
    hint: Message
    habit: Message  # This is in the opponent's own words.
    winning_move: Move  # This beats the opponent's coming move.
    pink: frozenset[int] = frozenset()  # These rounds matter to the habit, counted from 0.

    @property
    def in_words(self) -> Message:
        # Translators: {habit} is what the opponent says, such as "I copy your last move."
        return message("From round {number}: “{habit}”", number=self.start + 1, habit=self.habit)
