"""Which stranger a number means. That must be the same in every release, so tests pin it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.strangers.habits import (
    REPLIES,
    TRIGGERS,
    Clue,
    Habit,
    Reply,
    Source,
    Trigger,
    clues_in,
    situations_in_reach,
)
from rps_gui.game.strangers.numbers import Level, day_of, draw, level_of

NextMoves = dict[Round, Move]  # This has a habit's move in each of the nine situations.

# A stranger that only repeats its own move would look just like one that always plays Rock, say.
EASY_HABITS = [Habit(reply) for reply in REPLIES if reply != Reply(Source.ITS_MOVE, 0)]


class Puzzle(NamedTuple):
    """A stranger's habit and first move, and what the player is told."""

    habit: Habit
    opening: Move
    triggers: tuple[Trigger, ...]  # The player is told that the habit's trigger is one of these.

    def check(self, answer: Habit, rounds: Sequence[Round]) -> Clue | None:
        """Where the answer goes wrong, or None if it plays as the habit does, whatever its words.

        That is a round that was played if there is one, and otherwise the nearest situation.
        """
        situations = situations_in_reach(self.habit, self.start_after(rounds))
        to_come = [Clue(last, self.habit.move_after(last)) for last in situations]
        return next((clue for clue in clues_in(rounds) + to_come if not answer.fits(clue)), None)

    def start_after(self, rounds: Sequence[Round]) -> tuple[Round, ...]:
        """The situations from which play goes on: the last round, or else any first one."""
        return tuple(rounds[-1:] or [Round(move, self.opening) for move in Move])


def deal(number: int, level: Level | None = None) -> Puzzle:
    """The level changes only what the player is told. By default it is the number's own."""
    habit = habit_of(number)
    # It opens with a move that its habit can give, so one that always plays Rock opens with Rock.
    moves = {habit.move_after(last) for last in ROUNDS}
    opening = min(moves, key=lambda move: draw(f"opening {move.value}", number))
    if (level or level_of(number)) is Level.HARD:
        return Puzzle(habit, opening, TRIGGERS)
    return Puzzle(habit, opening, (habit.trigger,) if habit.trigger else ())


def habit_of(number: int) -> Habit:
    habits = EASY_HABITS if level_of(number) is Level.EASY else two_reply_habits()
    day = day_of(number)
    # The days take the habits in turn, so none comes again before all the others have come.
    index = day.toordinal() if day else draw("habit", number)
    return habits[index % len(habits)]


@cache
def different_habits(triggers: tuple[Trigger, ...]) -> dict[Habit, NextMoves]:
    """All that these triggers allow. Of habits that play alike, only the simplest is kept."""
    habits = [Habit(usual) for usual in REPLIES]
    for trigger in triggers:
        habits += [Habit(usual, trigger, other) for other in REPLIES for usual in REPLIES]
    simplest: dict[tuple[Move, ...], Habit] = {}
    for habit in habits:
        simplest.setdefault(tuple(habit.move_after(last) for last in ROUNDS), habit)
    return {habit: dict(zip(ROUNDS, moves, strict=True)) for moves, habit in simplest.items()}


@cache
def two_reply_habits() -> list[Habit]:
    """The habits of medium and hard strangers, shuffled in a way that never changes."""
    moves = different_habits(TRIGGERS)
    habits = [habit for habit in moves if habit.trigger and _never_gets_stuck(moves[habit])]
    indexes = sorted(range(len(habits)), key=lambda index: draw("order", index))
    return [habits[index] for index in indexes]


def _never_gets_stuck(moves: NextMoves) -> bool:
    """Whether a player can always get it to play each move, and so try out every situation."""
    can_follow: dict[Move, set[Move]] = {move: set() for move in Move}
    for last, move in moves.items():
        can_follow[last.opponent].add(move)
    for first, next_moves in can_follow.items():
        moves_after = {move for second in next_moves for move in can_follow[second]}
        if {first} | next_moves | moves_after != set(Move):
            return False
    return True
