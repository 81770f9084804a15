"""The backups: restore one, or add its players. It is also the way out of a damaged save."""

from rps_gui.controller.backups import Backup
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, date_and_time, translate
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import NameLabel, announce
from rps_gui.ui.widgets.layouts import STRETCH, fill, row
from rps_gui.ui.widgets.table import Row, Table

_MOST_NAMES = 8


class BackupsPage(TitledPage):
    """It lists the backups by their files' names. One is checked only when it is used."""

    is_detour = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Backups"))
        backups = self.controller.backups
        self._listed: list[Backup] = []
        self._about = NameLabel("", "muted")
        self._table = Table(self.theme, _("Backups"), _("No backups yet."))
        self._who = NameLabel("", "small", centred=False)
        self._back_up = Button(_("Back Up Now"), backups.back_up_now)
        # Translators: a button that begins an empty save, in place of the damaged one.
        self._afresh = Button(_("Start an Empty Save"), lambda: backups.recover(None))
        # Translators: a button. It adds those of a backup's players who are not in the save.
        self._add = Button(_("Add Missing Players"), self._add_players)
        self._restore = Button(_("Restore"), self._restore_chosen)
        self._exit = Button(Action.EXIT.label, lambda: self.window().close(), "quiet")
        self.add_to_corner(self._exit)
        buttons = row(self._back_up, self._afresh, STRETCH, self._add, self._restore, gap=0.5)
        fill(self.content, self._about, (self._table, 100), self._who, buttons, STRETCH)
        self._table.selectionModel().currentRowChanged.connect(self._show_who)
        self._table.opened.connect(self._restore.click)
        backups.made.connect(self.reload)

    def load(self) -> None:
        damage = self.controller.backups.damage
        self._listed = self.controller.backups.listed()
        self._table.show_rows([_row_for(backup) for backup in self._listed])
        self._who.setText("")
        self._table.selectRow(0)
        self._restore.setVisible(bool(self._listed))
        self._add.setVisible(bool(self._listed) and not damage)
        for button in (self.back, self._back_up):
            button.setHidden(bool(damage))
        for button in (self._exit, self._afresh):
            button.setVisible(bool(damage))
        if damage:
            self.title.setText(_("Your save cannot be read"))
            self._about.setText(translate(*damage))
            announce(self, self._about.text())
        else:
            self.title.setText(_("Backups"))
            self._about.setText(_("The game makes a backup on each day that you play."))
        no_backup = self._afresh if damage else self._back_up
        (self._table if self._listed else no_backup).setFocus()

    def _show_who(self) -> None:
        if self._table.current < 0:
            return
        names = self.controller.backups.names_in(self._listed[self._table.current])
        if names is None:
            self._who.setText(_("This backup cannot be read."))
        else:
            listed = ", ".join(names[:_MOST_NAMES]) + ("…" if len(names) > _MOST_NAMES else "")
            self._who.setText(_("Players in this backup: {names}", names=listed))
        self._table.setAccessibleDescription(self._who.text())

    def _add_players(self) -> None:
        self.controller.transfer.import_from(self._listed[self._table.current].path)

    def _restore_chosen(self) -> None:
        backups = self.controller.backups
        chosen = self._listed[self._table.current]
        if backups.damage:
            backups.recover(chosen)
        else:
            backups.restore(chosen)


def _row_for(backup: Backup) -> Row:
    # Translators: why a backup was made.
    reasons = {
        "daily": _("Daily backup"),
        "manual": _("Made by you"),
        "import": _("Before an import"),
        "migration": _("Before an update"),
        "restore": _("Before a restore"),
    }
    return Row([date_and_time(backup.made), reasons.get(backup.reason, _("Before a change"))])
