"""Who is playing, and the making, changing and deleting of players."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.notices import Notices, Offer
from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import message
from rps_gui.storage.save.cups import CupStore
from rps_gui.storage.users import Users


class Roster(QObject):
    """Knows the current player.

    Its methods can raise SaveError, so a page calls them inside `attempt`.
    """

    changed = Signal()  # Somebody has come, gone or changed, so the page on show must load again.

    def __init__(self, users: Users, cups: CupStore, notices: Notices) -> None:
        super().__init__(notices)
        self._users = users
        self._store = users.players
        self._cups = cups
        self._notices = notices
        self._just_deleted: list[Player] = []
        self.current: Player | None = None
        self.is_new = False  # This says whether the current player has only just been made.

    @property
    def player(self) -> Player:
        """The current player, for the pages that come only after one has been chosen."""
        assert self.current
        return self.current

    def is_current(self, player: Player | None) -> bool:
        return bool(player and self.current and player.identity == self.current.identity)

    def refresh(self) -> None:
        """Read the current player again. If they are gone, take whoever played last."""
        self.current = self._store.same_or_latest(self.current)

    def create(self, name: str) -> Player:
        """Make a new player the current one, or raise BadName."""
        self.current = self._store.create(name)
        self.is_new = True
        return self.current

    def choose(self, player: Player) -> None:
        self.current = self._store.reread(player)
        self.is_new = False
        self._store.remember(player)

    def choose_one_of(self, people: Sequence[Player]) -> None:
        """Make sure that the current player is one of these, so that Continue finds their game."""
        present = [player for player in people if self.is_current(player)] or people
        if present:
            self.choose(present[0])

    def rename(self, player: Player, name: str) -> None:
        renamed = self._store.rename(player, name)
        self._notices.tell(message("{old} is now {new}.", old=player.name, new=renamed.name))
        self._announce_change()

    def set_face(self, player: Player, face: Face) -> None:
        self._store.set_face(player, face)
        self._announce_change()

    def delete(self, player: Player) -> None:
        """They can be brought back, so this asks only if it can cost them a cup."""
        cup = self._cups.unfinished(player)
        if cup and player.id in [contender.id for contender in cup.contenders]:
            self._notices.ask(
                message("{name} is still in a cup, which goes on without them.", name=player.name),
                yes=message("Delete {name}", name=player.name),
                action=partial(self._delete, player),
            )
        else:
            self._delete(player)

    def bring_back(self, player: Player) -> Player:
        returned = self._store.bring_back(player)
        self._just_deleted = [each for each in self._just_deleted if each.id != player.id]
        self._notices.tell(message("{name} is back.", name=returned.name))
        self._announce_change()
        return returned

    def undo(self) -> None:
        """Bring back whoever was deleted last in this window."""
        if self._just_deleted:
            self._notices.attempt(partial(self.bring_back, self._just_deleted.pop()))

    def delete_for_good(self, player: Player) -> None:
        def delete() -> None:
            self._store.delete_for_good(player)
            self._just_deleted = [each for each in self._just_deleted if each.id != player.id]
            self._notices.tell(message("{name} is gone for good.", name=player.name))
            self._announce_change()

        self._notices.ask(
            message("Delete {name} for good, with all their scores and stars?", name=player.name),
            yes=message("Yes, Delete For Good"),
            action=delete,
        )

    def _delete(self, player: Player) -> None:
        self._users.delete(player)
        self._just_deleted.append(player)
        told = message("{name} now waits under Recently Deleted.", name=player.name)
        self._notices.tell(told, offer=Offer(message("Undo"), self.undo))
        self._announce_change()

    def _announce_change(self) -> None:
        """This comes last, so that good news cannot cover a page's failure to load."""
        self.refresh()
        self.changed.emit()
