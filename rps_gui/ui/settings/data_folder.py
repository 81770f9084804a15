"""The card that shows the data folder, with the ways into and out of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from rps_gui.controller import Controller
from rps_gui.controller.transfer import Preview
from rps_gui.game.words.message import message
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.settings.names_dialog import NamesDialog
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import NameLabel
from rps_gui.ui.widgets.layouts import card, row


class DataFolder(QWidget):
    """The folder's path, and the buttons Open, Import and Export."""

    def __init__(self, controller: Controller, theme: Theme) -> None:
        super().__init__()
        self._controller = controller
        self._theme = theme
        buttons = row(
            # Translators: a button that shows the data folder in the file manager.
            Button(_("Open"), self._open_folder),
            Button(_("Import…"), self._import),
            Button(_("Export Scores…"), lambda: self._export("scores", _("Export Scores"))),
            Button(_("Export Rounds…"), lambda: self._export("rounds", _("Export Rounds"))),
            gap=0.5,
        )
        path = NameLabel(str(controller.folder), "code", centred=False)
        self.setLayout(row(card(path, buttons, gap=0.7)))
        controller.transfer.in_doubt.connect(self._show_names)

    def _open_folder(self) -> None:
        folder = self._controller.folder
        if not folder.is_dir():
            problem = message("The folder will be made when there is something to save.")
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            problem = message("The folder {path} could not be opened.", path=folder)
        else:
            return
        self._controller.notices.tell(problem)

    def _import(self) -> None:
        language = self._controller.preferences.values.language
        load = partial(self._controller.transfer.offer, language=language)
        dialog = self._chooser(_("Import Players"), load)
        saves = _("Saves and spreadsheets") + " (*.dat *.rps *.pkl *.pickle *.csv *.tsv *.txt)"
        dialog.setNameFilters([saves, _("All files") + " (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _show_names(self, preview: Preview) -> None:
        NamesDialog(self.window(), self._controller.transfer, preview, self._theme).open()

    def _export(self, table: str, title: str) -> None:
        dialog = self._chooser(title, partial(self._controller.transfer.export_as, table))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(_("Spreadsheets") + " (*.csv)")
        # With setDefaultSuffix, GNOME's chooser would ask about "budget", but give us "budget.csv".
        dialog.selectFile(f"rps-{table}.csv")
        dialog.open()

    def _chooser(self, title: str, then: Callable[[Path], None]) -> QFileDialog:
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
        dialog = QFileDialog(self.window(), title, start)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.resize(self._theme.px(46), self._theme.px(28))
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        return dialog
