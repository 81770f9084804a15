"""The large buttons of the menu, and the pictures on them."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import Button, SizedByContent
from rps_gui.ui.widgets.layouts import column
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Painted


class MenuCard(SizedByContent, Button):
    """A button with a title, a line below it, and perhaps a picture above."""

    def __init__(self, does: Callable[[], object], picture: QWidget | None) -> None:
        super().__init__("", does)
        self._title, self._line = NameLabel("", "strong"), NameLabel("", "small")
        top = [(picture, 1)] if picture else []
        self.content = column(*top, self._title, self._line, gap=0.2, margins=(0.6, 0.6))
        self.setLayout(self.content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def say(self, title: str, line: str) -> None:
        self._title.setText(title)
        self._line.setText(line)
        self.setAccessibleName(title)
        self.setAccessibleDescription(line)


class Faces(Painted):
    """Three opponents, with the middle one in front."""

    def __init__(self, theme: Theme, *keys: str) -> None:
        super().__init__(theme, 8, 3.6)
        self._keys = keys

    def show_faces(self, *keys: str) -> None:
        self._keys = keys
        self.update()

    def draw(self, canvas: Canvas) -> None:
        side = min(self.height(), self.width() / 2.2)
        for place, size in ((-1, 0.72), (1, 0.72), (0, 1)):
            x = self.width() / 2 + place * 0.72 * side
            canvas.art(square(x, self.height() / 2, size * side), f"faces/{self._keys[place + 1]}")


class TwoInitials(Painted):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 8, 3.6)
        self._names = ("1", "2")

    def show_names(self, left: str, right: str) -> None:
        self._names = (left, right)
        self.update()

    def draw(self, canvas: Canvas) -> None:
        side = 0.88 * min(self.height(), self.width() / 2.2)
        for place, name in zip((-1, 1), self._names, strict=True):
            x = self.width() / 2 + place * 0.44 * side
            canvas.initial(square(x, self.height() / 2, side), name)
