"""Work that can take long. It runs in Qt's pool of threads, and the window stays alive."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from rps_gui.controller.notices import Notices
from rps_gui.game.words.message import Message
from rps_gui.system.errors import SaveError
from rps_gui.system.progress import Progress


class Job(NamedTuple):
    """Some slow work, and what to do with its result."""

    # This is None if the player did not ask for the job, and need not see it.
    title: Message | None
    work: Callable[[Progress], Any]  # This runs in a thread, so it must not touch Qt.
    then: Callable[[Any], object]  # This gets the result, back in the window's thread.
    exclusive: bool = True  # The player has to wait for an exclusive job.
    preface: Message | None = None  # If the job fails, this is said before the cause.


class Jobs(QObject):
    """Runs each Job in a thread, and hands its result back to the window's thread."""

    changed = Signal()
    progressed = Signal(int)  # It carries how many per cent of the shown job are done.
    _ended = Signal(object)  # It carries a function from a job's thread to the window's.

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        # By default a busy thread may keep Python to itself for 5 ms at a time, many times a round.
        sys.setswitchinterval(0.0005)
        self._notices = notices
        self._running: list[Job] = []
        self._pool = QThreadPool(self)
        self._pool.setMaxThreadCount(8)  # Most jobs wait for the disk, not for a processor.
        self._ended.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._running

    @property
    def shown(self) -> Job | None:
        return next((job for job in reversed(self._running) if job.title), None)

    @property
    def blocking(self) -> bool:
        return any(job.exclusive for job in self._running)

    def start(self, job: Job) -> None:
        if job in self._running:
            return
        if job.exclusive:
            self._notices.retry_withdrawn.emit()
        self._running.append(job)
        self._pool.start(partial(self._work, job))
        self.changed.emit()

    def wait(self) -> None:
        """Let every job finish, with nobody left to hear of it."""
        self.blockSignals(True)
        self._pool.waitForDone()
        self._running.clear()

    def _work(self, job: Job) -> None:
        last_percent = -1

        def progress(done: float) -> None:
            nonlocal last_percent
            if int(done * 100) != last_percent and job is self.shown:
                last_percent = int(done * 100)
                self.progressed.emit(last_percent)

        try:
            self._ended.emit(partial(self._finish, job, job.work(progress), None))
        except Exception as error:
            self._ended.emit(partial(self._finish, job, None, error))

    def _call(self, function: Callable[[], None]) -> None:
        function()

    def _finish(self, job: Job, result: object, error: Exception | None) -> None:
        if job not in self._running:
            return
        self._running.remove(job)
        self.changed.emit()
        if error is None:
            job.then(result)
        elif isinstance(error, SaveError):
            retry = partial(self.start, job) if job.title else None
            self._notices.report(error, job.preface, retry)
        else:
            raise error  # This is a bug, so it goes on to sys.excepthook like any other.
