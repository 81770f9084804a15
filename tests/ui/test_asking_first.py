"""No key, held Enter or second click destroys anything unasked.

Each place below gets ready for something that cannot be taken back. It returns the button that
leads to the question, and the one that says yes.
"""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rps_gui.storage.save import backups
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from tests.helpers import add_player
from tools.tour import autoplay

# The offscreen platform cannot raise a menu, and says so.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def restore(person, save):
    backups.make(save, "manual", 1_700_000_000)
    add_player(save, "Bo")
    person.press("Ctrl+,")
    person.click("Backups")
    return "Restore", "Yes, Restore"


def restore_over_damage(person, save):
    backups.make(save, "manual", 1_700_000_000)
    save.write_bytes(b"")
    person.press("Ctrl+H")
    return "Restore", "Yes, Restore"


def empty_save_over_damage(person, save):
    save.write_bytes(b"")
    person.press("Ctrl+H")
    return "Start an Empty Save", "Yes, Start Again"


def delete_for_good(person, save):
    person.press("Ctrl+L")
    person.click("Delete")
    person.click("Recently Deleted")
    return "Delete For Good", "Yes, Delete For Good"


def abandon_a_match(person, save):
    person.play_match("Random", "First to 5")
    person.play("L")
    person.press("Ctrl+L", "Return")
    return "Play", "Start a New Match"


def abandon_a_match_of_two(person, save):
    person.two_players("Ann", "Bo")
    person.press("Return", "A", "L", "Ctrl+J")
    return "Play", "Start a New Match"


def begin_a_cup(person):
    person.press("Ctrl+K")
    for name in ("Ann", "Bo", "Cy", ""):
        person.type(name)
        person.press("Return")
    assert person.page_name == "CUP"


def leave_the_cup(person, save):
    begin_a_cup(person)
    return "Bo Has to Leave", "Leave the Cup"


def give_up_the_cup(person, save):
    begin_a_cup(person)
    return "Give Up the Cup", "Give Up the Cup"


def new_cup(person, save):
    begin_a_cup(person)
    person.press("Ctrl+K")
    return "Start the Cup", "Start a New Cup"


def delete_in_a_cup(person, save):
    begin_a_cup(person)
    person.press("Ctrl+L")
    person.click_row("Bo")
    return "Delete", "Delete Bo"


PLACES = [
    restore,
    restore_over_damage,
    empty_save_over_damage,
    delete_for_good,
    abandon_a_match,
    abandon_a_match_of_two,
    leave_the_cup,
    give_up_the_cup,
    new_cup,
    delete_in_a_cup,
]


def contents(person, save):
    """All that a slip could cost. Who played last is not part of it."""
    person.wait_for_jobs()
    if not save.stat().st_size:
        return "damaged"
    tables = ("SELECT name, deleted FROM players", "SELECT * FROM matches", "SELECT * FROM cups")
    with closing(sqlite3.connect(save)) as db:
        return [db.execute(table).fetchall() for table in tables]


def ask(person, label, *, double=False):
    """Click a button, or that line in the cup's menu."""
    if label in person.buttons():
        person.click(label, double=double)
    else:
        person.click("Leave the Cup…")
        menu = QApplication.activePopupWidget()
        line = menu.actionGeometry(next(it for it in menu.actions() if it.text() == label))
        QCursor.setPos(menu.mapToGlobal(line.center()))
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=line.center())
    assert person.question


@pytest.mark.parametrize("place", PLACES)
def test_only_yes_does_it(ann, save, place):
    button, yes = place(ann, save)
    before = contents(ann, save)
    ask(ann, button, double=True)
    ann.click_again()
    assert ann.question
    leaving = (Action.BACK, Action.EXIT, Action.FULL_SCREEN)
    ann.press(*(key for action in Action if action not in leaving for key in action.keys))
    ann.press("Y", "Delete", "Backspace")
    assert (ann.focus, contents(ann, save)) == ("Cancel", before)
    ann.press("Esc")
    for key in ("Return", "Space"):
        assert not ann.question
        ask(ann, button)
        ann.hold(key)
        assert contents(ann, save) == before
    ask(ann, button)
    ann.click(yes)
    after = contents(ann, save)
    assert after != before
    ann.click_again()
    assert contents(ann, save)[0] == after[0]


@pytest.mark.parametrize("key", ["Return", "Space"])
@pytest.mark.parametrize(
    "place",
    [restore, empty_save_over_damage, delete_for_good, abandon_a_match, new_cup, delete_in_a_cup],
)
def test_a_key_that_is_held_or_hammered_on_the_button_never_says_yes(ann, save, place, key):
    button, _yes = place(ann, save)
    before = contents(ann, save)
    ann.buttons()[button].setFocus()
    ann.hold(key)
    assert ann.question
    ann.press(*[key] * 6)
    assert (bool(ann.question), contents(ann, save)) == (True, before)


def test_a_question_that_fills_the_window_takes_no_second_click_for_yes(ann, save, system_font):
    def ask_with_the_pointer_at(point):
        QCursor.setPos(ann.window.mapToGlobal(point))
        ann.buttons()[button].click()
        autoplay.settle(ann.window)
        shown = ann.buttons()[yes]
        return shown.mapTo(ann.window, QPoint(shown.width() // 2, shown.height() - 3))

    system_font(24)
    ann.window.resize(SMALLEST_WINDOW)
    button, yes = abandon_a_match(ann, save)
    for corner in (QPoint(), ann.window.rect().bottomLeft()):
        where_yes_appears = ask_with_the_pointer_at(corner)
        assert ann.window.rect().contains(where_yes_appears)
        ann.press("Esc")
        ask_with_the_pointer_at(where_yes_appears)
        ann.click_again()
        assert ann.question
        ann.press("Esc")
