"""Playing with friends: who came last time, the cup on show, and the Friends board."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.matches import Matches
from rps_gui.controller.players import Players
from rps_gui.game.cup import Cup, FriendRecord
from rps_gui.game.matches.match import Mode
from rps_gui.game.players.player import Player
from rps_gui.play.host import Host


class Cups(QObject):
    """Runs a cup from match to match. Pages call its methods inside `Attempts.run`."""

    opened = Signal()  # There is a cup to show.

    def __init__(self, host: Host, players: Players, matches: Matches) -> None:
        super().__init__(matches)
        self._host = host
        self._store = host.cups
        self._players = players
        self._matches = matches
        self._uid = 0
        matches.cup_wanted.connect(self.open)

    def shown(self) -> Cup:
        """The cup that was last opened, as it is in the save by now."""
        return self._store.find(self._uid)

    def latest(self) -> Cup | None:
        """The current player's unfinished cup, or else the last one that anybody began."""
        current = self._players.current
        return (self._store.unfinished(current) if current else None) or self._store.latest()

    def last_company(self, *, only_two: bool = False) -> list[Player]:
        """Those who last played a cup or a match together. An unfinished cup comes first."""
        match = self._matches.last_pair()
        sides = (match.left, match.right) if match else ()
        pair = [side.player for side in sides if side.player]
        cup = None if only_two else self.latest()
        if cup is None:
            return pair
        was_a_pair = self._players.current and self._matches.last_mode() is Mode.TWO_PLAYERS
        if cup.is_over and was_a_pair:
            return pair
        return sorted(cup.company, key=lambda player: player.id)

    def unfinished(self, company: Sequence[Player]) -> Cup | None:
        return self._store.unfinished(*company)

    def cups_won(self, player: Player) -> int:
        return self._store.cups_won(player)

    def board(self) -> list[FriendRecord]:
        return self._store.board()

    def draw(self, company: Sequence[Player], wins_needed: int) -> None:
        cup = self._host.draw_cup(company, wins_needed)
        self._players.load_one_of(cup.company)
        self.open(cup.uid)

    def open(self, uid: int) -> None:
        self._uid = uid
        self.opened.emit()

    def play_next(self) -> None:
        cup = self.shown()
        if offer := cup.next_match:
            self._players.load_one_of(cup.company)
            self._matches.play_in_cup(offer)
        else:  # Another window has ended the cup.
            self.opened.emit()

    def leave(self, player: Player) -> None:
        self._store.leave(self.shown(), player)
        self._players.load_one_of(self.shown().company)
        self._players.list_changed.emit()

    def give_up(self) -> None:
        self._store.give_up(self.shown())
        self._players.list_changed.emit()
