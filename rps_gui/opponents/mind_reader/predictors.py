"""Simple ideas about what comes next.

Most of them give two hints: the player's next move, and Mind Reader's own. The second is what a
player who studies Mind Reader would expect, and so tells what that player will do about it.
"""

from collections.abc import Mapping
from typing import Protocol

from rps_gui.opponents.mind_reader.arrows import ARROWS
from rps_gui.opponents.mind_reader.history import RELATIVE_VIEWS, History

Hints = tuple[complex, complex]  # for the player's move, and for its own

NO_HINTS: Hints = (0j, 0j)
LONGEST_ECHO = 20


class Predictor(Protocol):
    name: str

    def advance(self, history: History) -> Hints:
        """Learn from the round just added to the history, and give hints for the next."""


class Recall:
    """The moves of some rounds ago. Many players repeat, copy or counter them."""

    def __init__(self, rounds_ago: int) -> None:
        self.name = f"recall {rounds_ago}"
        self._rounds_ago = rounds_ago

    def advance(self, history: History) -> Hints:
        if len(history.views["player"]) < self._rounds_ago:
            return NO_HINTS
        return history.arrows(-self._rounds_ago)


class Tally:
    """What has usually followed the last few rounds.

    For each situation it keeps a running average of the moves that came next. `pace` is how far
    one round pulls that average: a high pace notices a new habit soon, a low one a faint habit.
    """

    def __init__(self, view: str, length: int, pace: float) -> None:
        self.name = f"tally {view} {length} at {pace}"
        self._view = view
        self._relative = view in RELATIVE_VIEWS
        self._last_rounds = slice(-length, None) if length else slice(0)
        self._pace = pace
        self._averages: dict[bytes, Hints] = {}
        self._situation = b""
        self._origin = ARROWS[0]  # in a relative view, moves count from the player's last move

    def advance(self, history: History) -> Hints:
        player, own = history.latest
        turn_back = self._origin.conjugate()
        usual_player, usual_own = self._averages.get(self._situation, NO_HINTS)
        self._averages[self._situation] = (
            usual_player + self._pace * (player * turn_back - usual_player),
            usual_own + self._pace * (own * turn_back - usual_own),
        )

        self._situation = history.views[self._view][self._last_rounds]
        if self._relative:
            self._origin = player
        usual_player, usual_own = self._averages.get(self._situation, NO_HINTS)
        return usual_player * self._origin, usual_own * self._origin


class Echo:
    """Finds the longest earlier run of rounds like the latest, and expects the same sequel."""

    def __init__(self, view: str) -> None:
        self.name = f"echo {view}"
        self._view = view
        self._length = 0

    def advance(self, history: History) -> Hints:
        rounds = history.views[self._view]
        # A match grows by one round at most, so there is no need to look for longer ones.
        for length in range(min(self._length + 1, LONGEST_ECHO), 0, -1):
            start = rounds.rfind(rounds[-length:], 0, -1)
            if start >= 0:
                self._length = length
                return self._sequel(history, start + length)
        self._length = 0
        return NO_HINTS

    def _sequel(self, history: History, index: int) -> Hints:
        player, own = history.arrows(index)
        scale: complex = self._length / (self._length + 3)  # a longer match is surer
        if self._view in RELATIVE_VIEWS:
            # Turn the old moves, so that the player's move before them lines up with their latest.
            scale *= history.latest[0] * history.arrows(index - 1)[0].conjugate()
        return player * scale, own * scale


def crowd_situation(history: History) -> str:
    """The last two outcomes and the player's step between them, as in "loss, up, win"."""
    outcomes = history.views["outcomes"]
    if len(outcomes) < 2:
        return "start"
    before, latest = (("tie", "win", "loss")[outcome] for outcome in outcomes[-2:])
    step = ("stay", "up", "down")[history.views["steps"][-1]]
    return f"{before}, {step}, {latest}"


class Crowd:
    """What other people usually do next. It knows nothing about Mind Reader's own move."""

    def __init__(self, usual_steps: Mapping[str, complex]) -> None:
        self.name = "crowd"
        self._usual_steps = usual_steps

    def advance(self, history: History) -> Hints:
        return self._usual_steps.get(crowd_situation(history), 0j) * history.latest[0], 0j


def make_predictors(usual_steps: Mapping[str, complex]) -> list[Predictor]:
    """After a change here, refit the prior with tools/fit_prior.py."""
    situations = [
        ("player", 0),
        ("player", 1),
        ("player", 2),
        ("own", 1),
        ("own", 2),
        ("both", 1),
        ("both", 2),
        ("outcomes", 1),
        ("steps", 2),
        ("steps and outcomes", 1),
    ]
    return [
        Crowd(usual_steps),
        *(Recall(rounds_ago) for rounds_ago in (1, 2)),
        *(Echo(view) for view in ("player", "own", "both", "steps and outcomes")),
        *(Tally(view, length, pace) for view, length in situations for pace in (0.002, 0.2)),
    ]
