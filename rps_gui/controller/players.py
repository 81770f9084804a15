"""Who is playing, and the making, finding and changing of players."""

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.notices import Notices
from rps_gui.game.ladder.rungs import Climber
from rps_gui.game.matches.match import NextMatch
from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.game.ranking import Entry, Ranking
from rps_gui.game.words.message import message
from rps_gui.play.host import Host


class Players(QObject):
    """Knows the current player.

    A method that uses the save can raise SaveError, so a page calls it inside `Attempts.run`.
    """

    left = Signal()  # There is no current player any more.
    list_changed = Signal()

    def __init__(self, host: Host, notices: Notices) -> None:
        super().__init__(notices)
        self._host = host
        self._roster = host.users.roster
        self._notices = notices
        self.current: Player | None = None
        self.is_new = False  # This says whether the current player has only just been made.

    @property
    def name(self) -> str:
        """The current player's name, or empty."""
        return self.current.name if self.current else ""

    def is_current(self, player: Player | None) -> bool:
        return bool(player and self.current and player.identity == self.current.identity)

    def refresh(self) -> None:
        """Read the current player again. If there is none, take whoever played last."""
        self.current = self._roster.same_or_latest(self.current)

    def listed(self) -> tuple[list[Entry], dict[int, NextMatch]]:
        """Everybody, the latest first, and their unfinished matches by their ids."""
        return self._roster.listed(), self._host.store.everybodys_unfinished()

    def latest_names(self, most: int) -> list[str]:
        return self._roster.latest_names(most)

    def stars(self) -> dict[int, int]:
        """How many stars each player has, by their id. Those with none are left out."""
        return self._host.history.stars()

    def ladder_board(self) -> list[Climber]:
        return self._host.history.ladder_board()

    def ranking(self, opponent: str | None) -> Ranking:
        return self._roster.ranking(opponent)

    def look_up(self, name: str) -> Player | None:
        return self._roster.find(name)

    def look_up_each(self, names: list[str]) -> list[Player | None]:
        return self._roster.find_each(names)

    def is_free(self, name: str) -> bool:
        return self.look_up(name) is None

    def find_or_add(self, name: str, face: Face | None = None) -> Player:
        """Unlike `create` and `load`, this leaves the current player as they are."""
        return self._roster.find_or_create(name, face)

    def create(self, name: str) -> None:
        """Make a new player the current one, or raise BadName."""
        self.current = self._roster.create(name)
        self.is_new = True

    def load(self, name: str) -> None:
        """Make a saved player the current one, or raise BadName."""
        self.current = self._roster.load(name)
        self.is_new = False

    def load_one_of(self, company: list[Player]) -> None:
        """Make sure that the current player is one of these, so that Continue finds their game."""
        present = [player for player in company if self.is_current(player)] or company
        if present:
            self.load(present[0].name)

    def rename(self, player: Player, name: str) -> None:
        renamed = self._roster.rename(player, name)
        self._announce_change(renamed)
        self._notices.tell(message("{old} is now {new}.", old=player.name, new=renamed.name))

    def set_face(self, player: Player, face: Face) -> None:
        self._announce_change(self._roster.set_face(player, face))

    def forget(self) -> None:
        self.current = None
        self.left.emit()

    def _announce_change(self, player: Player) -> None:
        if self.is_current(player):
            self.current = player
        self.list_changed.emit()
