"""One of the two players: a saved name from a list, or a new one typed in."""

from collections.abc import Sequence

from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLineEdit,
)

from rps_gui.game.names import name_key
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.avatar import Avatar
from rps_gui.ui.widgets.basic.choices import DropDown
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import (
    column,
)


class NamePicker(QFrame):
    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._saved: set[str] = set()  # name keys
        self._avatar, self._status = Avatar(theme, 3.4), Label("", "small", centred=True)
        self.box = DropDown(title)
        self.field = QLineEdit()
        self.box.setLineEdit(self.field)
        self.box.setCompleter(None)  # type: ignore[arg-type]  # or "Ann" would become "Anna"
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.field.setAccessibleName(title)
        self.field.textChanged.connect(self._describe)
        heading = Label(title, "section", centred=True)
        parts = heading, (self._avatar, 1), self.box, self._status
        self.setLayout(column(*parts, gap=0.4, margins=(0.9, 0.7)))
        self.setObjectName("opponent")

    def offer(self, name: str, latest: Sequence[str], saved_keys: set[str]) -> None:
        self._saved = saved_keys
        self.box.clear()
        self.box.addItems(latest)
        self.field.setText(name)
        self._describe()

    def start_typing(self) -> None:
        self.box.setFocus()
        self.field.selectAll()

    def _describe(self) -> None:
        name = " ".join(self.field.text().split())
        self._avatar.show_player(name)
        self._status.setText(
            _("Saved player") if name_key(name) in self._saved else _("New player")
        )
