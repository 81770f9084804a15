"""Every use of the save from the window goes through here, so that each fault gets one answer."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from rps_gui.storage.save.connection import TIMEOUT
from rps_gui.system.errors import SaveBusy, SaveChanged, SaveDamaged, SaveError, TransferError

Value = TypeVar("Value")

_PAUSE_MS = 20  # between two tries on a locked save


class Notice(NamedTuple):
    """A message for the bar at the foot of the window."""

    text: str
    is_error: bool = False
    action: tuple[str, Callable[[], None]] | None = None  # a button's label, and what it does
    details: str = ""


class Attempts(QObject):
    noticed = Signal(Notice)
    begun = Signal()
    damaged = Signal(str)
    changed_elsewhere = Signal()  # another copy has changed what this one was working on

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._try_again: Callable[[], None] = lambda: None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self._try_again())

    def run(
        self, work: Callable[[], Value], then: Callable[[Value], object], preface: str = ""
    ) -> None:
        """Do the work now, and hand its result to `then`.

        While the save is locked, a timer tries again, so the window stays alive. `work` must
        therefore change nothing when it fails. A newer attempt replaces one that is waiting.
        """
        self.cancel()
        self.begun.emit()
        deadline = QDeadlineTimer(int(TIMEOUT * 1000))

        def attempt() -> None:
            try:
                value = work()
            except SaveError as error:
                if isinstance(error, SaveBusy) and not deadline.hasExpired():
                    self._try_again = attempt
                    self._pause.start()
                else:
                    self.report(error, lambda: self.run(work, then, preface), preface)
            else:
                then(value)

        attempt()

    def cancel(self) -> None:
        self._pause.stop()

    def report(self, error: SaveError, retry: Callable[[], None] | None, preface: str = "") -> None:
        text = f"{preface} {error}".strip()
        if isinstance(error, SaveDamaged):
            self.damaged.emit(text)
            return
        if isinstance(error, SaveChanged):
            self.changed_elsewhere.emit()
        if retry is None or isinstance(error, SaveChanged | TransferError):
            self.noticed.emit(Notice(text, is_error=True))
        else:
            self.noticed.emit(Notice(text, is_error=True, action=("Retry", retry)))
