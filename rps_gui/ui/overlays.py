"""What lies over the page: a notice at the top, or a question. Neither moves anything beneath."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QPlainTextEdit, QWidget

from rps_gui.controller import Controller
from rps_gui.controller.notices import Notice
from rps_gui.ui.language import _, translate
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import NameLabel, announce, restyle
from rps_gui.ui.widgets.layouts import STRETCH, column, row, spaced

_SHORT = 60  # A notice of this many letters at most leaves room for its buttons beside it.


class Overlays(QWidget):
    """Holds the pages, with room over them for one notice and one question."""

    closed = Signal()  # The page can have the focus again.

    def __init__(self, pages: QWidget, controller: Controller) -> None:
        super().__init__()
        self._pages = pages
        self.notice = NoticeCard(self._close_notice)
        self.question = NoticeCard(self.say_no)
        self._curtain = QFrame()
        self._curtain.setObjectName("curtain")
        self._curtain.hide()
        # Widgets in the same cells of a grid lie on top of each other.
        self._grid = spaced(QGridLayout(self), 0)
        self._grid.addWidget(pages, 0, 0, 3, 3)
        self._grid.addWidget(self._curtain, 0, 0, 3, 3)
        self._grid.addWidget(self.notice, 0, 1, 3, 1, Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(self.question, 1, 1)
        for index, share in enumerate((1, 4, 1)):
            self._grid.setColumnStretch(index, share)
        # A question in a large font can reach the pointer. This invisible patch then lies over
        # that spot, and catches a second click.
        self._shield = QWidget(self)
        self._shield.resize(24, 24)
        self._shield.hide()
        controller.notices.posted.connect(self._tell)
        controller.notices.asked.connect(self._ask)
        controller.notices.retry_withdrawn.connect(self._withdraw_retry)
        controller.jobs.busy.connect(self._block)

    def close_all(self) -> None:
        self.notice.hide()
        self.say_no()

    def say_no(self) -> None:
        if not self.question.isHidden():
            self.question.hide()
            self._shield.hide()
            self._block(False)

    def _tell(self, notice: Notice) -> None:
        self.notice.show_notice(notice, _("Dismiss"))
        if self.notice.offers_retry:
            self.notice.yes.setFocus()

    def _ask(self, question: Notice) -> None:
        """Cancel has the focus, and the card is away from the pointer, so no slip says yes."""
        pointer = self.mapFromGlobal(QCursor.pos())
        is_pointer_low = pointer.y() > self.height() / 2
        self._grid.setRowStretch(0, 1 if is_pointer_low else 5)
        self._grid.setRowStretch(2, 5 if is_pointer_low else 1)
        self.notice.hide()
        self._block(True)
        self.question.show_notice(question, _("Cancel"), is_question=True)
        self.question.no.setFocus()
        self._shield.move(pointer - self._shield.rect().center())
        self._shield.show()

    def _withdraw_retry(self) -> None:
        """The player has tried something anew, so the old failure no longer matters."""
        if self.notice.offers_retry and not self.notice.isHidden():
            self._close_notice()

    def _close_notice(self) -> None:
        self.notice.hide()
        self.closed.emit()

    def _block(self, blocked: bool) -> None:
        if blocked:
            self.setFocus()  # Without this, Qt moves the focus and the page forgets where it was.
        self._pages.setDisabled(blocked)
        self._curtain.setVisible(blocked)
        if not blocked:
            self.closed.emit()


class NoticeCard(QFrame):
    """Some sentences, a button that closes the card, and perhaps one that does something first."""

    def __init__(self, close: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._close = close
        self._notice = Notice(())
        self.label = NameLabel(centred=False)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.yes = Button("", self._accept)
        self.no = Button("", close)
        # A short notice has its buttons beside it, and so covers only the page's title.
        self._beside = row((self.label, 1), row(STRETCH, self.yes, self.no, gap=0.5))
        self.setLayout(column(self._beside, self.details, margins=(0.9, 0.5)))
        self.hide()

    @property
    def offers_retry(self) -> bool:
        return self._notice.is_error and self._notice.offer is not None

    def show_notice(self, notice: Notice, no: str, *, is_question: bool = False) -> None:
        self._notice = notice
        text = translate(*notice.sentences)
        self.label.setText(text)
        self.details.setPlainText("\n".join(map(translate, notice.details)))
        self.details.setAccessibleName(_("Details"))
        self.details.setVisible(bool(notice.details))
        self.yes.setText(translate(notice.offer.label) if notice.offer else "")
        self.yes.setVisible(notice.offer is not None)
        self.no.setText(no)
        for button in (self.yes, self.no):
            button.setAccessibleDescription(text)
        direction = QBoxLayout.Direction
        is_long = is_question or len(text) > _SHORT
        self._beside.setDirection(direction.TopToBottom if is_long else direction.LeftToRight)
        restyle(self, "tone", "loss" if notice.is_error else "")
        restyle(self.label, "role", "heading" if is_question else "")
        restyle(self.yes, "role", "danger" if is_question else "primary")
        restyle(self.no, "role", "" if is_question else "quiet")
        self.show()
        announce(self, text)

    def _accept(self) -> None:
        offer = self._notice.offer
        self._close()
        if offer:
            offer.action()
