"""A table's names come through whole, however Excel or an editor has encoded them."""

import locale
import subprocess
import sys

import pytest

from rps_gui.storage.transfer.importing import import_players
from rps_gui.system import settings
from rps_gui.system.errors import TransferError
from tests.helpers import ROOT, query, rps

NAMES = {
    ("de_DE.UTF-8", "cp1252"): ["Björn", "Zoë", "O’Neil", "Œil", "É"],
    ("pl_PL", "cp1250"): ["Łukasz", "Żaneta"],
    ("sr_RS.UTF-8@latin", "cp1250"): ["Đorđe"],
    ("sr_RS", "cp1251"): ["Ђорђе"],
    ("uk", "cp1251"): ["Олена", "Ян", "Я", "Пётр"],
    ("el_GR", "cp1253"): ["Νίκος", "Ζωή"],
    ("tr_TR", "cp1254"): ["Işık", "Çağrı"],
    ("he_IL", "cp1255"): ["דוד", "נועה"],
    ("ar", "cp1256"): ["علي", "محمد", "مي"],
    ("lv_LV", "cp1257"): ["Jānis", "Eglė"],
    ("vi_VN", "cp1258"): ["Lê", "Hương"],
    ("th_TH", "cp874"): ["สมชาย", "มาลี"],
    ("ja", "cp932"): ["太郎", "ミラ", "ﾐﾗ", "愛", "髙橋"],
    ("zh_CN", "cp936"): ["小明", "李"],
    ("ko_KR", "cp949"): ["김민수", "이"],
    ("zh_TW", "cp950"): ["許功蓋", "恒"],
}
EVERY_NAME = [name for names in NAMES.values() for name in names]
every_code_page = pytest.mark.parametrize(("language", "code_page"), NAMES)


def table(*names):
    return "Name;Wins;Ties;Losses\r\n" + "".join(f"{name};7;2;4\r\n" for name in names)


# Each of these rewrites a table as a person or a program might, and keeps what it says.
VARIANTS = {
    "as Excel saves it": lambda text: text,
    "commas": lambda text: text.replace(";", ","),
    "tabs": lambda text: text.replace(";", "\t"),
    "spaces": lambda text: text.replace(";", " ; "),
    "quoted": lambda text: '"' + text.replace(";", '";"').replace("\r\n", '"\r\n"') + '"',
    "old Mac": lambda text: text.replace("\n", ""),
    "no last line end": str.rstrip,
    "an end mark from DOS": lambda text: text + "\x1a",
    "titles": lambda text: "sep=;\r\nOur club;;;\r\n\r\n" + text,
    "empty rows and columns": lambda text: text.replace("\r\n", ";;\r\n;;;;;\r\n"),
    "a footnote": lambda text: text + "\r\nPrinted in 2026",
    "a second table": lambda text: text + "\r\nGames\r\nDay;A;B;Court;Winner\r\n1;x;y;2;x",
    "the name last": lambda text: "\n".join(
        ";".join(line.split(";")[::-1]) for line in text.splitlines()
    ),
}
# These spoil it, and the refusal must say how.
FAULTS = {
    "without labels": lambda text: text.partition("\n")[2],
    "missing from the file: Ties": lambda text: text.replace("Ties", "Notes"),
    "Row 2 has a stray quotation mark": lambda text: text.replace("\n", '\n"', 1),
    'Row 2 has "7,5" under Wins': lambda text: text.replace("7", "7,5"),
}


@pytest.fixture
def read(users, save, tmp_path, monkeypatch):
    """Imports a file into an empty save, on a system in this language, and gives its names."""

    def read(data, language):
        monkeypatch.setenv("LANGUAGE", language)
        (tmp_path / "table.csv").write_bytes(data)
        import_players(users.save, tmp_path / "table.csv", settings.code_page(""))
        rows = query(save, "SELECT name, wins, ties, losses FROM players ORDER BY id")
        save.unlink()
        assert {row[1:] for row in rows} == {(7, 2, 4)}
        return [row[0] for row in rows]

    return read


@every_code_page
def test_variants_in_each_code_page_are_read_rightly_or_refused_with_the_cause(
    read, language, code_page
):
    names = NAMES[language, code_page]
    for variant, rewrite in VARIANTS.items():
        assert read(rewrite(table(*names)).encode(code_page), language) == names, variant
    for cause, spoil in FAULTS.items():
        with pytest.raises(TransferError, match=cause):
            read(spoil(table(*names)).encode(code_page), language)


@every_code_page
def test_one_name_is_enough_and_utf8_is_never_taken_for_a_code_page(read, language, code_page):
    for name in NAMES[language, code_page]:
        assert read(table(name).encode(code_page), language) == [name]
        assert read(table(name).encode(), language) == [name]
    assert read(table(*EVERY_NAME).encode(), language) == EVERY_NAME


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Ann", "Ян", "太郎"])
def test_every_form_of_unicode_is_read(read, name, encoding):
    assert read(table(name).encode(encoding), "ja") == [name]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_be_at_the_end_of_a_long_table(read, encoding):
    text = table("Ann" + " " * 100_000, "Bo" + " " * 100_000, "Cy" + " " * 100_000, "Zoë")
    assert read(text.encode(encoding), "en")[-1] == "Zoë"


def test_an_odd_byte_in_a_note_does_not_stop_the_import(read):
    assert read(b"Name,Wins,Ties,Losses,Note\nZo\xeb,7,2,4,\x81", "en") == ["Zoë"]


def test_names_that_the_encoding_lacks_are_refused(read, save):
    with pytest.raises(TransferError, match=r"cannot be read as cp932.*--encoding"):
        read(table("Zoë").encode("cp1252"), "ja")
    assert not save.exists()


@pytest.mark.parametrize(
    ("setting", "system"), [("ru", "de"), ("", "uk_UA.UTF-8:de"), ("en", "bg_BG")]
)
def test_the_terminal_says_which_encoding_it_has_guessed(folder, tmp_path, setting, system):
    settings.store(folder / settings.SETTINGS_NAME, settings.Settings(language=setting))
    (tmp_path / "excel.csv").write_bytes(table("Мира").encode("cp1251"))
    said = rps("import", tmp_path / "excel.csv", env={"LANGUAGE": system}).stdout
    assert "Added Мира.\nThe file was read as cp1251, which is a guess." in said


@pytest.mark.parametrize(("name", "encoding"), [("郑伟", "gbk"), ("Zoë", "mac_roman")])
def test_the_terminal_takes_an_encoding(tmp_path, name, encoding):
    (tmp_path / "excel.csv").write_bytes(table(name).encode(encoding))
    said = rps("import", tmp_path / "excel.csv", "--encoding", encoding).stdout
    assert said == f"Imported 1 player.\nAdded {name}.\nThe file was read as {encoding}.\n"


@pytest.mark.parametrize("name", ["polish", "base64", "idna", ""])
def test_a_name_of_no_encoding_is_a_mistake(tmp_path, name):
    done = rps("import", tmp_path / "excel.csv", "--encoding", name)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "is not an encoding" in done.stderr


@pytest.mark.parametrize(("system", "expected"), [("cp1250", "cp1250"), ("UTF-8", "cp1253")])
def test_without_variables_windows_is_asked_and_then_the_desktop(monkeypatch, system, expected):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "getencoding", lambda: system)
    assert settings.code_page("", desktop="el_GR") == expected


def test_only_an_import_loads_the_library():
    script = "import sys, rps_gui.ui.app, rps_gui.terminal.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "rps_gui.storage.transfer.reading" in loaded
    assert "chardet" not in loaded
