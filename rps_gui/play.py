"""A match in progress, for the window and the terminal alike."""

import random
from collections import deque
from collections.abc import Callable, Iterable

from rps_gui import opponents
from rps_gui.game.match import SEEDS, Kind, Match, Result, Setup
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.opponent import Forecasts, KeepsSecret, Profile
from rps_gui.storage.history import History

Seeds = Callable[[], int]


def fresh_seed() -> int:
    return random.SystemRandom().getrandbits(128)


class Game:
    """Without a history nothing is saved."""

    def __init__(
        self, match: Match, seed: int | None, history: History | None, past: Iterable[Round] = ()
    ) -> None:
        self.match = match
        self.history = history
        self._opponent = opponents.create(match.setup.opponent, seed)
        self._unseen = deque(past)

    @property
    def profile(self) -> Profile:
        return opponents.CATALOGUE[self.match.setup.opponent]

    @property
    def round_number(self) -> int:
        """The number of the round about to be played."""
        match = self.match
        if self.history and match.setup.format.kind is Kind.FREE and not match.practice:
            return self.history.user.get_round() + 1
        return match.score.rounds + 1

    @property
    def secret(self) -> str:
        return (
            " ".join(map(str, self._opponent.reveal()[:2]))
            if isinstance(self._opponent, KeepsSecret)
            else ""
        )

    def catch_up(self, most: int) -> bool:
        """Show the opponent up to `most` earlier rounds. Returns whether it has seen them all."""
        for _ in range(min(most, len(self._unseen))):
            played = self._unseen.popleft()
            self._opponent.observe(played.computer, played.player)
        return not self._unseen

    def computer_move(self) -> Move:
        """The move that the computer has picked for the coming round."""
        self.catch_up(len(self._unseen))
        return self._opponent.choose()

    def play(self, move: Move) -> Result:
        """Play a round. If saving it raises, nothing has advanced and it can be played again."""
        if self.match.is_over:
            raise ValueError("The match is over.")
        played = ROUNDS[move * 3 + self.computer_move()]
        if self.history:
            stored = None if self.match.saved_id is None else self.match
            self.history.users.record_round(self.history.user, *played, match=stored)
        remark = (
            str(self._opponent.forecast().explain(move))
            if isinstance(self._opponent, Forecasts)
            else ""
        )
        self.match.add(played)
        self._opponent.observe(played.computer, played.player)
        return Result(played, remark)


def start_unsaved(setup: Setup) -> Game:
    return Game(Match(setup), setup.seed, None)


def start_classic(history: History) -> Game:
    """Free play against Random that leaves an unfinished match and the last setup alone."""
    return Game(Match(Setup()), None, history)


def start(history: History, setup: Setup, seeds: Seeds = fresh_seed) -> Game:
    """Begin a saved match. It takes the place of the player's unfinished one."""
    profile = opponents.CATALOGUE[setup.opponent]
    seed = setup.seed if profile.asks_seed else None
    if profile.stores_seed and not profile.asks_seed:
        seed = SEEDS[seeds() % 2**32]  # stored, so that a resumed match meets the same opponent
    game = _take_up(history, Match(setup._replace(seed=seed), not profile.scored), seeds)
    history.start(game.match, setup)
    return game


def resume(history: History, seeds: Seeds = fresh_seed) -> Game | None:
    match = unfinished(history)
    return _take_up(history, match, seeds) if match else None


def unfinished(history: History) -> Match | None:
    match = history.unfinished()
    # A later version, with more opponents, may have used this save.
    return match if match and match.setup.opponent in opponents.CATALOGUE else None


def last_setup(history: History) -> Setup:
    setup = history.last_setup()
    return setup if setup.opponent in opponents.CATALOGUE else Setup(format=setup.format)


def _take_up(history: History, match: Match, seeds: Seeds) -> Game:
    if match.practice:
        return Game(match, match.setup.seed, history, match.rounds)
    # A stored seed would let the player look up the computer's moves.
    memory = opponents.CATALOGUE[match.setup.opponent].memory
    return Game(match, seeds(), history, history.recent_rounds(memory))
