import shutil
import subprocess
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QSlider

from rps_gui import __version__
from rps_gui.controller.jobs import Job
from rps_gui.game.words.message import message
from rps_gui.system.settings import Settings
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.look.colours import DARK, LIGHT
from tests.helpers import counts, linux_only


def backdrop(person):
    return person.window.grab().toImage().pixelColor(2, 2).name()


def test_switching_the_sound_on_plays_a_sample(start):
    person = start(sound=False)
    person.press("Ctrl+,")
    person.click("Sound")
    assert person.heard == ["cut-win"]


def test_settings_apply_at_once_and_are_remembered(ann, start, save):
    ann.press("Return", "Ctrl+,")
    for choice in ("Dark", "Sound", "Play moves with letter and number keys"):
        ann.click(choice)
    assert backdrop(ann) == DARK.background
    ann.press("Esc", "R", "Tab", "Space")
    assert (sum(counts(save, "Ann")), ann.heard) == (1, [])
    ann.window.resize(700, 500)
    ann.exit()
    later = start()
    later.press("F1")
    assert (backdrop(later), later.window.size().toTuple()) == (DARK.background, (700, 500))
    later.press("Ctrl+,")
    assert {name for name, it in later.buttons().items() if it.isChecked()} == {"Dark", "Instant"}


@pytest.mark.parametrize(
    ("sound", "single_keys", "switched_on"),
    [(True, False, "Sound"), (False, True, "Play moves with letter and number keys")],
)
def test_the_page_shows_each_setting_as_it_is_and_changes_none(
    start, sound, single_keys, switched_on
):
    person = start(sound=sound, single_keys=single_keys, volume=35, theme="light")
    before = person.window.controller.preferences.values
    person.press("Ctrl+,")
    checked = {name for name, it in person.buttons().items() if it.isChecked()}
    assert checked == {"Light", "Instant", switched_on}
    assert [(it.value(), it.isEnabled()) for it in person.shown(QSlider)] == [(35, sound)]
    assert person.window.controller.preferences.values == before


def test_the_theme_follows_the_system_in_mid_game(ann):
    ann.click("Play")
    for scheme, colours in ((Qt.ColorScheme.Dark, DARK), (Qt.ColorScheme.Light, LIGHT)):
        QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)
        assert (QColor(backdrop(ann)).lightness() < 128) == (colours is DARK)
        assert ann.buttons()["Rock"].palette().windowText().color().name() == colours.text


@pytest.mark.parametrize("reduced", [True, False])
def test_reduced_motion_makes_instant_the_default(start, monkeypatch, reduced):
    monkeypatch.setattr("rps_gui.ui.look.theme._system_reduces_motion", lambda: reduced)
    person = start(animation="system")
    person.click("Settings")
    assert person.buttons()["Instant"].isChecked() is reduced


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\x00", b"[1]", b"7", b"[" * 99_999, b'{"theme": "pink", "width": -1, "sound": 0}'],
    ids=range(6),
)
def test_damaged_settings_give_the_defaults(start, folder, content):
    folder.mkdir()
    (folder / "settings.json").write_bytes(content)
    assert start().window.controller.preferences.values == Settings()


def test_a_setting_that_cannot_be_stored_applies_and_offers_retry(start, folder):
    person = start()
    person.click("Settings")
    (folder / "settings.json").unlink()
    (folder / "settings.json").mkdir()
    person.click("Dark")
    (folder / "settings.json").rmdir()
    assert "This setting will be forgotten" in person.notice
    assert backdrop(person) == DARK.background
    person.click("Retry")
    assert (person.notice, '"dark"' in (folder / "settings.json").read_text()) == ("", True)


def test_a_long_job_says_what_it_does_and_gives_the_pages_back(ann):
    finish = threading.Event()
    job = Job(message("Importing…"), lambda: finish.wait(30), lambda _: None)
    ann.window.controller.jobs.start(job)
    assert ann.notice == "Importing…"
    ann.click("Play")
    ann.press("Esc", "Ctrl+H")
    finish.set()
    ann.wait_for_jobs()
    assert (ann.page_name, ann.focus) == ("CLASSIC", "Play")


@linux_only
def test_the_applications_menu_entry_comes_and_goes(ann, tmp_path, folder):
    entry = tmp_path / "share" / "applications" / "rps-gui.desktop"
    ann.press("Ctrl+,")
    ann.click("Add to the Applications Menu")
    assert f'main.py" "--data-dir" "{folder}"' in entry.read_text()
    assert len(list((tmp_path / "share").rglob("rps-gui.svg"))) == 1
    if validate := shutil.which("desktop-file-validate"):
        assert subprocess.check_output([validate, entry]) == b""
    ann.click("Remove from the Applications Menu")
    assert list((tmp_path / "share").rglob("rps-gui.*")) == []


def test_help_lists_every_shortcut_and_the_credits(ann):
    ann.press("F1")
    assert {key for action in Action for key in action.key_names} <= set(ann.reads())
    assert all(map(ann.sees, ("cannot cheat", "MIT", "Brockbank", __version__)))


def test_the_volume_is_greyed_out_whenever_the_sound_is_off(start):
    person = start(sound=False)
    person.press("Ctrl+,")
    (volume,) = person.shown(QSlider)
    assert not volume.isEnabled()
    person.click("Sound")
    assert volume.isEnabled()
