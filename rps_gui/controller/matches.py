"""Starting and resuming the current player's matches."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.players import Players
from rps_gui.controller.playing import Playing
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Mode, NextMatch, Setup
from rps_gui.game.players.player import Player
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score
from rps_gui.game.words import texts
from rps_gui.play.host import Host
from rps_gui.play.table import Table
from rps_gui.system.errors import SaveChanged, SaveError


class Matches(QObject):
    """Puts a match on the game page. Pages call its methods inside `Attempts.run`."""

    dropped = Signal()  # The match that was on the game page cannot go on any more.
    cup_wanted = Signal(object)  # It carries a cup's uid, which is too large for Qt's int.

    def __init__(self, host: Host, players: Players, playing: Playing) -> None:
        super().__init__(playing)
        self._host = host
        self._players = players
        self._playing = playing
        self._table: Table | None = None  # This is the last one played at, while it still holds.
        players.list_changed.connect(self._follow_players)

    def last_setup(self) -> Setup:
        return self._host.store.last_setup(self._player)

    def last_mode(self) -> Mode:
        return self._host.store.last_mode(self._player)

    def continue_with(self, mode: Mode) -> None:
        """Make Continue offer this mode, as if the current player had played it last."""
        self._host.store.note_mode(self._player, mode)

    def last_pair(self) -> NextMatch | None:
        return self._host.store.last_pair()

    def unfinished(self, mode: Mode, player: Player | None = None) -> NextMatch | None:
        return self._host.store.unfinished(player or self._player).get(mode)

    def records(self) -> dict[str, Score]:
        """The current player's counts in classic matches, by the opponent's key."""
        return self._host.users.roster.records(self._player)

    def progress(self) -> rungs.LadderProgress:
        return self._host.history.ladder_progress(self._player)

    def next_match(self) -> NextMatch:
        """What Continue leads to: the match just left, an unfinished one, or one like the last."""
        return self._paused_match() or self._host.next_match(self._player)

    def go_on(self) -> None:
        """Do what Continue offers."""
        offer = self.next_match()
        if isinstance(offer.setup.rule, CupMatch):  # Its bracket says who sits where.
            self.cup_wanted.emit(offer.setup.rule.cup)
        elif offer.score is None:
            self._begin(self._host.start_next(offer))
        else:
            self.resume(offer.setup.slot)

    def resume(self, slot: str) -> None:
        """For most modes, the slot is the Mode itself."""
        paused = self._paused_match()
        if self._table and paused and paused.setup.slot == slot:
            # The same table keeps the score of free play, and the seal that the player has seen.
            self._begin(self._table)
        elif table := self._host.resume(self._player, slot):
            self._begin(table)
        else:
            raise SaveChanged(texts.MATCH_CHANGED)

    def start(self, setup: Setup) -> None:
        self._begin(self._host.start(self._player, setup))

    def start_two(self, left: Player, right: Player, setup: Setup) -> None:
        self._begin(self._host.start_two(left, right, setup))

    def play_in_cup(self, offer: NextMatch) -> None:
        self._begin(self._host.play_in_cup(offer))

    def rematch(self) -> None:
        table = self._table
        assert table, "The pages of a match are left when it is dropped."
        again = NextMatch(table.match.setup, table.left.side, table.right.side)
        self._begin(self._host.start_next(again))

    def forget(self) -> None:
        """Another save is in place, so the match on the game page is no longer one of its own."""
        self._table = None

    @property
    def _player(self) -> Player:
        assert self._players.current, "Only pages that come after choosing a player ask for this."
        return self._players.current

    def _begin(self, table: Table) -> None:
        self._table = table
        self._playing.begin(table)

    def _paused_match(self) -> NextMatch | None:
        """The match that was last on the game page, if the current player can return to it."""
        self._check_table()
        table = self._table
        if table is None or table.match.is_over:
            return None
        identities = [player.identity for player in table.players]
        if self._player.identity not in identities:
            return None
        sits_right = identities.index(self._player.identity) == 1
        score = table.match.score.mirrored if sits_right else table.match.score
        return NextMatch(table.match.setup, table.left.side, table.right.side, score, sits_right)

    def _check_table(self) -> None:
        try:
            if self._table:
                self._host.check(self._table)
        except SaveChanged:
            self._table = None
            self.dropped.emit()

    def _follow_players(self) -> None:
        # If the save cannot be read just now, the next round finds that out anyway.
        with suppress(SaveError):
            self._check_table()
