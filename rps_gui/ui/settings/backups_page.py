"""The backups of a sound save: restore one, or take one player from it."""

from rps_gui.ui.language import _, plural
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.settings.backup_list import BackupList
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import DropDown
from rps_gui.ui.widgets.empty_state import EmptyState
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import column, fill, panel, row


class BackupsPage(TitledPage):
    """Lists the good backups, and makes a new one when asked."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Backups"))
        self.backups = BackupList()
        self.players = DropDown(_("Player to bring back"))
        # Without this, the longest name would decide how narrow the page can get.
        self.players.setSizeAdjustPolicy(
            DropDown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        # Translators: a button that takes one player from a backup, and puts them in the save.
        self.bring_back = Button(_("Bring Back Player"), self._bring_back)
        restore = Button(_("Restore This Backup"), self._restore)
        about_restoring = _("Restoring replaces your whole save, which is kept as a backup.")
        about_backups = _(
            "The game makes a backup on each day that you play, and before anything is removed."
        )
        back_up = self.controller.save.back_up_now
        self._found = panel(
            column(
                row((Label(about_backups, "small"), 1), Button(_("Back Up Now"), back_up)),
                (self.backups, 1),
                row((self.players, 1), self.bring_back),
                row((Label(about_restoring, "small"), 1), restore),
            )
        )
        self._empty = EmptyState(self.theme, "paper", Button(_("Back Up Now"), back_up, "primary"))
        fill(self.content, (self._found, 1), (self._empty, 1))
        self._empty.say(_("No backups yet"), about_backups)
        self.backups.currentRowChanged.connect(self._list_players)
        self.controller.save.backups_found.connect(self._show_backups)

    def enter(self) -> None:
        self.backups.clear()
        self._found.hide()
        self._empty.hide()
        self.back.setFocus()

    def load(self) -> None:
        self.controller.save.find_backups()

    def _show_backups(self) -> None:
        if not self.isVisible():
            return
        found = self.controller.save.good_backups or []
        self.backups.show_backups(found)
        self._found.setVisible(bool(found))
        self._empty.setVisible(not found)
        self.settle_focus(self.backups if found else self._empty.button)

    def _list_players(self) -> None:
        players = self.backups.chosen.players if self.backups.chosen else []
        self.players.clear()
        self.players.addItems(
            [
                plural("{name}, {count} round", "{name}, {count} rounds", it.rounds, name=it.name)
                for it in players
            ]
        )
        for control in (self.players, self.bring_back):
            control.setEnabled(bool(players))

    def _bring_back(self) -> None:
        if chosen := self.backups.chosen:
            self.controller.deleting.bring_back(chosen, chosen.players[self.players.currentIndex()])

    def _restore(self) -> None:
        if self.backups.chosen:
            self.controller.save.restore(self.backups.chosen)
