"""A player: a name, three counts and an age."""

import time
from collections.abc import Callable

from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.game.words.columns import format_table

Clock = Callable[[], float]


class User:
    """A player of the classic interface. `Users` loads and saves these."""

    def __init__(
        self,
        username: str,
        wins: int = 0,
        ties: int = 0,
        losses: int = 0,
        *,
        created: float | None = None,
        clock: Clock = time.time,
    ) -> None:
        self.__username = username
        self.__wins = _checked(wins)
        self.__ties = _checked(ties)
        self.__losses = _checked(losses)
        self.__created = clock() if created is None else created
        self.__clock = clock
        self.__edited = False

    def __repr__(self) -> str:
        return f"User({self.__username!r}, {self.__wins}, {self.__ties}, {self.__losses})"

    def get_username(self) -> str:
        return self.__username

    def get_user_wins(self) -> int:
        return self.__wins

    def get_user_ties(self) -> int:
        return self.__ties

    def get_user_losses(self) -> int:
        return self.__losses

    def set_user_wins(self, n: int) -> None:
        self.__wins = _checked(n)
        self.__edited = True

    def set_user_ties(self, n: int) -> None:
        self.__ties = _checked(n)
        self.__edited = True

    def set_user_losses(self, n: int) -> None:
        self.__losses = _checked(n)
        self.__edited = True

    def get_round(self) -> int:
        """How many rounds the player has played."""
        return self.score.rounds

    def get_age(self) -> str:
        """The time since the player was made, in its largest whole unit: 30s, 15m, 57h."""
        seconds = max(0, int(self.__clock() - self.__created))
        if seconds >= 3600:
            return f"{seconds // 3600}h"
        return f"{seconds // 60}m" if seconds >= 60 else f"{seconds}s"

    def display_user(self) -> None:
        print(f"Username: {self.__username}")
        print(format_table([("Wins", "Ties", "Losses", "Age"), (*self.score, self.get_age())]))

    # The rest serves the game itself, and is not part of the public interface.

    @property
    def score(self) -> Score:
        return Score(self.__wins, self.__ties, self.__losses)

    @property
    def edited(self) -> bool:
        """Whether a setter has been called since the counts were last in step with the save."""
        return self.__edited

    def refresh(self, username: str, score: Score) -> None:
        """Take over what the save holds. Unlike a setter, this leaves nothing to be written."""
        self.__username = username
        self.__wins, self.__ties, self.__losses = score
        self.__edited = False


def _checked(count: int) -> int:
    if not isinstance(count, int) or not 0 <= count <= MAX_COUNT:
        raise ValueError(f"A count must be a whole number from 0 to {MAX_COUNT:,}.")
    return int(count)
