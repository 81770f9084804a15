"""A character's habit, and the opponent that goes through three of them on the ladder."""

import random
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeVar

from rps_gui.game.ladder.bout import Bout
from rps_gui.game.moves import Move, Round
from rps_gui.game.rules.knockdown import is_knockdown, streak_of
from rps_gui.game.words.message import Message

Item = TypeVar("Item")

_NOTHING = Message("")


class Habit(NamedTuple):
    """The move that follows the rounds so far, and that in words."""

    next_move: Callable[[Sequence[Round]], Move]
    says: Message = _NOTHING  # On the ladder, the character puts it like this.
    does: Message = _NOTHING  # Anywhere else, this and `beat_it` are revealed after the match.
    beat_it: Message = _NOTHING
    # If it looks back, it has nothing to go by in the first round. If not, it is given only the
    # rounds since it was taken up.
    looks_back: bool = True
    # This gives the rounds that the strip shows on pink. The coming round can be one.
    pink: Callable[[Sequence[Round]], Collection[int]] = lambda rounds: ()


class BoutPlan(NamedTuple):
    """The habits that a character draws from for one bout, and two helps that fit them all."""

    habits: Sequence[Habit]
    clue: Message
    hint: Message


def pick(chance: random.Random, items: Sequence[Item]) -> Item:
    # Only random() is promised to give the same numbers in every version of Python.
    return items[int(chance.random() * len(items))]


def repeating(beat: Sequence[Move], says: Message) -> Habit:
    return Habit(lambda rounds: beat[len(rounds) % len(beat)], says, looks_back=False)


def pink_when(
    is_pink: Callable[[Sequence[Round]], bool], usual: Habit, pink: Habit, says: Message
) -> Habit:
    """It has one habit for the pink rounds, and another for the rest."""
    return Habit(
        lambda rounds: (pink if is_pink(rounds) else usual).next_move(rounds),
        says,
        pink=lambda rounds: [len(rounds)] if is_pink(rounds) else [],
    )


class LadderCharacter:
    """It never slips, and it gets up from each knockdown with a habit from its next plan."""

    def __init__(self, plans: Sequence[BoutPlan], seed: int | None) -> None:
        self._plans = plans
        self._chance = random.Random(seed)
        self._first_move = pick(self._chance, list(Move))
        self._habit = pick(self._chance, plans[0].habits)
        self._start = 0
        self._rounds: list[Round] = []
        self._ended: list[Bout] = []
        self._played_pink: set[int] = set()

    def choose(self) -> Move:
        return self._move_by(self._habit, self._start)

    def observe(self, own_move: Move, player_move: Move) -> None:
        if len(self._rounds) in self._habit.pink(self._rounds):
            self._played_pink.add(len(self._rounds))
        self._rounds.append(Round(player_move, own_move))
        if is_knockdown(streak_of(self._rounds)) and len(self._ended) + 1 < len(self._plans):
            self._get_up()

    def bouts(self) -> tuple[Bout, ...]:
        plan = self._plans[len(self._ended)]
        pink = frozenset([*self._played_pink, *self._habit.pink(self._rounds)])
        winning_move = self.choose().counter
        present = Bout(self._start, plan.clue, plan.hint, self._habit.says, winning_move, pink)
        return (*self._ended, present)

    def _get_up(self) -> None:
        """It takes a habit against which the old answer does not win, if its plan has one."""
        old_move = self.choose()
        self._ended.append(self.bouts()[-1])
        self._start = len(self._rounds)
        habits = self._plans[len(self._ended)].habits
        fresh = [habit for habit in habits if self._move_by(habit, self._start) != old_move]
        self._habit = pick(self._chance, fresh or habits)

    def _move_by(self, habit: Habit, start: int) -> Move:
        if not habit.looks_back:
            return habit.next_move(self._rounds[start:])
        return habit.next_move(self._rounds) if self._rounds else self._first_move
