import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel, QScrollArea, QSlider

from rps_gui.ui.look.colours import DARK, LIGHT, contrast, high_contrast


@pytest.fixture
def yellow_on_black(qapp):
    palette = QPalette(QColor("black"), QColor("black"))
    palette.setColor(QPalette.ColorRole.WindowText, QColor("yellow"))
    qapp.setPalette(palette)
    yield
    qapp.setPalette(QPalette())


@pytest.mark.parametrize(
    ("wanted", "theme", "background", "text"),
    [
        (True, "system", "#000000", "#ffff00"),
        (False, "system", DARK.background, DARK.text),
        (True, "light", LIGHT.background, LIGHT.text),
    ],
)
def test_a_high_contrast_theme_is_followed(
    start, yellow_on_black, monkeypatch, wanted, theme, background, text
):
    monkeypatch.setattr("rps_gui.ui.look.theme._system_wants_contrast", lambda: wanted)
    person = start(theme=theme)
    person.press("F1")
    assert person.window.grab().toImage().pixelColor(2, 2).name() == background
    title = next(label for label in person.shown(QLabel) if label.text() == "Help")
    assert title.palette().windowText().color().name() == text


def test_a_faint_accent_of_the_system_is_not_used():
    colours = high_contrast(LIGHT, "#ffffff", "#000000", "#308cc6", "#ffffff")
    assert contrast(colours.accent, colours.on_accent) > 7


def test_the_volume_reaches_the_speaker(ann):
    ann.press("Return", "R", "Ctrl+,")
    ann.shown(QSlider)[0].setFocus()
    ann.press(*["PgDown"] * 5, "Esc", "P")
    volumes = ann.window.page.speaker.volumes
    assert (volumes[0], volumes[-1]) == (1, 0.25)


@pytest.mark.parametrize(("keys", "volume"), [(["Home"], 0), (["PgDown"] * 5, 50)])
def test_the_volume_outlasts_a_restart(start, keys, volume):
    person = start()
    person.press("Ctrl+,")
    person.shown(QSlider)[0].setFocus()
    person.press(*keys)
    person.exit()
    person = start()
    person.press("Ctrl+,")
    assert person.shown(QSlider)[0].value() == volume


@pytest.mark.parametrize("name", ["\ufdfd" * 30, "\ufdfd." * 15, "Z" + "\u030d" * 29, "W" * 30])
def test_a_monstrous_name_leaves_the_page_usable(start, name):
    person = start()
    person.window.resize(640, 480)
    person.new_game(name)
    person.press("Return", "R")
    assert person.window.controller.roster.player.name == name
    assert person.shown(QScrollArea)[0].verticalScrollBar().maximum() == 0
    assert all(text.count("\ufdfd") < 2 and "\u030d" * 4 not in text for text in person.reads())
