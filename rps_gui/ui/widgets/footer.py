"""The foot of the window. It takes no room unless one of its bars has something to show."""

from PySide6.QtWidgets import QWidget

from rps_gui.controller.jobs import Jobs
from rps_gui.controller.notices import Notices
from rps_gui.ui.widgets.job_bar import JobBar
from rps_gui.ui.widgets.layouts import column
from rps_gui.ui.widgets.notice_bar import NoticeBar


class Footer(QWidget):
    def __init__(self, jobs: Jobs, notices: Notices) -> None:
        super().__init__()
        self.job_bar, self.notices = JobBar(jobs), NoticeBar(notices)
        self.setLayout(column(self.job_bar, self.notices, gap=0))
