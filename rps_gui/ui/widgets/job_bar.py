"""The progress of a long job. A short one is over before the bar appears, so nothing flickers."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from rps_gui.controller.jobs import Jobs
from rps_gui.ui.language import translate
from rps_gui.ui.widgets.announcing import announce
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import row

_DELAY_MS = 150


class JobBar(QFrame):
    blocking = Signal(bool)  # whether the pages have to wait

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._jobs = jobs
        self._blocking = False
        self.label = Label(wrap=False)
        self.bar = QProgressBar(textVisible=False)
        self.setLayout(row(self.label, (self.bar, 1), margins=(1.2, 0.9)))
        self.hide()
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._refresh)
        jobs.changed.connect(self._follow_jobs)
        jobs.progressed.connect(self.bar.setValue)

    def _follow_jobs(self) -> None:
        if self.isVisible():
            self._refresh()
        elif self._jobs.shown:
            self.bar.setValue(0)
            self._delay.start()

    def _refresh(self) -> None:
        job = self._jobs.shown
        self.setVisible(job is not None)
        if job and job.title:
            title = translate(job.title)
            self.label.setText(title)
            self.bar.setAccessibleName(title)
            announce(self, title)
        if self._blocking != self._jobs.blocking:
            self._blocking = self._jobs.blocking
            self.blocking.emit(self._blocking)
