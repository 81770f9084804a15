"""Fields for names and numbers, and the line beside them that says what is wrong."""

from contextlib import suppress

from PySide6.QtCore import QEvent, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from rps_gui.game.words.message import reason_of
from rps_gui.game.words.numbers import parse_number
from rps_gui.ui.language import _, translate
from rps_gui.ui.widgets.buttons import Button, QuickButton
from rps_gui.ui.widgets.labels import Label, announce, restyle
from rps_gui.ui.widgets.layouts import discard, fill, row

_DIGITS = QRegularExpression("[0-9,]*")  # The comma is for 1,000.


class Field(QLineEdit):
    """A line to type in, with a name for screen readers."""

    arrow = Signal(int)  # It carries -1 for the Up key, and 1 for Down.

    def __init__(self, name: str, placeholder: str = "", size: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("scale", size)

    def event(self, event: QEvent) -> bool:
        """With no typing to undo, the field leaves that key to the window."""
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if is_undo and not self.isUndoAvailable():
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.arrow.emit(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)


class Complaint(QWidget):
    """What is wrong with a field, and buttons for the obvious next steps."""

    def __init__(self) -> None:
        super().__init__()
        self.label = Label("", "error")
        self.offers: list[Button] = []
        self._field: QLineEdit | None = None
        self._line = row((self.label, 1))
        self.setLayout(self._line)
        self.hide()

    def complain(self, field: QLineEdit, error: ValueError, *offers: Button) -> None:
        self.clear()
        reason = translate(reason_of(error))
        self._field = field
        field.textChanged.connect(self.clear)
        field.setAccessibleDescription(reason)
        restyle(field, "tone", "loss")
        field.setFocus()
        self.label.setText(reason)
        self.offers = list(offers)
        fill(self._line, *offers)
        for before, offer in zip([field, *offers], offers, strict=False):
            self.setTabOrder(before, offer)
        self.show()
        announce(field, reason)

    def clear(self) -> None:
        if self._field:
            self._field.textChanged.disconnect(self.clear)
            self._field.setAccessibleDescription("")
            restyle(self._field, "tone", "")
            self._field = None
        while self.offers:
            discard(self.offers.pop())
        self.hide()


class NumberField(QWidget):
    """A number to type or step. Unlike a spin box, it can say why a number is too large."""

    def __init__(self, name: str, allowed: range) -> None:
        super().__init__()
        self._allowed = allowed
        self.field = Field(name, size="number")
        self.field.setValidator(QRegularExpressionValidator(_DIGITS, self))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.arrow.connect(lambda direction: self._step(-direction))
        # Translators: for screen readers. {name} is a field's label, like "Rounds".
        self.fewer = self._stepper("−", _("{name}: fewer", name=name), -1)
        self.more = self._stepper("+", _("{name}: more", name=name), 1)
        self.setLayout(row(self.fewer, self.field, self.more, gap=0.3))

    def value(self) -> int:
        """Raises ValueError, with the range."""
        return parse_number(self.field.text(), self._allowed)

    def _stepper(self, sign: str, name: str, step: int) -> Button:
        button = QuickButton(sign, lambda: self._step(step), size="square")
        button.setAccessibleName(name)
        button.setAutoRepeat(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys do the same.
        return button

    def _step(self, step: int) -> None:
        number = self._allowed[0]
        with suppress(ValueError):
            number = min(max(self.value() + step, self._allowed[0]), self._allowed[-1])
        self.field.setText(str(number))
