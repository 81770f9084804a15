"""The seals, with which a player can check that the computer did not cheat."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from rps_gui.game.matches.seal import Seal
from rps_gui.ui.language import _
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.name_label import NameLabel


class Seals(QWidget):
    """The seal of the coming round, and the last round's with the text that it was made from."""

    def __init__(self) -> None:
        super().__init__()
        # Translators: a seal, as on a letter, proves that the computer did not change its move.
        self._next_seal = _Copyable(_("Seal of the next round"))
        self._last_seal = _Copyable(_("Seal of the last round"))
        self._last_text = _Copyable(_("Text of the last round"))
        self._how = NameLabel("", "small", centred=False)
        self.setLayout(column(self._next_seal, self._last_seal, self._last_text, self._how))

    def show_seals(self, coming: str, opened: Seal | None) -> None:
        self._next_seal.show_value(coming)
        self._last_seal.show_value(opened.digest if opened else "")
        self._last_text.show_value(opened.text if opened else "")
        if opened:
            command = f"printf %s {opened.text} | sha256sum"
            how = _("Any SHA-256 tool turns the text into the seal: {command}", command=command)
        else:
            how = _("Play a round against the computer, and come back here to check its seal.")
        self._how.setText(how)


class _Copyable(QWidget):
    """A line of code with a Copy button. It is hidden while it has no value."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._value = NameLabel("", "code", centred=False)
        self._button = Button(_("Copy"), self._copy, size="small")
        self._button.setAccessibleName(_("Copy: {name}", name=name))
        words = column(Label(name, "section"), self._value, gap=0.2)
        self.setLayout(row((words, 1), self._button))

    def show_value(self, value: str) -> None:
        self._value.setText(value)
        self._button.setText(_("Copy"))
        self.setVisible(bool(value))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._value.text())
        self._button.setText(_("Copied"))
        announce(self._button, _("Copied: {name}", name=self._name))
