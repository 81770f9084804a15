"""Starting and resuming the current player's matches. Pages call these inside `Attempts.run`."""

from rps_gui.controller.players import Players
from rps_gui.controller.playing import Playing
from rps_gui.game.match import Setup
from rps_gui.game.moves import Round
from rps_gui.game.player import Player
from rps_gui.game.score import Score
from rps_gui.play.host import Host
from rps_gui.play.table import Table


class Matches:
    def __init__(self, host: Host, players: Players, playing: Playing) -> None:
        self._host, self._players, self._playing = host, players, playing

    def last_setup(self) -> Setup:
        return self._host.last_setup(self._player)

    def unfinished(self) -> tuple[Setup, Score] | None:
        match = self._host.unfinished(self._player)
        return (match.setup, match.score) if match else None

    def start(self, setup: Setup) -> None:
        self._begin(self._host.start(self._player, setup))

    def resume(self) -> None:
        """Resume the unfinished match, or else start one like the last."""
        table = self._host.resume(self._player)
        self._begin(table or self._host.start(self._player, self.last_setup()))

    def rematch(self) -> None:
        setup = self._playing.snapshot.setup
        asks_seed = self._host.catalogue[setup.opponent].asks_seed
        self.start(setup if asks_seed else setup._replace(seed=None))

    def rounds(self) -> tuple[Round, ...]:
        return tuple(self._table.match.rounds)

    def _begin(self, table: Table) -> None:
        self._table = table
        self._playing.begin(table)

    @property
    def _player(self) -> Player:
        assert self._players.current, "only pages that come after choosing a player ask for this"
        return self._players.current
