"""Radio cards, check boxes and drop-down lists, with marks painted in the theme's colours."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QRadioButton,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QWidget,
)

from rps_gui.ui.look.painting import TICK, Canvas, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import SizedByContent
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.picture import Painted


class CardChoice(SizedByContent, QRadioButton):
    """A radio button that looks like a card. A subclass fills its `content`."""

    def __init__(self) -> None:
        super().__init__()
        self.content = column(gap=0.25, margins=(0.8, 0.7))
        self.setLayout(self.content)
        self._set_tab_stop(False)
        self.toggled.connect(self._set_tab_stop)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def _set_tab_stop(self, checked: bool) -> None:
        """Tab stops once in a group, at the checked choice."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if checked else Qt.FocusPolicy.ClickFocus)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)


class Choice(CardChoice):
    """A card with a tick and a title."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__()
        self._title = Label(title, "strong", wrap=False)
        self.content.addLayout(row(_Mark(theme, self), self._title, STRETCH, gap=0.5))
        self.set_title(title)

    def set_title(self, title: str) -> None:
        self._title.setText(title)
        self.setAccessibleName(title)


class _Mark(Painted):
    """The tick or the empty ring of a choice."""

    def __init__(self, theme: Theme, choice: CardChoice) -> None:
        super().__init__(theme, 1.1, 1.1)
        self._choice = choice

    def draw(self, canvas: Canvas) -> None:
        box = square(self.width() / 2, self.height() / 2, min(self.width(), self.height()))
        draw_mark(canvas, box, checked=self._choice.isChecked())


def draw_mark(canvas: Canvas, box: QRectF, *, checked: bool) -> None:
    if checked:
        canvas.box(box, 1, "accent")
        canvas.stroke(box, TICK, "on_accent", 0.12)
    else:
        canvas.box(box, 1, outline="edge")


def one_of(owner: QWidget, choices: Iterable[CardChoice], changed: Callable[[], object]) -> None:
    """Make the choices a group, in which the arrow keys move. The first starts out checked."""
    group = QButtonGroup(owner)
    for choice in choices:
        group.addButton(choice)
    group.buttons()[0].setChecked(True)
    # Toggled, not clicked: a screen reader checks a choice without clicking it.
    group.buttonToggled.connect(lambda _choice, checked: checked and changed())


class CheckBox(QCheckBox):
    """A check box that calls `changed` with its new state."""

    def __init__(
        self, theme: Theme, text: str, changed: Callable[[bool], object], size: str = ""
    ) -> None:
        super().__init__(text)
        self._theme = theme
        self.setProperty("scale", size)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.toggled.connect(lambda checked: changed(checked))

    def show_state(self, checked: bool) -> None:
        """Set the state without calling it a change by the player."""
        self.blockSignals(True)
        self.setChecked(checked)
        self.blockSignals(False)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            with canvas_on(self, self._theme) as canvas:
                canvas.stroke(QRectF(box), TICK, "on_accent")


class DropDown(QComboBox):
    """A drop-down list with a name for screen readers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the current item as the name.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        # The default delegate ignores style sheets.
        self.setItemDelegate(QStyledItemDelegate(self))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change a choice that passes under the pointer.


class Slider(QSlider):
    """From 0 to 100. It reports a drag when it ends."""

    def __init__(self, name: str, changed: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(0, 100)
        self.setSingleStep(5)
        self.setTracking(False)
        self.valueChanged.connect(changed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
