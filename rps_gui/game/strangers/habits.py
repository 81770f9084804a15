"""The habits that a stranger can have, and that a player builds to name one.

A habit looks at the last round and at nothing else. There are nine different rounds, so a habit
has nine situations to answer.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.words.message import Message, message


class Source(Enum):
    """What a reply starts from."""

    NOTHING = "nothing"
    ITS_MOVE = "its move"
    YOUR_MOVE = "your move"


# Translators: "it" is the stranger, a computer opponent.
_FROM_ITS_MOVE = (
    message("It plays its own last move again."),
    message("It plays what beats its own last move."),
    message("It plays what loses to its own last move."),
)
_FROM_YOUR_MOVE = (
    message("It copies your last move."),
    message("It plays what beats your last move."),
    message("It plays what loses to your last move."),
)


class Reply(NamedTuple):
    """One of the nine ways to choose a move.

    The steps go round Rock, Paper, Scissors: 0 gives the same move, 1 the move that beats it,
    and 2 the move that loses to it. A reply that starts from nothing counts from Rock.
    """

    source: Source
    steps: int

    def move_after(self, last: Round) -> Move:
        if self.source is Source.ITS_MOVE:
            return last.opponent.shifted(self.steps)
        if self.source is Source.YOUR_MOVE:
            return last.player.shifted(self.steps)
        return Move(self.steps)

    @property
    def sentence(self) -> Message:
        if self.source is Source.ITS_MOVE:
            return _FROM_ITS_MOVE[self.steps]
        if self.source is Source.YOUR_MOVE:
            return _FROM_YOUR_MOVE[self.steps]
        return message("It plays {move}.", move=Move(self.steps).word)


class Trigger(NamedTuple):
    """What must be true of the last round for a habit to use its first reply.

    Exactly one of the three fields is set.
    """

    outcome: Outcome | None = None  # As everywhere, it is seen from the player's side.
    your_move: Move | None = None
    its_move: Move | None = None

    def holds_after(self, last: Round) -> bool:
        return (
            last.outcome is self.outcome
            or last.player is self.your_move
            or last.opponent is self.its_move
        )

    @property
    def heading(self) -> Message:
        if self.your_move is not None:
            return message("After you play {move}", move=self.your_move.word)
        if self.its_move is not None:
            return message("After it plays {move}", move=self.its_move.word)
        if self.outcome is Outcome.LOSS:
            return message("After it wins")
        if self.outcome is Outcome.WIN:
            return message("After you win")
        return message("After a tie")


# Strangers are dealt, and answers are saved, by their indexes in these two lists.
# Their order must never change.
REPLIES = tuple(Reply(source, steps) for source in Source for steps in range(3))
TRIGGERS = (
    Trigger(outcome=Outcome.LOSS),
    Trigger(outcome=Outcome.WIN),
    Trigger(outcome=Outcome.TIE),
    *(Trigger(your_move=move) for move in Move),
    *(Trigger(its_move=move) for move in Move),
)

# Translators: a heading over what a stranger does, like "After a tie".
EVERY_ROUND = message("In every round")
# Translators: a heading that follows one like "After a tie", and means "after any other round".
OTHER_ROUNDS = message("After any other round")


class Clue(NamedTuple):
    """A situation, and the move that the stranger plays in it."""

    last: Round
    move: Move


class Habit(NamedTuple):
    """One reply for every round; or one for when a trigger holds, and a usual one for the rest.

    >>> copy_you = Reply(Source.YOUR_MOVE, 0)
    >>> Habit(copy_you).move_after(Round(player=Move.PAPER, opponent=Move.ROCK))
    <Move.PAPER: 1>
    """

    usual: Reply
    trigger: Trigger | None = None
    triggered: Reply | None = None

    def reply_after(self, last: Round) -> Reply:
        if self.trigger and self.triggered and self.trigger.holds_after(last):
            return self.triggered
        return self.usual

    def move_after(self, last: Round) -> Move:
        return self.reply_after(last).move_after(last)

    def fits(self, clue: Clue) -> bool:
        return self.move_after(clue.last) is clue.move

    @property
    def halves(self) -> list[tuple[Message, Reply]]:
        """Each reply, with a heading that says when it is used."""
        if self.trigger and self.triggered:
            return [(self.trigger.heading, self.triggered), (OTHER_ROUNDS, self.usual)]
        return [(EVERY_ROUND, self.usual)]

    @property
    def sentence(self) -> Message:
        sentences = [half_sentence(heading, reply) for heading, reply in self.halves]
        if len(sentences) == 1:
            return sentences[0]
        # Translators: two whole sentences in a row.
        return message("{first} {second}", first=sentences[0], second=sentences[1])


def half_sentence(heading: Message, reply: Reply) -> Message:
    # Translators: {when} is like "After a tie", and {what} like "It copies your last move."
    return message("{when}: {what}", when=heading, what=reply.sentence)


def clues_in(rounds: Sequence[Round]) -> list[Clue]:
    """What each round shows of a habit. The first shows nothing, as no round came before it."""
    return [Clue(last, played.opponent) for last, played in pairwise(rounds)]


def situations_in_reach(habit: Habit, start: Sequence[Round]) -> list[Round]:
    """The situations in `start`, and then all that a player can bring about, the nearest first."""
    found = list(start)
    for situation in found:  # The list grows while the loop goes through it.
        its_move = habit.move_after(situation)
        for move in Move:
            if Round(move, its_move) not in found:
                found.append(Round(move, its_move))
    return found


def pink_rounds(trigger: Trigger | None, rounds: Sequence[Round]) -> frozenset[int]:
    """The indexes of the rounds that follow the trigger. The coming round may be one."""
    before = enumerate(rounds, start=1)
    return frozenset(index for index, last in before if trigger and trigger.holds_after(last))
