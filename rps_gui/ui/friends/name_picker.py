"""One of the two players: a saved name from a list, or a new one typed in."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.choices import DropDown
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import column


class NamePicker(QFrame):
    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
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
        heading = Label(title, "section", centred=True)
        parts = heading, (self._avatar, 1), self.box, self._status
        self.setLayout(column(*parts, gap=0.4, margins=(0.9, 0.7)))
        self.setObjectName("opponent")

    def offer(self, name: str, latest: Sequence[str]) -> None:
        self.box.clear()
        self.box.addItems(latest)
        self.field.setText(name)

    def start_typing(self) -> None:
        self.box.setFocus()
        self.field.selectAll()

    def describe(self, *, is_new: bool) -> None:
        self._avatar.show_player(" ".join(self.field.text().split()))
        self._status.setText(_("New player") if is_new else _("Saved player"))
