"""Runs a page's quick use of the save: it waits out a lock, and reports any other fault."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import Message
from rps_gui.storage.save.connection import TIMEOUT
from rps_gui.system.errors import SaveBusy, SaveError


class LockTimer(QTimer):
    """Calls `again` while the save is locked. Unlike waiting, that keeps the window alive."""

    def __init__(self, parent: QObject, again: Callable[[], None]) -> None:
        super().__init__(parent, singleShot=True, interval=20)
        self.timeout.connect(again)
        self._deadline = QDeadlineTimer()

    def reset(self) -> None:
        self.stop()
        self._deadline.setRemainingTime(int(TIMEOUT * 1000))

    def waits_out(self, error: SaveError) -> bool:
        """Whether the error is a lock that may yet pass. If so, the next try is on its way."""
        if isinstance(error, SaveBusy) and not self._deadline.hasExpired():
            self.start()
            return True
        return False


class Attempts(QObject):
    """Runs an action that uses the save, again while that is locked, and offers Retry."""

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices
        self._action: Callable[[], object] = lambda: None
        self._preface: Message | None = None
        self._timer = LockTimer(self, self._try)

    def run(self, action: Callable[[], object], preface: Message | None = None) -> None:
        """`action` may run again, so it must change nothing before it has used the save.

        A newer action replaces one that is waiting.
        """
        self._notices.retry_withdrawn.emit()
        self._action = action
        self._preface = preface
        self._timer.reset()
        self._try()

    def cancel(self) -> None:
        self._timer.stop()

    def _try(self) -> None:
        action = self._action
        preface = self._preface
        try:
            action()
        except SaveError as error:
            if not self._timer.waits_out(error):
                self._notices.report(error, preface, retry=lambda: self.run(action, preface))
