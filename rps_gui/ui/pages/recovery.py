"""The way out of a damaged save."""

from rps_gui.game import texts
from rps_gui.ui.language import translate
from rps_gui.ui.page import Context, Page
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.labels import Label, restyle
from rps_gui.ui.widgets.basic.layouts import STRETCH, centred, column, fill, panel
from rps_gui.ui.widgets.basic.name_label import NameLabel
from rps_gui.ui.widgets.basic.picture import Picture, Strut


class RecoveryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        save = self.controller.save
        self.cause = NameLabel("", "muted")
        self.advice = Label(centred=True)
        self.restore = Button("", lambda: save.recover(from_backup=True), "primary", "large")
        self.afresh = Button("Start Afresh", lambda: save.recover(from_backup=False), size="large")
        leave = Button(texts.EXIT, lambda: self.window().close(), "quiet")
        self._ways = panel(column(Strut(self.theme, width=19), self.restore, self.afresh, leave))
        fill(
            self.content,
            STRETCH,
            Picture(self.theme, "paper", 5.5),
            Label("Your save cannot be read", "result", centred=True),
            self.cause,
            self.advice,
            centred(self._ways),
            STRETCH,
        )
        save.backup_found.connect(self.enter)

    def enter(self) -> None:
        save = self.controller.save
        backup, searching = save.good_backup, self.controller.jobs.blocking
        self.cause.setText(translate(*save.damage))
        self._ways.setHidden(searching)
        self.advice.setHidden(searching)
        if searching:
            return
        found = "Later rounds are not in the backup." if backup else "There is no good backup."
        self.advice.setText(f"{found} The damaged file will be kept.")
        self.restore.setText(f"Restore the Backup of {backup.date}" if backup else "")
        self.restore.setVisible(backup is not None)
        restyle(self.afresh, "role", "" if backup else "primary")
        (self.restore if backup else self.afresh).setFocus()
        announce(self, f"{self.cause.text()} {self.advice.text()}")
