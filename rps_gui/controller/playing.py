"""The match on the game page: a move comes in, and a result goes out once it is saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from rps_gui import play
from rps_gui.controller.attempts import Attempts
from rps_gui.controller.players import Players
from rps_gui.game import texts
from rps_gui.game.match import Match, Result, Setup
from rps_gui.game.moves import Move
from rps_gui.game.opponent import Catalogue
from rps_gui.game.seal import Seal
from rps_gui.opponents import CATALOGUE
from rps_gui.play import Game, Seeds

_REPLAYED_AT_A_TIME = 15  # rounds; between these the window paints and takes input


class Playing(QObject):
    started = Signal()
    sealed = Signal()  # the computer has picked its next move
    held = Signal(Move)  # the round could not be saved right away, so it has no result yet
    played = Signal(Result)

    profiles: Catalogue = CATALOGUE
    game: Game

    def __init__(self, players: Players, seeds: Seeds, attempts: Attempts) -> None:
        super().__init__(attempts)
        self._players, self._seeds, self._attempts = players, seeds, attempts
        self._unsaved: Move | None = None
        self.seal: Seal | None = None
        self.opened_seal: Seal | None = None  # the previous round's
        self._replay = QTimer(self, singleShot=True, interval=0)
        self._replay.timeout.connect(self._let_computer_pick)

    def look_up_offer(self, then: Callable[[Setup, Match | None], object]) -> None:
        """Hands over the current player's last setup, and their unfinished match."""
        history = self._players.history
        self._attempts.run(
            lambda: (play.last_setup(history), play.unfinished(history)), lambda got: then(*got)
        )

    def start(self, setup: Setup) -> None:
        work = partial(play.start, self._players.history, setup, self._seeds)
        self._attempts.run(work, self._begin, "The match could not start.")

    def resume(self) -> None:
        """Resume the unfinished match, or else start one like the last."""
        history, seeds = self._players.history, self._seeds
        self._attempts.run(
            lambda: (
                play.resume(history, seeds) or play.start(history, play.last_setup(history), seeds)
            ),
            self._begin,
            "The match could not start.",
        )

    def rematch(self) -> None:
        setup = self.game.match.setup
        self.start(setup if self.game.profile.asks_seed else setup._replace(seed=None))

    def play(self, move: Move) -> None:
        if self._unsaved is not None or self.game.match.is_over:
            return
        self.seal = self.seal or Seal.of(self.game.computer_move())
        self._unsaved = move
        self._attempts.run(partial(self.game.play, move), self._saved, texts.NOT_SAVED)
        if self._unsaved is not None:
            self.held.emit(move)

    def drop_unsaved(self) -> None:
        """Give up a round that could not be saved. Nobody has seen its result."""
        self._unsaved = None

    def _begin(self, game: Game) -> None:
        self.game = game
        self._unsaved = self.seal = self.opened_seal = None
        self.started.emit()
        self._let_computer_pick()

    def _let_computer_pick(self) -> None:
        if not self.game.catch_up(_REPLAYED_AT_A_TIME):
            self._replay.start()
        elif self.seal is None and not self.game.match.is_over:
            self.seal = Seal.of(self.game.computer_move())
            self.sealed.emit()

    def _saved(self, result: Result) -> None:
        self._unsaved = None
        self.opened_seal = self.seal
        self.seal = None if self.game.match.is_over else Seal.of(self.game.computer_move())
        self.played.emit(result)
