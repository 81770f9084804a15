"""The bar that says why a round was not saved, and offers to try again."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from rps_gui.game.words import texts
from rps_gui.game.words.message import Message
from rps_gui.ui.language import _, translate
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import row
from rps_gui.ui.widgets.name_label import NameLabel


class RetryBar(QFrame):
    """It is hidden unless there is a problem."""

    def __init__(self, retry: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.setProperty("tone", "loss")
        self._label = NameLabel(centred=False)
        self.button = Button(_("Retry"), retry, "primary")
        self.setLayout(row((self._label, 1), self.button, margins=(1.2, 0.6)))
        self.hide()

    def show_problem(self, problem: Message | None) -> None:
        self.setVisible(problem is not None)
        if problem:
            self._label.setText(translate(texts.NOT_SAVED, problem))
            self.button.setFocus()
            announce(self, self._label.text())
