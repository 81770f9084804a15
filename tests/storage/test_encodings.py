"""A table's names come through whole, however Excel or an editor has encoded them."""

import subprocess
import sys

import pytest

from rps_gui.storage.transfer.importing import import_players
from rps_gui.system import settings
from rps_gui.system.errors import TransferError
from tests.helpers import ROOT, query, rps

NAMES = {
    ("de", "cp1252"): ["Björn", "Zoë", "O’Neil", "Œil", "É"],
    ("ru", "cp1251"): ["Мира", "Ян", "Я", "Пётр"],
    ("ar", "cp1256"): ["علي", "محمد", "مي"],
    ("ja", "cp932"): ["太郎", "ミラ", "愛"],
    ("zh_CN", "gbk"): ["小明", "李"],
}
EVERY_NAME = [name for names in NAMES.values() for name in names]


def table(name):
    return f"Name;Wins;Ties;Losses\r\n{name};7;2;4\r\n"


@pytest.fixture
def read(users, save, tmp_path):
    """Imports a file into an empty save, and gives its one name."""

    def read(data, language):
        (tmp_path / "table.csv").write_bytes(data)
        import_players(users.save, tmp_path / "table.csv", languages=[language])
        [(name,)] = query(save, "SELECT name FROM players")
        save.unlink()
        return name

    return read


@pytest.mark.parametrize(("language", "code_page"), NAMES)
def test_excels_csv_is_read_in_the_code_page_of_the_players_language(read, language, code_page):
    names = NAMES[language, code_page]
    assert [read(table(name).encode(code_page), language) for name in names] == names


@pytest.mark.parametrize("language", ["en", "ru", "zh_CN"])
def test_utf8_is_never_taken_for_a_code_page(read, language):
    assert [read(table(name).encode(), language) for name in EVERY_NAME] == EVERY_NAME


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Ann", "Ян", "太郎"])
def test_every_form_of_unicode_is_read(read, name, encoding):
    assert read(table(name).encode(encoding), "ja") == name


def test_a_western_table_is_read_in_japanese_too(read):
    assert read(table("Zoë").encode("cp1252"), "ja") == "Zoë"


def test_an_odd_byte_in_a_note_does_not_stop_the_import(read):
    assert read(b"Name,Wins,Ties,Losses,Note\nZo\xeb,7,2,4,\x81", "en") == "Zoë"


def test_bytes_that_fit_no_encoding_are_refused(read):
    with pytest.raises(TransferError, match="not a saved game or a table"):
        read(b"\x98\x98\x98", "ru")


@pytest.mark.parametrize(("setting", "system"), [("ru", "de"), ("", "pl:ru_RU.UTF-8")])
def test_the_terminal_goes_by_the_same_language_as_the_window(folder, tmp_path, setting, system):
    settings.store(folder / settings.SETTINGS_NAME, settings.Settings(language=setting))
    (tmp_path / "excel.csv").write_bytes(table("Мира").encode("cp1251"))
    assert "Added Мира." in rps("import", tmp_path / "excel.csv", env={"LANGUAGE": system}).stdout


def test_only_an_import_loads_the_library():
    script = "import sys, rps_gui.ui.app, rps_gui.terminal.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "rps_gui.storage.transfer.foreign.decoding" in loaded
    assert "charset_normalizer" not in loaded
