"""What differs on macOS. `pytest tests/ui --macos` takes all the other tests that way too."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox

from tests.helpers import add_player

pytestmark = pytest.mark.usefixtures("macos")


def test_a_mac_has_its_own_keys_for_scores_back_and_full_screen(start):
    person = start()
    person.press("Ctrl+Shift+H")
    assert person.page_name == "HIGH_SCORES"
    person.press("Ctrl+[")
    assert person.page_name == "MENU"
    person.press("Ctrl+Meta+F")
    assert person.window.isFullScreen()


def test_tab_reaches_a_drop_down(start):
    person = start()
    person.press("Ctrl+,")
    drop_down = person.shown(QComboBox)[0]
    drop_down.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # as Qt has it on a Mac
    reached = []
    for _ in range(30):
        person.press("Tab")
        reached.append(QApplication.focusWidget())
    assert drop_down in reached


def test_enter_in_a_list_opens_the_row(start, save):
    add_player(save, "Ann", wins=1)
    person = start()
    person.press("Ctrl+H", "Tab", "Down", "Return")
    assert person.page_name == "STATS"
