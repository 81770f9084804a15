"""An opponent that draws a secret habit, and keeps to it in most rounds."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rps_gui.game.computer.opponent import Profile, Secret
from rps_gui.game.computer.voice import PLAIN_VOICE
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.words.message import Message

Item = TypeVar("Item")


class Habit(NamedTuple):
    """One habit: what it is, how to beat it, and the move that it leads to."""

    does: Message
    beat_it: Message
    next_move: Callable[[Sequence[Round]], Move]  # It is given the rounds so far.
    looks_back: bool = True  # If so, it has nothing to go by in the first round.


class Character:
    """A subclass only has to say who it is, and list the habits that it can draw."""

    key: str
    name: Message
    description: Message
    hint: Message | None = None
    voice = PLAIN_VOICE

    # A stored match holds only the seed, so a change to either of these alters it on resuming.
    habits: Sequence[Habit]
    loyalty = 0.85  # This is the chance that it keeps to its habit in a round.

    def __init__(self, seed: int | None) -> None:
        # Only random() is promised to give the same numbers in every version of Python.
        self._draw = random.Random(seed).random
        self.habit = self._pick(self.habits)
        self._rounds: list[Round] = []
        self._held: list[bool] = []  # This says for each round whether it kept to the habit.
        self._plan_move()

    @classmethod
    def profile(cls) -> Profile:
        """Its entry in the catalogue."""
        return Profile(
            cls.key,
            cls,
            cls.name,
            cls.description,
            cls.hint,
            scored=False,
            stores_seed=True,
            voice=cls.voice,
        )

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._rounds.append(ROUNDS[3 * player_move + own_move])
        self._held.append(own_move == self._move_by_habit)
        self._update_habit()
        self._plan_move()

    def reveal(self) -> Secret:
        held = frozenset(index for index, kept in enumerate(self._held) if kept)
        return Secret(self.habit.does, self.habit.beat_it, held)

    def _update_habit(self) -> None:
        """This is called after each round. Most characters keep one habit for the whole match."""

    def _plan_move(self) -> None:
        self._move_by_habit: Move | None = None
        if self.habit.looks_back and not self._rounds:
            self._move = self._pick(list(Move))
            return
        self._move_by_habit = self.habit.next_move(self._rounds)
        self._move = self._move_by_habit
        if self._draw() >= self.loyalty:
            self._move = self._move.shifted(self._pick((1, -1)))

    def _pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._draw() * len(items))]
