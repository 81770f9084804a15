"""Rename and Delete, under the list of players."""

from PySide6.QtWidgets import QWidget

from rps_gui.controller import Controller
from rps_gui.game.players.names import BadName
from rps_gui.game.players.player import Player
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.fields import Complaint, Field
from rps_gui.ui.widgets.layouts import STRETCH, Item, column, panel, row


class PlayerActions(QWidget):
    """A row of buttons, which gives way to a field while a player is being renamed."""

    def __init__(self, controller: Controller, view: QWidget, *beside: Item) -> None:
        """`view` is the list, and `beside` goes at the end of the row of buttons."""
        super().__init__()
        self._controller = controller
        self._view = view
        self._selected: Player | None = None
        self._renamed: Player | None = None

        self.rename = Button(Action.RENAME.label, self._start_renaming)
        self.delete = Button(_("Delete"), self._delete)
        self._buttons = panel(row(self.rename, self.delete, STRETCH, *beside))
        Action.RENAME.bind(self, self.rename.click)

        self.field = Field(_("New name"))
        self.save = Button(_("Save Name"), self._save, "primary")
        self._editor = panel(
            row((self.field, 1), self.save, Button(_("Cancel"), self.stop_renaming))
        )
        self._editor.hide()
        self.complaint = Complaint()
        self.setLayout(column(self._buttons, self._editor, self.complaint))
        controller.players.list_changed.connect(self.stop_renaming)

    def select(self, player: Player | None) -> None:
        self._selected = player
        for button in (self.rename, self.delete):
            button.setEnabled(player is not None)
            button.setAccessibleDescription(player.name if player else "")

    def stop_renaming(self) -> bool:
        """Returns whether there was a renaming to stop."""
        if self._editor.isHidden():
            return False
        if self.isVisible():
            self._view.setFocus()
        self.complaint.clear()
        self._editor.hide()
        self._buttons.show()
        return True

    def _start_renaming(self) -> None:
        self._renamed = self._selected
        self._editor.show()
        self.field.setText(self._renamed.name if self._renamed else "")
        self.field.selectAll()
        self.field.setFocus()
        self._buttons.hide()

    def _save(self) -> None:
        self._controller.attempts.run(self._rename)

    def _rename(self) -> None:
        assert self._renamed
        try:
            self._controller.players.rename(self._renamed, self.field.text())
        except BadName as error:
            self.complaint.complain(self.field, error)

    def _delete(self) -> None:
        self._view.setFocus()
        if self._selected:
            self._controller.deleting.delete(self._selected)
