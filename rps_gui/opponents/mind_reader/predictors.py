"""Simple ideas about what comes next.

Most of them give two hints: the player's next move, and Mind Reader's own. The second is what a
player who studies Mind Reader would expect, and so tells what that player will do about it.
"""

from collections.abc import Mapping
from typing import Protocol

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader.arrows import ARROWS

Hints = tuple[complex, complex]  # One is for the player's move, and one for its own.

NO_HINTS: Hints = (0j, 0j)

LONGEST_ECHO = 12
ECHO_VIEWS = ("player", "own", "both", "shape")

# Each row has a view, how many rounds of it make a situation, and a tally's paces. A long situation
# comes up seldom, so each time has to count for more.
TALLIES = (
    ("player", 0, (0.002, 0.23)),
    ("player", 1, (0.002, 0.23)),
    ("player", 2, (0.02, 0.6)),
    ("player", 3, (0.02, 0.6)),
    ("own", 1, (0.002, 0.23)),
    ("own", 2, (0.02, 0.6)),
    ("own", 3, (0.02, 0.6)),
    ("both", 1, (0.002, 0.23)),
    ("both", 2, (0.02, 0.6)),
    ("outcome", 1, (0.2,)),
    ("shape", 2, (0.02, 0.6)),
)

_OUTCOMES = ("tie", "win", "loss")
_STEPS = ("stay", "up", "down")

KEPT_ROUNDS = 1000  # With a limit, a round takes no longer after hours of play.

# A round's "outcome" is a tie, a win or a loss for the player. Its "shape" is the outcome and
# whether the player stayed with their move, or stepped up or down. These two views are relative:
# Rock, Paper, Scissors looks just like Paper, Scissors, Rock, so one teaches about the other.
VIEWS = ("player", "own", "both", "outcome", "shape")
RELATIVE_VIEWS = ("outcome", "shape")


class Views:
    """Each view has one byte a round, because Python slices and searches bytes very quickly."""

    def __init__(self) -> None:
        self.by_name = dict.fromkeys(VIEWS, b"")
        self.latest = (0j, 0j)  # These are the last round's arrows, which every predictor asks for.

    def add(self, own: Move, player: Move) -> None:
        earlier = self.by_name["player"]
        step = (player - earlier[-1]) % 3 if earlier else 0
        outcome = (player - own) % 3
        symbols = (player, own, 3 * player + own, outcome, 3 * step + outcome)
        for view, symbol in zip(VIEWS, symbols, strict=True):
            self.by_name[view] = self.by_name[view][1 - KEPT_ROUNDS :] + bytes([symbol])
        self.latest = self.arrows(-1)

    def arrows(self, index: int) -> tuple[complex, complex]:
        """The player's move and Mind Reader's own in one of the kept rounds."""
        return ARROWS[self.by_name["player"][index]], ARROWS[self.by_name["own"][index]]


class Predictor(Protocol):
    """One idea about what comes next."""

    names: tuple[str, str]  # These name its hints. The prior lists a weight under each.

    def advance(self, history: Views) -> Hints:
        """Learn from the round just added to the history, and give hints for the next."""


class Recall:
    """The moves of some rounds ago. Many players repeat, copy or counter them."""

    def __init__(self, rounds_ago: int) -> None:
        self.names = _for_both_sides(f"recall {rounds_ago}")
        self._rounds_ago = rounds_ago

    def advance(self, history: Views) -> Hints:
        if len(history.by_name["player"]) < self._rounds_ago:
            return NO_HINTS
        return history.arrows(-self._rounds_ago)


class MoveTally:
    """What has usually followed the last few rounds.

    For each situation it keeps a running average of the moves that came next. `pace` is how far
    one round pulls that average: a high pace notices a new habit soon, a low one a faint habit.
    """

    def __init__(self, view: str, length: int, pace: float) -> None:
        self.names = _for_both_sides(f"tally {view} {length} at {pace}")
        self._view = view
        self._last_rounds = slice(-length, None) if length else slice(0)
        self._pace = pace
        self._averages: dict[bytes, Hints] = {}
        self._situation = b""
        self._usual = NO_HINTS  # This is what has followed that situation.

    def advance(self, history: Views) -> Hints:
        return self._count(history.latest, history)

    def _count(self, moves: Hints, history: Views) -> Hints:
        player, own = moves
        usual_player, usual_own = self._usual
        self._averages[self._situation] = (
            usual_player + (player - usual_player) * self._pace,
            usual_own + (own - usual_own) * self._pace,
        )
        self._situation = history.by_name[self._view][self._last_rounds]
        self._usual = self._averages.get(self._situation, NO_HINTS)
        return self._usual


class RelativeMoveTally(MoveTally):
    """A tally for a relative view. It counts each move as a turn from the player's last move."""

    _origin = ARROWS[0]

    def advance(self, history: Views) -> Hints:
        player, own = history.latest
        back = self._origin.conjugate()
        player_turn, own_turn = self._count((player * back, own * back), history)
        self._origin = player
        return player * player_turn, player * own_turn


class Echo:
    """Finds the longest earlier run of rounds like the latest, and expects the same sequel."""

    def __init__(self, view: str) -> None:
        self.names = _for_both_sides(f"echo {view}")
        self._view = view
        self._length = 0

    def advance(self, history: Views) -> Hints:
        rounds = history.by_name[self._view]
        # A run grows by one round at most, so there is no need to look for longer ones.
        for length in range(min(self._length + 1, LONGEST_ECHO), 0, -1):
            start = rounds.rfind(rounds[-length:], 0, -1)
            if start >= 0:
                self._length = length
                return self._sequel(history, start + length)
        self._length = 0
        return NO_HINTS

    def _sequel(self, history: Views, index: int) -> Hints:
        player, own = history.arrows(index)
        scale: complex = self._length / (self._length + 3)  # A longer run is surer.
        if self._view in RELATIVE_VIEWS:
            # Turn the old moves, so that the player's move before them lines up with their latest.
            scale *= history.latest[0] * history.arrows(index - 1)[0].conjugate()
        return player * scale, own * scale


def crowd_situation(history: Views) -> str:
    """The last two outcomes and the player's step between them, as in "loss, up, win"."""
    if len(history.by_name["outcome"]) < 2:
        return "start"
    before, latest = history.by_name["outcome"][-2:]
    step = history.by_name["shape"][-1] // 3
    return f"{_OUTCOMES[before]}, {_STEPS[step]}, {_OUTCOMES[latest]}"


class Crowd:
    """What other people usually do next, and a hint that never changes.

    An adviser can turn the second to point at whichever move people favour.
    """

    names: tuple[str, str] = ("crowd", "constant")

    def __init__(self, usual_steps: Mapping[str, complex]) -> None:
        self._usual_steps = usual_steps

    def advance(self, history: Views) -> Hints:
        last_move, _ = history.latest
        return self._usual_steps.get(crowd_situation(history), 0j) * last_move, ARROWS[0]


class Predictors:
    """All of them together. After a change here, refit the prior with tools/prior/fit_prior.py."""

    def __init__(self, usual_steps: Mapping[str, complex]) -> None:
        self._history = Views()
        self._all: list[Predictor] = [Crowd(usual_steps), Recall(1), Recall(2)]
        self._all += [Echo(view) for view in ECHO_VIEWS]
        for view, length, paces in TALLIES:
            kind = RelativeMoveTally if view in RELATIVE_VIEWS else MoveTally
            self._all += [kind(view, length, pace) for pace in paces]
        self.names = [name for predictor in self._all for name in predictor.names]

    def advance(self, own: Move, player: Move) -> list[complex]:
        """Learn from a round, and give every hint for the next, in the order of `names`."""
        self._history.add(own, player)
        hints: list[complex] = []
        for predictor in self._all:
            hints += predictor.advance(self._history)
        return hints


def _for_both_sides(name: str) -> tuple[str, str]:
    return f"{name}: player", f"{name}: own"
