"""The way out of a damaged save."""

from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, translate
from rps_gui.ui.page import Context, Page
from rps_gui.ui.settings.backup_list import BackupList
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, announce, restyle
from rps_gui.ui.widgets.layouts import STRETCH, centred, fill, panel
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Picture


class RecoveryPage(Page):
    """Says what is wrong with the save, and offers its backups or an empty one."""

    allows_undo = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        save = self.controller.save
        self._picture = Picture(self.theme, "paper", 5.5)
        self.cause = NameLabel("", "muted")
        self.advice = Label(centred=True)
        self.backups = BackupList()
        self.restore = Button(
            _("Restore This Backup"), lambda: save.recover(self.backups.chosen), "primary"
        )
        # Translators: a button that begins an empty save, in place of the damaged one.
        self.afresh = Button(_("Start an Empty Save"), lambda: save.recover(None))
        leave = Button(Action.EXIT.label, lambda: self.window().close(), "quiet")
        self._ways = panel(centred(self.restore, self.afresh, leave))
        fill(
            self.content,
            STRETCH,
            self._picture,
            Label(_("Your save cannot be read"), "result", centred=True),
            self.cause,
            self.advice,
            (self.backups, 8),
            self._ways,
            STRETCH,
        )
        save.backups_found.connect(self._show_backups)

    def enter(self) -> None:
        self.cause.setText(translate(*self.controller.save.damage))
        self.backups.clear()
        self._show_backups()

    def confirm(self) -> None:
        if self.backups.hasFocus():
            self.restore.click()

    def _show_backups(self) -> None:
        if not self.controller.save.damage:
            return
        found = self.controller.save.good_backups
        self._picture.setHidden(bool(found))  # The list needs the room.
        self.backups.setVisible(bool(found))
        self.restore.setVisible(bool(found))
        self._ways.setHidden(found is None)
        self.advice.setHidden(found is None)
        if found is None:
            return
        self.backups.show_backups(found)
        self.advice.setText(
            _("The first backup is the latest. The damaged file will be kept.")
            if found
            else _("There is no good backup. The damaged file will be kept.")
        )
        restyle(self.afresh, "role", "" if found else "primary")
        (self.backups if found else self.afresh).setFocus()
        announce(self, f"{self.cause.text()} {self.advice.text()}")
