import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
)

from rps_gui.ui.language import _
from tests.classic_files import classic_bytes
from tests.helpers import counts, names

# The offscreen platform says this of any dialog.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints.*")


def choose_file(person, path):
    [dialog] = person.shown(QFileDialog)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    person.qtbot.keyClick(field, Qt.Key.Key_Return)


def test_import_lists_what_was_done(ann, tmp_path):
    (tmp_path / "old.dat").write_bytes(classic_bytes([("Ann", 1, 2, 3, 1e9)]))
    ann.press("Ctrl+,")
    ann.click("Import…")
    choose_file(ann, tmp_path / "old.dat")
    ann.wait_for("Imported 1 player.")
    assert ann.shown(QPlainTextEdit)[0].toPlainText() == 'Added "Ann" as Ann (2).'


@pytest.fixture
def offer(start, tmp_path, monkeypatch):
    """Somebody chooses a table with one name in it, on a system in this language."""

    def offer(name, encoding, system="en", **settings):
        table = tmp_path / "excel.csv"
        table.write_text(f"Name;Wins;Ties;Losses\n{name};7;2;4", encoding=encoding)
        monkeypatch.setenv("LANGUAGE", system)
        person = start(**{"language": "en"} | settings)
        person.press("Ctrl+,")
        person.click(_("Import…"))
        choose_file(person, table)
        person.wait_for_jobs()
        return person

    return offer


def names_shown(person):
    return [it.item(row).text() for it in person.shown(QListWidget) for row in range(it.count())]


def press_in_dialog(person, *keys):
    """A dialog is a window of its own. Letters go to the choice that begins with them."""
    dialog = QApplication.activeModalWidget()
    person.wait_until(dialog.isActiveWindow)
    handle = dialog.windowHandle()
    for key in keys:
        QTest.keyClick(handle, key)
    person.wait_for_jobs()


@pytest.mark.parametrize(
    ("name", "encoding", "settings", "label"),
    [
        ("Łukasz", "cp1250", {"system": "pl_PL"}, "Central European"),
        ("Мира", "cp1251", {"language": "ru"}, "Cyrillic"),
        ("Björn", "utf-8", {}, "Any language (Unicode)"),
    ],
)
def test_names_are_shown_before_anybody_is_added(offer, users, name, encoding, settings, label):
    person = offer(name, encoding, **settings)
    assert (names_shown(person), names(users)) == ([name], [])
    assert person.shown(QComboBox)[-1].currentText() == _(label)
    press_in_dialog(person, Qt.Key.Key_Return)
    assert (names_shown(person), counts(users.save.path, name)) == ([], (7, 2, 4))


@pytest.mark.parametrize(
    ("name", "encoding", "system", "misread", "letters"),
    [
        ("Björn", "cp1252", "ru", "Bjцrn", "w"),
        ("Zoë", "cp1252", "ja", "Zo\ufffd", "w"),
        ("郑伟", "gbk", "zh_CN", "\u05a3\u03b0", "ch"),  # These bytes are good UTF-8 too.
    ],
)
def test_a_misread_table_is_read_in_another_language(
    offer, users, name, encoding, system, misread, letters
):
    person = offer(name, encoding, system)
    assert names_shown(person) == [misread]
    press_in_dialog(person, *letters)
    assert names_shown(person) == [name]
    press_in_dialog(person, Qt.Key.Key_Return)
    assert names(users) == [name]


def test_unreadable_names_cannot_be_imported_and_escape_adds_nobody(offer, users):
    person = offer("Zoë", "cp1252", "ja")
    assert person.sees("Some names cannot be read")
    press_in_dialog(person, Qt.Key.Key_Return)
    assert names_shown(person)
    press_in_dialog(person, Qt.Key.Key_Escape)
    assert (names_shown(person), names(users), person.page_name) == ([], [], "SETTINGS")


@pytest.mark.parametrize(("name", "encoding"), [("Ann", "cp1252"), ("Мира", "utf-8-sig")])
def test_names_that_are_sure_come_without_a_question(offer, users, name, encoding):
    person = offer(name, encoding)
    assert (names_shown(person), names(users)) == ([], [name])


def test_a_refused_import_does_not_blame_our_save(ann, tmp_path):
    (tmp_path / "old.dat").write_bytes(b"")
    ann.press("Ctrl+,")
    ann.click("Import…")
    choose_file(ann, tmp_path / "old.dat")
    ann.wait_for("Nothing was imported")
    assert ann.page_name == "SETTINGS"


@pytest.mark.parametrize("table", ["Scores", "Rounds"])
def test_export(ann, tmp_path, table):
    ann.press("Return", "R", "Ctrl+,")
    ann.click(f"Export {table}…")
    choose_file(ann, tmp_path / "out")
    ann.wait_for("out.csv")
    assert "Ann" in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_a_file_that_only_the_added_ending_names_is_asked_about(ann, tmp_path):
    budget = tmp_path / "budget.csv"
    budget.write_text("rent")
    ann.press("Ctrl+,")
    ann.click("Export Scores…")
    choose_file(ann, tmp_path / "budget")
    ann.wait_for("budget.csv already exists")
    ann.wait_for_jobs()
    assert budget.read_text() == "rent"
    ann.click("Replace It")
    ann.wait_for("Exported to")
    assert "Ann" in budget.read_text(encoding="utf-8-sig")
