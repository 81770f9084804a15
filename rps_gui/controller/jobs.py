"""Work on the save that can take long. Each job gets a thread, and the window stays alive."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from rps_gui.controller.attempts import Attempts
from rps_gui.storage.safety.copying import Progress
from rps_gui.system.errors import SaveError


class Job(NamedTuple):
    title: str  # empty for a job that the player did not ask for, and need not see
    work: Callable[[Progress], Any]  # runs in the thread, so it must not touch Qt
    then: Callable[[Any], object]  # gets the result, back in the window's thread
    exclusive: bool = True  # whether the player has to wait for it
    preface: str = ""  # said before the cause, if it fails


class Jobs(QObject):
    changed = Signal()
    progressed = Signal(int)  # per cent of the shown job
    _returned = Signal(object)  # carries a function from a job's thread to the window's

    def __init__(self, attempts: Attempts) -> None:
        super().__init__(attempts)
        # By default a busy thread may keep Python to itself for 5 ms at a time, many times a round.
        sys.setswitchinterval(0.0005)
        self._attempts = attempts
        self._running: dict[Job, threading.Thread] = {}
        self._returned.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._running

    @property
    def shown(self) -> Job | None:
        return next((job for job in reversed(list(self._running)) if job.title), None)

    @property
    def blocking(self) -> bool:
        return any(job.exclusive for job in self._running)

    def start(self, job: Job) -> None:
        if job in self._running:
            return
        if job.exclusive:
            self._attempts.begun.emit()
        self._running[job] = threading.Thread(target=self._work, args=(job,))
        self._running[job].start()
        self.changed.emit()

    def wait(self) -> None:
        """Let every job finish, with nobody left to hear of it."""
        self.blockSignals(True)
        for thread in self._running.values():
            thread.join()
        self._running.clear()

    def _work(self, job: Job) -> None:
        told = -1

        def progress(done: float) -> None:
            nonlocal told
            if int(done * 100) != told and job is self.shown:
                told = int(done * 100)
                self.progressed.emit(told)

        ending: Callable[[], object]
        try:
            ending = partial(job.then, job.work(progress))
        except Exception as error:
            ending = partial(self._fail, job, error)
        self._returned.emit(partial(self._finish, job, ending))

    def _call(self, function: Callable[[], None]) -> None:
        function()

    def _finish(self, job: Job, ending: Callable[[], object]) -> None:
        if self._running.pop(job, None):
            self.changed.emit()
            ending()

    def _fail(self, job: Job, error: Exception) -> None:
        if not isinstance(error, SaveError):
            raise error  # a bug: on to sys.excepthook, like any other
        self._attempts.report(error, partial(self.start, job) if job.title else None, job.preface)
