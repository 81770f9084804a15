"""The foot of the window, with a bar for a long job and a bar for messages."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QProgressBar, QWidget

from rps_gui.controller.jobs import Jobs
from rps_gui.controller.notices import Notice, Notices
from rps_gui.ui.language import _, translate
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, announce, restyle
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.name_label import NameLabel

_DELAY_MS = 150  # A job has to last this long for its bar to appear.


class Footer(QWidget):
    """It takes no room unless one of its bars has something to show."""

    def __init__(self, jobs: Jobs, notices: Notices) -> None:
        super().__init__()
        self.job_bar = JobBar(jobs)
        self.notices = NoticeBar(notices)
        self.setLayout(column(self.job_bar, self.notices, gap=0))


class JobBar(QFrame):
    """The progress of a long job. A short one is over before it appears, so nothing flickers."""

    blocking = Signal(bool)  # It says whether the pages have to wait.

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


class NoticeBar(QFrame):
    """The latest message. It never blocks anything, as a message box would."""

    closed = Signal()

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._notice = Notice(())
        self.label = NameLabel(centred=False)
        self.action = Button("", self._act, "primary")
        self.dismiss = Button("", self._close, "quiet")
        # This takes 19 ms to make and is rarely needed, so it is made on first use.
        self.details: QPlainTextEdit | None = None
        line = row((self.label, 1), self.action, self.dismiss)
        self._parts = column(line, margins=(1.2, 0.6))
        self.setLayout(self._parts)
        self.hide()
        notices.posted.connect(self._show_notice)
        notices.retry_withdrawn.connect(self._withdraw_retry)

    def _show_notice(self, notice: Notice) -> None:
        if self._wants_retry and not notice.offer:
            return  # The player is stuck without Retry, so nothing lesser may hide it.
        self._notice = notice
        restyle(self, "tone", "loss" if notice.is_error else "")
        if notice.details and self.details is None:
            self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
            self._parts.addWidget(self.details)
        self.reword()
        self.action.setHidden(notice.offer is None)
        self.dismiss.setHidden(self._wants_retry)
        self.show()
        if self._wants_retry:
            self.action.setFocus()
        announce(self, self.label.text())

    def reword(self) -> None:
        """Put the notice into the current language."""
        notice = self._notice
        self.label.setText(translate(*notice.sentences))
        self.action.setText(translate(notice.offer[0]) if notice.offer else "")
        self.dismiss.setText(_("Dismiss"))
        if self.details:
            self.details.setPlainText("\n".join(map(translate, notice.details)))
            self.details.setAccessibleName(_("Details"))
            self.details.setHidden(not notice.details)

    def page_changed(self, *, keep_undo: bool) -> None:
        if not (keep_undo and self._notice.offer and not self._notice.is_error):
            self._clear()

    def _withdraw_retry(self) -> None:
        """The player has tried something anew, so the old failure no longer matters."""
        if self._wants_retry:
            self._close()

    @property
    def _wants_retry(self) -> bool:
        return self._notice.is_error and self._notice.offer is not None

    def _act(self) -> None:
        offer = self._notice.offer
        self._close()
        if offer:
            _label, action = offer
            action()

    def _close(self) -> None:
        self.closed.emit()
        self._clear()

    def _clear(self) -> None:
        self._notice = Notice(())
        self.hide()
