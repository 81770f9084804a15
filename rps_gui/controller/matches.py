"""Starting and resuming the current player's matches. Pages call these inside `Attempts.run`."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.players import Players
from rps_gui.controller.playing import Playing
from rps_gui.game import ladder, texts
from rps_gui.game.match import Format, Kind, Mode, NextMatch, Setup
from rps_gui.game.player import Player
from rps_gui.game.score import Score
from rps_gui.play.host import Host
from rps_gui.play.table import Table
from rps_gui.storage.save import ladders, players, resuming
from rps_gui.system.errors import SaveChanged, SaveError


class Matches(QObject):
    dropped = Signal()  # the match on the game page is gone, with one of its players

    def __init__(self, host: Host, players: Players, playing: Playing) -> None:
        super().__init__(playing)
        self._host, self._players, self._playing = host, players, playing
        self._save = host.users.save
        self._table: Table | None = None  # the last one played at, while it still holds
        players.list_changed.connect(self._follow_players)

    def last_setup(self) -> Setup:
        return self._host.last_setup(self._player)

    def last_pair(self) -> tuple[Player, Player, Setup] | None:
        with self._save.reading() as db:
            return resuming.last_pair(db)

    def unfinished(self, mode: Mode, player: Player | None = None) -> NextMatch | None:
        return self._host.unfinished(player or self._player).get(mode)

    def records(self) -> dict[str, Score]:
        """The current player's, by the opponent's key."""
        with self._save.reading() as db:
            return players.against(db, self._player.id)

    def progress(self) -> ladder.LadderProgress:
        with self._save.reading() as db:
            return ladders.progress(db, self._player.id)

    def next_match(self) -> NextMatch:
        """What Continue leads to: the match just left, an unfinished one, or one like the last."""
        if sitting := self._sitting():
            return sitting
        unfinished = self._host.unfinished(self._player)
        last = self._like_the_last()
        if last.setup.mode in unfinished:
            return unfinished[last.setup.mode]
        if unfinished and last.setup.format.kind is not Kind.FREE:
            return next(iter(unfinished.values()))
        return last

    def go_on(self) -> None:
        """Continue."""
        setup, score, rival = self.next_match()
        if score is not None:
            self.resume(setup.mode)
        elif rival:
            with self._save.reading() as db:
                pair = resuming.last_pair(db, self._player.id)
            assert pair
            self.start_two(pair.left, pair.right, setup.format)
        else:
            self.start(setup)

    def resume(self, mode: Mode) -> None:
        sitting = self._sitting()
        if self._table and sitting and sitting.setup.mode is mode:
            self._begin(self._table)  # with its score, and the seal that the player has seen
        elif table := self._host.resume(self._player, mode):
            self._begin(table)
        else:
            raise SaveChanged(texts.MATCH_CHANGED)

    def start(self, setup: Setup) -> None:
        self._begin(self._host.start(self._player, setup))

    def start_two(self, left: Player, right: Player, match_format: Format) -> None:
        self._begin(self._host.start_two(left, right, match_format))

    def rematch(self) -> None:
        assert self._table, "the pages of a match are left when it is dropped"
        setup = self._table.match.setup
        if setup.mode is Mode.TWO_PLAYERS:
            left, right = _people_at(self._table)
            self.start_two(left, right, setup.format)
        else:
            asks_seed = self._host.catalogue[setup.opponent].asks_seed
            self.start(setup if asks_seed else setup._replace(seed=None))

    def forget(self) -> None:
        """Another save is in place, where the same ids can stand for other matches."""
        self._table = None

    @property
    def _player(self) -> Player:
        assert self._players.current, "only pages that come after choosing a player ask for this"
        return self._players.current

    def _begin(self, table: Table) -> None:
        self._table = table
        self._playing.begin(table)

    def _sitting(self) -> NextMatch | None:
        """The match that was last on the game page, if the current player can return to it."""
        self._check_table()
        if self._table is None or self._table.match.is_over:
            return None
        match, seats = self._table.match, self._table.people
        names = [seat.user.get_username() for seat in seats if seat.user]
        for side, player in enumerate(_people_at(self._table)):
            if player.identity == self._player.identity:
                del names[side]
                score = match.score.mirrored if side else match.score
                return NextMatch(match.setup, score, "".join(names))
        return None

    def _like_the_last(self) -> NextMatch:
        player = self._player
        with self._save.reading() as db:
            mode = resuming.last_mode(db, player.id)
            pair = resuming.last_pair(db, player.id) if mode is Mode.TWO_PLAYERS else None
        if pair:
            rival = pair.right if pair.left.id == player.id else pair.left
            return NextMatch(pair.setup, rival=rival.name)
        if mode is Mode.LADDER:
            return NextMatch(ladder.setup_for(self.progress().next_rung or ladder.RUNGS[-1]))
        return NextMatch(self.last_setup())

    def _check_table(self) -> None:
        try:
            if self._table:
                self._host.check(self._table)
        except SaveChanged:
            self._table = None
            self.dropped.emit()

    def _follow_players(self) -> None:
        with suppress(SaveError):  # the next round finds out anyway
            self._check_table()


def _people_at(table: Table) -> list[Player]:
    return [seat.player for seat in table.people if seat.player]
