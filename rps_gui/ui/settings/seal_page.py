"""The whole seal, and the previous round's to check."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from rps_gui.ui.language import _
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, announce
from rps_gui.ui.widgets.layouts import STRETCH, card, column, fill, row
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Picture


class _Copyable(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.value = NameLabel("", "code", centred=False)
        self.copy = Button(_("Copy"), self._copy, size="small")
        self.copy.setAccessibleName(_("Copy: {name}", name=name))
        words = column(Label(name, "section"), self.value, gap=0.2)
        self.setLayout(row((words, 1), self.copy))

    def show_value(self, value: str) -> None:
        self.value.setText(value)
        self.copy.setText(_("Copy"))
        self.setVisible(bool(value))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.value.text())
        self.copy.setText(_("Copied"))
        announce(self.copy, _("Copied: {name}", name=self._name))


class SealPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Fair Play"))
        # Translators: a seal, as on a letter, proves that the computer did not change its move.
        self.next_seal = _Copyable(_("Seal of the next round"))
        self.last_seal = _Copyable(_("Seal of the previous round"))
        self.last_text = _Copyable(_("Text of the previous round"))
        self._next_card = card(self.next_seal)
        self._how = NameLabel("", "small", centred=False)
        fill(
            self.content,
            STRETCH,
            Picture(self.theme, "computer", 5),
            Label(
                _(
                    "The computer picks before you do, and shows you a seal: the SHA-256 of its "
                    "move and a random number. It cannot change the move without changing the "
                    "seal. If you exit or start another match, that seal is dropped and it picks "
                    "afresh."
                ),
                centred=True,
            ),
            self._next_card,
            card(self.last_seal, self.last_text, self._how, gap=0.8),
            (STRETCH, 2),
        )

    def enter(self) -> None:
        snapshot = self.controller.playing.snapshot
        seal, opened = snapshot.seal, snapshot.opened_seal
        self._next_card.setVisible(bool(seal))
        self.next_seal.show_value(seal)
        self.last_seal.show_value(opened.digest if opened else "")
        self.last_text.show_value(opened.text if opened else "")
        self._how.setText(
            _(
                "Any SHA-256 tool turns the text, with no line end, into the seal. For example: "
                "{command}",
                command=f"printf %s {opened.text} | sha256sum",
            )
            if opened
            else _("Play a round, and its seal will be opened here for you to check.")
        )
        (self.next_seal.copy if seal else self.last_seal.copy if opened else self.back).setFocus()
