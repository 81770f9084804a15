"""Work that can take long. It runs in a thread, and the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import Message
from rps_gui.system.errors import SaveError


class Job(NamedTuple):
    """Some slow work, and what to do with its result."""

    title: Message | None  # The player sees this and waits. With None, they play on.
    work: Callable[[], Any]  # This runs in a thread, so it must not touch Qt.
    then: Callable[[Any], object]  # This gets the result, back in the window's thread.
    preface: Message | None = None  # If the job fails, this is said before the cause.


class Jobs(QObject):
    """Runs one Job after the other in a thread, and hands each result back to the window's."""

    busy = Signal(bool)  # It says whether the player has to wait.
    _ended = Signal(Job, Future)

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices
        self._running: list[Job] = []
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._running

    def start(self, job: Job) -> None:
        if job.title:
            self.busy.emit(True)
            self._notices.tell(job.title)
        self._running.append(job)
        self._thread.submit(job.work).add_done_callback(partial(self._ended.emit, job))

    def wait(self) -> None:
        """Let every job finish, with nobody left to hear of it."""
        self._running.clear()
        self._thread.shutdown()

    def _finish(self, job: Job, future: Future[Any]) -> None:
        if job not in self._running:
            return
        self._running.remove(job)
        if job.title:
            self.busy.emit(False)
        try:
            result = future.result()  # This raises whatever the work has raised.
        except SaveError as error:
            self._notices.report(error, job.preface, retry=partial(self.start, job))
        else:
            job.then(result)
