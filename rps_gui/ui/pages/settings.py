"""The settings, and the ways into and out of the data folder."""

from PySide6.QtWidgets import QBoxLayout

from rps_gui.controller.launcher import Launcher
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.look.theme import RESOURCES
from rps_gui.ui.page import Context
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.choices import CheckBox, Choice, one_of
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, column, fill, row
from rps_gui.ui.widgets.players.data_folder import DataFolder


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
        self._launcher = Launcher(RESOURCES, self.controller.folder, self.controller.notices)
        self.menu_entry = Button("", self._toggle_menu_entry)
        fill(
            self.content,
            STRETCH,
            _section("Theme", row(*((choice, 1) for choice in self.themes.values()))),
            _section("Animation", row(*((choice, 1) for choice in self.animations.values()))),
            row((self.sounds, 1), self.single_keys, STRETCH, gap=1.5),
            _section("Data folder", row(DataFolder(self.controller, self.theme))),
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


def _section(title: str, choices: QBoxLayout) -> QBoxLayout:
    return column(Label(title, "section"), choices, gap=0.45, margins=(0, 0.2))
