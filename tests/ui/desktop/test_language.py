from datetime import datetime
from functools import partial

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from rps_gui.game.words.message import counted, message
from rps_gui.ui.language import _, languages, plural, translate, use_language
from rps_gui.ui.page import Page, PageId, Visit
from rps_gui.ui.widgets.labels import Label, NameLabel
from tests.helpers import counts
from tools.languages import translations
from tools.languages.pseudo_language import CODE, MIRRORED, disguised

CHRISTMAS = datetime(2026, 12, 25, 9, 5)
WORDS = {
    "de": {"Settings": "Einstellungen", "{number}%": "{number} %"},
    "fr": {"Settings": "Réglages"},
    "ru": {("{count} tie", "{count} ties"): ("{count} ничья", "{count} ничьи", "{count} ничьих")},
    "ar": {"{name} wins!": "{name} يفوز!"},
    "zh_CN": {"Settings": "设置"},
}


@pytest.fixture
def speak(tmp_path, monkeypatch):
    """Small catalogues in place of the real ones, whose wording may change."""
    for code, words in WORDS.items():
        catalogue = translations.Catalog(locale=code, fuzzy=False)
        for english, translated in words.items():
            catalogue.add(english, translated)
        translations.write(tmp_path / f"{code}.po", catalogue)
        translations.compile_catalogue(tmp_path / f"{code}.po")
    others = [it._replace(folder=tmp_path) for it in languages.LANGUAGES[1:]]
    monkeypatch.setattr(languages, "LANGUAGES", [languages.ENGLISH, *others])
    return lambda code: use_language(languages.choose(code))


def test_the_window_writes_english_as_the_terminal_does():
    inner = counted("{count} tie", "{count} ties", 12_345)
    said = message("{a} {b} {c} {d}", a="Björn {0}", b=0.125, c=CHRISTMAS, d=inner)
    assert translate(said) == str(said) == "Björn {0} 12% 25 December 2026, 09:05 12,345 ties"


def test_numbers_dates_and_inner_messages_follow_the_language(speak):
    speak("de")
    said = _("{a} {b} {c} {d}", a=12_345, b=0.5, c=CHRISTMAS, d=message("Settings"))
    assert said == "12.345 50 % 25. Dezember 2026, 09:05 Einstellungen"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    speak("en")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_plurals_take_the_forms_of_the_language(speak):
    speak("ru")
    said = [plural("{count} tie", "{count} ties", count) for count in (21, 3, 11)]
    assert said == ["21 ничья", "3 ничьи", "11 ничьих"]


def test_a_name_cannot_turn_its_sentence_round(speak):
    assert _("{name} wins!", name="שרה") == "\u2068שרה\u2069 wins!"
    speak("ar")
    assert _("{name} wins!", name="Ann") == "\u200f\u2068Ann\u2069 يفوز!"
    assert _("{wins} : {losses}", wins=3, losses=2) == "\u200f3 : 2"


@pytest.mark.parametrize(
    ("system", "code"),
    [("fr_CA", "fr"), ("sw:de_AT:fr", "de"), ("en_US:de", "en"), ("sw", "en"), ("zh_TW", "en")],
)
def test_the_first_known_language_of_the_system_is_taken(speak, monkeypatch, system, code):
    monkeypatch.setenv("LANGUAGE", system)
    assert languages.choose("").code == languages.choose("nonsense").code == code


def test_a_language_without_a_font_is_taken_only_on_request(speak, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de:fr")
    languages.LANGUAGES[1] = languages.LANGUAGES[1]._replace(name="\U0010ff00")  # in no font
    assert (languages.choose("").code, languages.choose("de").code) == ("fr", "de")


def test_a_damaged_catalogue_leaves_the_english(speak, tmp_path):
    (tmp_path / "de.mo").write_bytes((tmp_path / "de.mo").read_bytes()[:40])
    speak("de")
    assert _("Settings") == "Settings"


def test_settings_change_the_language_at_once_and_for_good(speak, start):
    person = start()
    person.press("Ctrl+,", "Down", "Down")
    assert person.sees("Einstellungen")
    person.press("Down")
    assert person.sees("Réglages")
    person.exit()
    use_language(languages.ENGLISH)
    assert "Réglages" in start().buttons()


@pytest.mark.parametrize("code", [CODE, MIRRORED])
def test_a_match_outlives_a_change_of_language(pseudo, ann, save, code):
    controller = ann.window.controller
    ann.press("Return")
    ann.play("WW")
    seal = controller.playing.snapshot.seal
    for page in set(PageId) - {PageId.GAME, PageId.RESULT, PageId.NAME_IT, PageId.CUP}:
        ann.window.go(Visit(page))  # The more kinds of page are dropped, the better.
    ann.press("Esc", "Esc", "Esc", "Esc", "Esc", "Esc", "Return", "Ctrl+,")
    controller.preferences.change(language=code)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    [page] = ann.window.findChildren(Page)
    assert ann.sees(disguised("Settings"))
    assert page.isRightToLeft() is (code == MIRRORED)
    ann.press("Esc")
    assert (ann.page_name, controller.playing.snapshot.seal) == ("GAME", seal)
    ann.press("R")
    assert controller.playing.snapshot.match.score.rounds == sum(counts(save, "Ann")) == 3
    controller.roster.changed.emit()  # No dropped page may still be listening.
    controller.preferences.change(theme="dark", sound=False)


@pytest.mark.parametrize(("code", "name"), [("en", "שרה"), (MIRRORED, "Ann")])
def test_a_name_keeps_to_the_side_where_the_lines_start(pseudo, start, code, name):
    window = start(language=code).window
    for kind in (Label, partial(NameLabel, centred=False)):
        label = kind(name)
        label.setParent(window)
        label.show()
        label.setGeometry(0, 0, 400, 30)
        image = window.grab(label.geometry()).toImage()
        inked = [x for x in range(400) if image.pixelColor(x, 15).lightness() < 150]
        assert {x > 200 for x in inked} == {code == MIRRORED}
