"""Radio cards and drop-down lists, which style.qss gives their look."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QRadioButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from rps_gui.ui.widgets.layouts import column


class Choice(QRadioButton):
    """A radio button that looks like a card, with a tick and a title."""

    def __init__(self, title: str = "") -> None:
        super().__init__(title)
        self._set_tab_stop(False)
        self.toggled.connect(self._set_tab_stop)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _set_tab_stop(self, checked: bool) -> None:
        """Tab stops once in a group, at the checked choice."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if checked else Qt.FocusPolicy.ClickFocus)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)


class CardChoice(Choice):
    """A choice that holds other widgets. A subclass fills its `content`."""

    def __init__(self) -> None:
        super().__init__()
        self.content = column(gap=0.25, margins=(0.8, 0.7))
        self.setLayout(self.content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.content.minimumSize()


def one_of(
    owner: QWidget, choices: Iterable[Choice], changed: Callable[[], object]
) -> QButtonGroup:
    """Make the choices a group, in which the arrow keys move. The first starts out checked.

    The group's `checkedId()` is the index of the checked choice.
    """
    group = QButtonGroup(owner)
    for index, choice in enumerate(choices):
        group.addButton(choice, index)
    group.button(0).setChecked(True)
    # Toggled, not clicked: a screen reader checks a choice without clicking it.
    group.buttonToggled.connect(lambda _choice, checked: checked and changed())
    return group


class DropDown(QComboBox):
    """A drop-down list with a name for screen readers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the current item as the name.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        # If the screen cuts the list short, a scroll bar says that there is more.
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        # The default delegate ignores style sheets.
        self.setItemDelegate(QStyledItemDelegate(self))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change a choice that passes under the pointer.
