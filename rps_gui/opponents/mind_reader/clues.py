"""Everything that Mind Reader has to go on: the predictors' hints and the juries' votes."""

from collections.abc import Mapping

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader.arrows import ARROWS, directions
from rps_gui.opponents.mind_reader.history import History
from rps_gui.opponents.mind_reader.jury import Jury
from rps_gui.opponents.mind_reader.predictors import make_predictors

JURIES = ((7, 6), (30, 5), (400, 7))  # memory and strictness


class Clues:
    def __init__(self, usual_steps: Mapping[str, complex]) -> None:
        self._history = History()
        self._predictors = make_predictors(usual_steps)
        size = 2 * len(self._predictors)
        self._juries = [Jury(size, memory, strictness) for memory, strictness in JURIES]
        self._directions = [0j] * size
        self.hints = [0j] * size
        self.votes = [0j] * len(self._juries)

    def hint_names(self) -> list[str]:
        return [f"{each.name}: {side}" for each in self._predictors for side in ("player", "own")]

    def vote_names(self) -> list[str]:
        return [jury.name for jury in self._juries]

    def advance(self, own: Move, player: Move) -> None:
        """Learn from a round, and gather the clues for the next."""
        actual = ARROWS[player]
        turns = [actual * direction.conjugate() for direction in self._directions]
        for jury in self._juries:
            jury.learn(turns)

        self._history.add(own, player)
        self.hints = [hint for each in self._predictors for hint in each.advance(self._history)]
        # Juries hear where a hint points but not how loudly, so that faint hints get a fair trial.
        self._directions = directions(self.hints)
        self.votes = [jury.vote(self._directions) for jury in self._juries]
