import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from rps_gui.ui.language import _
from tests.classic_files import classic_bytes
from tests.helpers import counts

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
    assert ann.window.footer.notices.details.toPlainText() == 'Added "Ann" as Ann (2).'


def test_a_table_is_read_in_the_code_page_of_the_windows_language(start, save, tmp_path):
    (tmp_path / "excel.csv").write_text("Name;Wins;Ties;Losses\nМира;7;2;4", encoding="cp1251")
    mira = start(language="ru")
    mira.press("Ctrl+,")
    mira.click(_("Import…"))
    choose_file(mira, tmp_path / "excel.csv")
    mira.wait_for_jobs()
    assert counts(save, "Мира") == (7, 2, 4)


def test_a_refused_import_does_not_blame_our_save(ann, tmp_path):
    (tmp_path / "old.dat").write_bytes(b"")
    ann.press("Ctrl+,")
    ann.click("Import…")
    choose_file(ann, tmp_path / "old.dat")
    ann.wait_for("Nothing was imported")
    assert ann.place == "SETTINGS"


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
