"""The stranger: an opponent with one habit, from which it never slips. Its seed is its number."""

import random

from rps_gui.game.message import message
from rps_gui.game.moves import Move, Round
from rps_gui.game.opponent import Profile, Secret
from rps_gui.game.strangers.numbers import STRANGER, Level, numbers_to_deal, side_of
from rps_gui.opponents.strangers.dealing import deal


class Stranger:
    """Plays the habit that its number deals. Without a number, it is any medium stranger."""

    def __init__(self, seed: int | None) -> None:
        number = random.choice(numbers_to_deal(Level.MEDIUM)) if seed is None else seed
        puzzle = deal(number)
        self._habit = puzzle.habit
        self._move = puzzle.opening
        self._rounds_seen = 0

    @classmethod
    def profile(cls) -> Profile:
        return Profile(
            STRANGER,
            cls,
            message("Stranger"),
            message("Name its habit"),
            scored=False,
            stores_seed=True,
            asks_seed=True,
            ladder_only=True,
            side_for_seed=side_of,
        )

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._move = self._habit.move_after(Round(player_move, own_move))
        self._rounds_seen += 1

    def reveal(self) -> Secret:
        advice = message("A stranger never slips. The round before decides each of its moves.")
        return Secret(self._habit.sentence, advice, frozenset(range(1, self._rounds_seen)))
