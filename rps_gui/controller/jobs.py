"""Work that can take long. It runs in Qt's pool of threads, and the window stays alive."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from rps_gui.controller.notices import Notices
from rps_gui.game.message import Message
from rps_gui.system.errors import SaveError
from rps_gui.system.progress import Progress


class Job(NamedTuple):
    title: Message | None  # None for a job that the player did not ask for, and need not see
    work: Callable[[Progress], Any]  # runs in a thread, so it must not touch Qt
    then: Callable[[Any], object]  # gets the result, back in the window's thread
    exclusive: bool = True  # whether the player has to wait for it
    preface: Message | None = None  # said before the cause, if it fails


class Jobs(QObject):
    changed = Signal()
    progressed = Signal(int)  # per cent of the shown job
    _ended = Signal(object)  # carries a function from a job's thread to the window's

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        # By default a busy thread may keep Python to itself for 5 ms at a time, many times a round.
        sys.setswitchinterval(0.0005)
        self._notices = notices
        self._running: list[Job] = []
        self._pool = QThreadPool(self)
        self._pool.setMaxThreadCount(8)  # most jobs wait for the disk, not for a processor
        self._ended.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._running

    @property
    def shown(self) -> Job | None:
        return next((job for job in self._running[::-1] if job.title), None)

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
        told = -1

        def progress(done: float) -> None:
            nonlocal told
            if int(done * 100) != told and job is self.shown:
                told = int(done * 100)
                self.progressed.emit(told)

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
            raise error  # a bug: on to sys.excepthook, like any other
