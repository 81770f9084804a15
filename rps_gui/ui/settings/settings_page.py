"""The settings, and the ways into and out of the data folder."""

import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QSlider

from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, languages
from rps_gui.ui.page import Context, PageId, TitledPage
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.settings.data_folder import DataFolder
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import Choice, DropDown, one_of
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, Item, column, fill, row

_SAMPLE_SOUND = "cut-win"  # It lets the player hear how loud the game is.


class SettingsPage(TitledPage):
    """Every change takes effect at once, so there is nothing to confirm."""

    is_detour = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.SETTINGS.label)
        change = self.controller.preferences.change
        self.language = self._language_list()
        # Translators: colour themes. System is whichever the computer is set to.
        themes = {"system": _("System"), "light": _("Light"), "dark": _("Dark")}
        self.themes = self._choices("theme", _("Theme"), themes)
        # Translators: how much animation: all of it, or each result at once.
        animations = {"full": _("Full"), "instant": _("Instant")}
        self.animations = self._choices("animation", _("Animation"), animations)
        about_instant = Label(_("Instant shows each result at once, and nothing moves."), "small")
        self.sounds = QCheckBox(_("Sound"))
        self.sounds.toggled.connect(self._set_sound)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)  # A drag is reported when it ends.
        self.volume.setAccessibleName(_("Volume"))
        self.volume.valueChanged.connect(self._set_volume)
        self.single_keys = QCheckBox(_("Play moves with letter and number keys"))
        self.single_keys.toggled.connect(lambda on: change(single_keys=on))
        self.menu_entry = Button("", partial(self.attempt, self._toggle_menu_entry))
        fill(
            self.content,
            STRETCH,
            _section(_("Language"), row(self.language, STRETCH)),
            _section(_("Theme"), row(*((choice, 1) for choice in self.themes.values()))),
            _section(
                _("Animation"),
                row(*((choice, 1) for choice in self.animations.values())),
                about_instant,
            ),
            row(self.sounds, Label(_("Volume"), "muted", wrap=False), (self.volume, 1), gap=1),
            row(self.single_keys, STRETCH),
            _section(_("Saved games"), row(DataFolder(self.controller, self.theme))),
            row(self.link(_("Backups"), PageId.BACKUPS), self.menu_entry, STRETCH),
            (STRETCH, 3),
        )
        self.menu_entry.setHidden(sys.platform != "linux")

    def enter(self) -> None:
        settings = self.controller.preferences.values
        self.themes[self._in_force("theme")].setChecked(True)
        self.animations[self._in_force("animation")].setChecked(True)
        self.sounds.setChecked(settings.sound)
        self.volume.setValue(settings.volume)
        self.volume.setEnabled(settings.sound)
        self.single_keys.setChecked(settings.single_keys)
        self._label_menu_entry()
        self.language.setFocus()

    def _language_list(self) -> DropDown:
        preferences = self.controller.preferences
        choice = DropDown(_("Language"))
        choice.addItem(_("Same as the computer"), "")
        for language in languages.available():
            choice.addItem(language.name, language.code)
        choice.setCurrentIndex(max(0, choice.findData(preferences.values.language)))
        choice.currentIndexChanged.connect(self._set_language)
        return choice

    def _in_force(self, setting: str) -> str:
        if setting == "animation":  # The system decides this one until the player does.
            return "instant" if self.theme.instant else "full"
        return self.controller.preferences.values.theme

    def _choices(self, setting: str, title: str, labels: dict[str, str]) -> dict[str, Choice]:
        choices = {value: Choice(label) for value, label in labels.items()}

        def apply() -> None:
            chosen = next(value for value, choice in choices.items() if choice.isChecked())
            if chosen != self._in_force(setting):
                self.controller.preferences.change(**{setting: chosen})

        for choice in choices.values():
            choice.setAccessibleDescription(title)
        one_of(self, choices.values(), apply)
        return choices

    def _set_language(self) -> None:
        self.controller.preferences.change(language=self.language.currentData())

    def _set_sound(self, on: bool) -> None:
        self.volume.setEnabled(on)
        if on != self.controller.preferences.values.sound:
            self.controller.preferences.change(sound=on)
            self.sound(_SAMPLE_SOUND)

    def _set_volume(self, volume: int) -> None:
        if volume != self.controller.preferences.values.volume:
            self.controller.preferences.change(volume=volume)
            self.sound(_SAMPLE_SOUND)

    def _toggle_menu_entry(self) -> None:
        self.controller.preferences.toggle_applications_menu(RESOURCES)
        self._label_menu_entry()

    def _label_menu_entry(self) -> None:
        remove = _("Remove from the Applications Menu")
        add = _("Add to the Applications Menu")
        is_added = self.controller.preferences.is_in_applications_menu
        self.menu_entry.setText(remove if is_added else add)


def _section(title: str, *items: Item) -> QBoxLayout:
    return column(Label(title, "section"), *items, gap=0.45, margins=(0, 0.2))
