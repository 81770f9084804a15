import gettext

import pytest

from tools.languages import translations
from tools.languages.source_messages import DESKTOP_ENTRY, extract

SOURCE = """
# Translators: a verb,
# not a noun.
label = _("Play with {name}", name=plural("{count} tie", "{count} ties", 2))
"""
TIES = ("{count} ничья", "{count} ничьи", "{count} ничьих")


def test_every_catalogue_is_complete_current_and_compiled():
    template = extract()
    found = {it.name: list(translations.problems(it, template)) for it in translations.catalogues()}
    assert not any(found.values()), "see docs/languages.md"
    assert DESKTOP_ENTRY.read_text(encoding="utf-8") == translations.desktop_entry()


@pytest.fixture
def package(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "page.py").write_text(SOURCE)
    return tmp_path / "game"


@pytest.fixture
def russian(package, tmp_path, monkeypatch):
    """A sound catalogue for SOURCE."""
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    path = tmp_path / "ru.po"
    translations.update(path, extract(package))
    catalogue = translations.read(path)
    for entry in list(catalogue)[1:]:
        entry.string = TIES if entry.pluralizable else f"Я {entry.id}"
    translations.write(path, catalogue)
    translations.compile_catalogue(path)
    return path


def test_a_translation_goes_from_the_source_to_gettext_and_the_menu_entry(package, russian):
    assert list(translations.problems(russian, extract(package))) == []
    assert "#. a verb, not a noun.\n#: game/page.py\n" in russian.read_text(encoding="utf-8")
    with russian.with_suffix(".mo").open("rb") as file:
        assert gettext.GNUTranslations(file).ngettext("{count} tie", "", 22) == TIES[1]
    assert "\nName[ru]=Я Rock Paper Scissors\n" in translations.desktop_entry()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"Я Play with {name}"', '""', "missing"),
        ('msgid "Play with', 'msgid "Sing with', "stale"),
        ('msgid "Play with', '#, fuzzy\nmsgid "Play with', "fuzzy"),
        ("Я Play with {name}", "Я {имя}", "placeholders differ"),
        ("Я Play with {name}", "Я {name", "placeholders differ"),
        ("Я Play with {name}", "Я {name:d}", "placeholders differ"),
        ("{count} ничья", "одна ничья", "placeholders differ"),  # 21 takes this form too
        ('msgstr[2] "{count} ничьих"', "", "wrong number of plural forms"),
        ("ничьих", "ничей", "not compiled"),
    ],
)
def test_a_flaw_is_found(package, russian, old, new, problem):
    russian.write_text(russian.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert any(it.startswith(problem) for it in translations.problems(russian, extract(package)))


def test_an_update_keeps_translations_and_asks_for_what_changed(package, russian):
    (package / "page.py").write_text(SOURCE.replace("Play with", "Play against"))
    translations.update(russian, extract(package))
    translations.compile_catalogue(russian)
    found = list(translations.problems(russian, extract(package)))
    assert found == ["missing: Play against {name}"]


def test_a_sentence_made_at_run_time_is_refused(package):
    (package / "page.py").write_text('_(f"Hello {name}")')
    with pytest.raises(ValueError, match=r"page\.py, line 1"):
        extract(package)
