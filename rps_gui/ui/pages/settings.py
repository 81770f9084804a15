"""The settings, and the ways into and out of the data folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QBoxLayout, QFileDialog

from rps_gui.controller.launcher import Launcher
from rps_gui.game.message import message
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.look.theme import RESOURCES
from rps_gui.ui.page import Context
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.choices import CheckBox, Choice, one_of
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, card, column, fill, row
from rps_gui.ui.widgets.basic.name_label import NameLabel


class SettingsPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.SETTINGS.label)
        change = self.controller.preferences.change
        self.themes = self._choices("theme", "system", "light", "dark")
        self.animations = self._choices("animation", "full", "instant")
        self.sounds = CheckBox(self.theme, "Sound", self._set_sound)
        self.single_keys = CheckBox(
            self.theme, "Single-key shortcuts", lambda on: change(single_keys=on)
        )
        folder = card(
            NameLabel(str(self.controller.folder), "code", centred=False),
            row(
                Button("Open", self._open_folder),
                Button("Import…", self._import),
                Button("Export Scores…", partial(self._export, "scores")),
                Button("Export Rounds…", partial(self._export, "rounds")),
                gap=0.5,
            ),
            gap=0.7,
        )
        self._launcher = Launcher(RESOURCES, self.controller.folder, self.controller.notices)
        self.menu_entry = Button("", self._toggle_menu_entry)
        fill(
            self.content,
            STRETCH,
            _section("Theme", row(*((choice, 1) for choice in self.themes.values()))),
            _section("Animation", row(*((choice, 1) for choice in self.animations.values()))),
            row((self.sounds, 1), self.single_keys, STRETCH, gap=1.5),
            _section("Data folder", row(folder)),
            row(self.menu_entry, STRETCH),
            (STRETCH, 3),
        )
        self.menu_entry.setHidden(not Launcher.available)

    def enter(self) -> None:
        settings = self.controller.preferences.values
        self.themes[self._in_force("theme")].setChecked(True)
        self.animations[self._in_force("animation")].setChecked(True)
        self.sounds.show_state(settings.sound)
        self.single_keys.show_state(settings.single_keys)
        self._label_menu_entry()
        self.themes[settings.theme].setFocus()

    def _in_force(self, setting: str) -> str:
        if setting == "animation":  # which the system decides until the player does
            return "instant" if self.theme.instant else "full"
        return self.controller.preferences.values.theme

    def _choices(self, setting: str, *values: str) -> dict[str, Choice]:
        choices = {value: Choice(self.theme, value.capitalize()) for value in values}

        def apply() -> None:
            chosen = next(value for value, choice in choices.items() if choice.isChecked())
            if chosen != self._in_force(setting):
                self.controller.preferences.change(**{setting: chosen})

        for choice in choices.values():
            choice.setAccessibleDescription(setting.capitalize())
        one_of(self, choices.values(), apply)
        return choices

    def _set_sound(self, on: bool) -> None:
        self.controller.preferences.change(sound=on)
        self.sound("win")

    def _toggle_menu_entry(self) -> None:
        self._launcher.toggle()
        self._label_menu_entry()

    def _label_menu_entry(self) -> None:
        verb = "Remove from" if self._launcher.added else "Add to"
        self.menu_entry.setText(f"{verb} the Applications Menu")

    def _open_folder(self) -> None:
        folder = self.controller.folder
        if not folder.is_dir():
            problem = message("The folder will be made when there is something to save.")
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            problem = message("No file manager could be started for {path}.", path=folder)
        else:
            return
        self.controller.notices.tell(problem)

    def _import(self) -> None:
        dialog = self._chooser("Import Players", self.controller.transfer.import_from)
        dialog.setNameFilters(["Saves (*.dat)", "All files (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _export(self, table: str) -> None:
        export = partial(self.controller.transfer.export_to, table)
        dialog = self._chooser(f"Export {table.capitalize()}", export)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter("Spreadsheets (*.csv)")
        dialog.setDefaultSuffix("csv")
        dialog.selectFile(f"rps-{table}.csv")
        dialog.open()

    def _chooser(self, title: str, then: Callable[[Path], None]) -> QFileDialog:
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
        dialog = QFileDialog(self, title, start)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.resize(self.theme.px(46), self.theme.px(28))
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        return dialog


def _section(title: str, choices: QBoxLayout) -> QBoxLayout:
    return column(Label(title, "section"), choices, gap=0.45, margins=(0, 0.2))
