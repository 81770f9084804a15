"""An opponent that draws a secret habit, and keeps to it in most rounds."""

import random
from collections.abc import Sequence
from functools import partial

from rps_gui.game.computer.opponent import Profile, Secret
from rps_gui.game.computer.voice import PLAIN_VOICE
from rps_gui.game.moves import Move, Round
from rps_gui.game.words.message import Message
from rps_gui.opponents.characters.habit import BoutPlan, Habit, LadderCharacter, pick


class Character:
    """A subclass only has to say who it is, and list the habits that it can draw."""

    key: str
    name: Message
    description: Message
    voice = PLAIN_VOICE

    # A stored match holds only the seed, so a change to any of these alters it on resuming.
    habits: Sequence[Habit]
    loyalty = 0.85  # This is the chance that it keeps to its habit in a round.
    plans: Sequence[BoutPlan] = ()  # On the ladder it goes by these three, and not by the above.

    def __init__(self, seed: int | None) -> None:
        self._chance = random.Random(seed)
        self.habit = pick(self._chance, self.habits)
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
            scored=False,
            stores_seed=True,
            voice=cls.voice,
            create_for_ladder=partial(LadderCharacter, cls.plans) if cls.plans else None,
        )

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._rounds.append(Round(player_move, own_move))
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
            self._move = pick(self._chance, list(Move))
            return
        self._move_by_habit = self.habit.next_move(self._rounds)
        self._move = self._move_by_habit
        if self._chance.random() >= self.loyalty:
            self._move = self._move.shifted(pick(self._chance, (1, -1)))
