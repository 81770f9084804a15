"""The cards on which the players' names are chosen from a list, or typed in."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QLineEdit, QWidget

from rps_gui.game.cup import SIZES
from rps_gui.game.players.face import Face
from rps_gui.ui.language import _
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import Button, CardButton
from rps_gui.ui.widgets.choices import DropDown
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.labels import NameLabel
from rps_gui.ui.widgets.layouts import column, spaced

_COLUMNS = 4
_PENCIL = ((0.28, 0.72), (0.32, 0.54), (0.6, 0.26), (0.74, 0.4), (0.46, 0.68), (0.28, 0.72))
_CORNER = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight


class LineUp(QWidget):
    """A card for each player, and an empty one after them for as long as there is room."""

    changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # This is how their keys lie.
        self._grid = spaced(QGridLayout(self), 0.5)
        self._saved_names = QStringListModel(self)  # All the drop-down lists share it.
        self.pickers = [
            NamePicker(theme, index + 1, partial(self._remove, index)) for index in range(SIZES[-1])
        ]
        for index, picker in enumerate(self.pickers):
            self._grid.addWidget(picker, *divmod(index, _COLUMNS))
            picker.box.setModel(self._saved_names)
            picker.field.textChanged.connect(self._arrange)

    @property
    def named(self) -> list["NamePicker"]:
        return [picker for picker in self.pickers if picker.name]

    @property
    def names(self) -> list[str]:
        return [picker.name for picker in self.named]

    def offer(self, names: Sequence[str], saved_names: Sequence[str]) -> None:
        with QSignalBlocker(self):
            self._saved_names.setStringList(saved_names)
        self._show_names(names)

    def _show_names(self, names: Sequence[str]) -> None:
        with QSignalBlocker(self):  # `changed` is sent once, when all the names are there.
            for index, picker in enumerate(self.pickers):
                picker.box.setCurrentIndex(-1)
                picker.field.setText(names[index] if index < len(names) else "")
                picker.show_start_of_name()
        self._arrange()

    def _remove(self, index: int) -> None:
        self._show_names([it.name for it in self.named if it is not self.pickers[index]])

    def _arrange(self) -> None:
        last_named = self.pickers.index(self.named[-1]) if self.named else 0
        shown = max(3, last_named + 2)
        for index, picker in enumerate(self.pickers):
            picker.setVisible(index < shown)
        for index in range(_COLUMNS):
            self._grid.setColumnStretch(index, 1 if index < shown else 0)
        self._grid.setRowStretch(0, 1)
        self._grid.setRowStretch(1, 1 if shown > _COLUMNS else 0)
        self.changed.emit()


class NamePicker(QFrame):
    """One player's face and name."""

    face_clicked = Signal()

    def __init__(self, theme: Theme, number: int, remove: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setObjectName("opponent")
        self.face = Face()
        self._figure = _Figure(theme, 2.4)
        self._face_button = CardButton("", self._click_face, "quiet")
        self._face_button.setLayout(column(self._figure))
        self._status = NameLabel("", "small")
        title = _("Player {number}", number=number)
        self.box = DropDown(title)
        self.field = _NameField(placeholderText=_("Name"))
        self.field.setAccessibleName(title)
        self.box.setLineEdit(self.field)
        # Without this, "Ann" would be completed to "Anna".
        self.box.setCompleter(None)  # type: ignore[arg-type]
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.field.editingFinished.connect(self.show_start_of_name)
        self.box.activated.connect(self.show_start_of_name)
        self._remove = Button("×", remove, "quiet")
        # The keyboard has no need of these two: it can delete a name, and Players has the faces.
        for button in (self._face_button, self._remove):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = spaced(QGridLayout(), 0)  # Widgets in one cell of a grid lie on top of each other.
        top.addWidget(self._face_button, 0, 0)
        top.addWidget(self._remove, 0, 0, _CORNER)
        self.setLayout(column((top, 1), self.box, self._status, gap=0.2, margins=(0.35, 0.35)))

    @property
    def name(self) -> str:
        return " ".join(self.field.text().split())

    def start_typing(self) -> None:
        self.box.setFocus()
        # This selects from the end to the start, so that a long name shows how it begins.
        self.field.end(False)
        self.field.home(True)

    def show_start_of_name(self) -> None:
        self.field.home(False)

    def describe(self, face: Face, status: str) -> None:
        self.face = face
        self._figure.show_faces(*([face] if self.name else []))
        change = _("Change {name}'s face", name=self.name)
        self._face_button.setAccessibleName(change if self.name else status)
        self._status.setText(status)
        self._remove.setVisible(bool(self.name))
        self._remove.setAccessibleName(_("Play without {name}", name=self.name))

    def _click_face(self) -> None:
        if self.name:
            self.face_clicked.emit()
        else:
            self.start_typing()


class _NameField(QLineEdit):
    """A click selects a name that the player has not typed, so that typing replaces it."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not (self.isModified() or self.hasSelectedText()):
            self.selectAll()


class _Figure(Group):
    """A player's figure with a pencil at its feet, or a plus sign while there is nobody."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.faces:
            side = 1.6 * self.theme.unit
            reach = min(0.3 * self.height() + side / 2, (self.width() - side) / 2)
            box = square(self.width() / 2 + reach, self.height() - 0.6 * side, side)
            canvas.box(box, 9, "tint", "accent")
            canvas.stroke(box, _PENCIL, "accent", 0.11)
        else:
            side = min(0.85 * self.height(), 4 * self.theme.unit)
            box = square(self.width() / 2, self.height() / 2, side)
            canvas.box(box, 9, "tint", "accent")
            canvas.stroke(box, ((0.3, 0.5), (0.7, 0.5)), "accent", 0.2)
            canvas.stroke(box, ((0.5, 0.3), (0.5, 0.7)), "accent", 0.2)
