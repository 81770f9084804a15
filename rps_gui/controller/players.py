"""Who is playing, and the making, finding, renaming and deleting of players."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.attempts import Attempts, Notice
from rps_gui.controller.jobs import Job, Jobs
from rps_gui.game import texts
from rps_gui.game.career import Career
from rps_gui.game.names import BadName, NameUnknown, clean_name
from rps_gui.game.ranking import Ranking
from rps_gui.game.user import User
from rps_gui.storage.history import History
from rps_gui.storage.safety import deletion
from rps_gui.storage.save.transactions import SaveFile
from rps_gui.storage.transfer.records import Record
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveChanged, SaveError

Refused = Callable[[BadName], object]


class Players(QObject):
    chosen = Signal()
    left = Signal()  # there is no current player any more
    list_changed = Signal()

    def __init__(self, users: Users, save: SaveFile, attempts: Attempts, jobs: Jobs) -> None:
        super().__init__(attempts)
        self._users, self._save, self._attempts, self._jobs = users, save, attempts, jobs
        self._deleted: list[Record] = []
        self._current: User | None = None
        self._returning = True

    @property
    def name(self) -> str:
        """The current player's, or empty."""
        return self._current.get_username() if self._current else ""

    @property
    def greeting(self) -> str:
        return texts.greeting(self.name, returning=self._returning)

    @property
    def history(self) -> History:
        assert self._current, "only pages that come after choosing a player ask for this"
        return History(self._users, self._current)

    def look_up_last(self, then: Callable[[str], object]) -> None:
        """Hands over the name to continue as, or an empty one."""

        def look_up() -> str:
            if self._current:
                with suppress(SaveChanged):
                    self._users.reload(self._current)
                    return self.name
            self._current = self._users.last_player()
            return self.name

        self._attempts.run(look_up, then)

    def look_up_names(self, then: Callable[[list[tuple[str, str]]], object]) -> None:
        self._attempts.run(self._users.names, then)

    def look_up_ranking(self, opponent: str | None, then: Callable[[Ranking], object]) -> None:
        self._attempts.run(partial(self._users.ranking, opponent), then)

    def look_up_career(self, then: Callable[[Career], object]) -> None:
        self._attempts.run(self.history.career, then)

    def create(self, name: str, refused: Refused) -> None:
        self._with_name(partial(self._users.add, name), partial(self._choose, False), refused)

    def load(self, name: str, refused: Refused) -> None:
        def visit() -> User:
            user = self._existing(name)
            with suppress(SaveError):  # a read-only save can still be looked at
                self._users.note_visit(user)
            return user

        self._with_name(visit, partial(self._choose, True), refused)

    def rename(self, old: str, new: str, refused: Refused) -> None:
        def rename() -> User:
            user = self._existing(old)
            self._users.rename(user, new)
            return user

        self._with_name(
            rename, lambda user: self._tell(f"{old} is now {user.get_username()}."), refused
        )

    def delete(self, name: str) -> None:
        def deleted(record: Record | None) -> None:
            if name == self.name:
                self.forget()
            if record:
                self._deleted.append(record)
                self._tell(f"{name} was deleted.", undo="Undo")
            else:
                self._tell(f"{name} has already been deleted or renamed in another copy.")

        work = partial(deletion.delete_player, self._save, name)
        if not self._jobs.blocking:
            self._jobs.start(Job("Deleting…", work, deleted, preface="Nobody was deleted."))

    def undo_delete(self) -> None:
        def back(name: str) -> None:
            self._deleted.pop()
            earlier = f"Bring Back {self._deleted[-1].player['name']}" if self._deleted else ""
            self._tell(f"{name} is back.", undo=earlier)

        if self._deleted and not self._jobs.blocking:
            record = self._deleted[-1]
            self._jobs.start(
                Job("Undoing…", lambda _: deletion.bring_back(self._save, record), back)
            )

    def forget(self) -> None:
        self._current = None
        self.left.emit()

    def _existing(self, name: str) -> User:
        user = self._users.find(name)
        if user is None:
            clean_name(name)  # raises with the better reason, if there is one
            raise NameUnknown(texts.NAME_UNKNOWN)
        return user

    def _with_name(
        self, work: Callable[[], User], then: Callable[[User], object], refused: Refused
    ) -> None:
        def guarded() -> User | BadName:
            try:
                return work()
            except BadName as error:
                return error

        self._attempts.run(
            guarded, lambda got: then(got) if isinstance(got, User) else refused(got)
        )

    def _choose(self, returning: bool, user: User) -> None:
        self._current, self._returning = user, returning
        self.chosen.emit()

    def _tell(self, text: str, undo: str = "") -> None:
        self.list_changed.emit()
        self._attempts.noticed.emit(Notice(text, action=(undo, self.undo_delete) if undo else None))
