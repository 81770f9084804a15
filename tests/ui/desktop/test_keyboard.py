import os
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rps_gui.ui.app import reaching_fcitx
from rps_gui.ui.keyboard import positions
from tests.helpers import query
from tests.ui.person import PLAIN

CTRL = Qt.KeyboardModifier.ControlModifier
PC_CODES = {"1": 2, "2": 3, "3": 4, "Q": 16, "R": 19, "P": 25, "A": 30, "S": 31, "N": 49}


@pytest.fixture(autouse=True)
def nothing_pressed_yet(monkeypatch):
    monkeypatch.setattr(positions, "_seen", {})
    # The layouts here are made up, and Windows would answer with its real one.
    monkeypatch.setattr(positions, "typed_on_windows", lambda code: "")


def strike(person, position, types, modifiers=PLAIN, *, held=False):
    """Press the key at a position, on a layout where it types this character."""
    code = PC_CODES[position] + (0 if sys.platform == "win32" else 8)
    text = types if modifiers == PLAIN else ""
    event = QKeyEvent(QEvent.Type.KeyPress, ord(types.upper()), modifiers, code, 0, 0, text, held)
    QApplication.sendEvent(person.window.windowHandle(), event)


def moves(save):
    return [move for (move,) in query(save, "SELECT player_move FROM rounds")]


def test_the_move_keys_work_in_russian_greek_thai_french_and_czech(ann, save):
    ann.click("Play")
    for position, character in zip("RPS" * 3 + "123" * 2, 'кзыρπσพยห&é"+ěš', strict=True):
        strike(ann, position, character)
        strike(ann, position, character, held=True)
    assert moves(save) == [0, 1, 2] * 5


def test_on_dvorak_a_key_means_what_is_printed_on_it(ann, save):
    ann.click("Play")
    strike(ann, "R", "p")
    strike(ann, "P", "l")
    strike(ann, "Q", "'", CTRL)
    assert (moves(save), ann.window.isVisible()) == ([1], True)


def test_greeks_can_use_shortcuts_and_still_type_their_names(start):
    person = start()
    strike(person, "N", "ν", CTRL)
    for position, character in zip("ARS", "αρσ", strict=True):
        strike(person, position, character)
    assert QApplication.focusWidget().text() == "αρσ"
    assert positions.printed_on("A") == "Α"
    strike(person, "Q", ";", CTRL)
    assert not person.window.isVisible()


def test_the_usual_ways_back_and_out(ann):
    ann.press("Return", "F1", "Alt+Left")
    assert ann.page_name == "GAME"
    ann.press("Ctrl+H")
    QTest.mouseClick(ann.window.windowHandle(), Qt.MouseButton.BackButton, PLAIN, QPoint(400, 200))
    assert ann.page_name == "GAME"
    ann.press("Ctrl+W")
    assert not ann.window.isVisible()


@pytest.mark.parametrize(
    ("module", "modifiers", "used"),
    [("fcitx", "", "ibus"), ("", "@im=fcitx", "ibus"), ("xim", "@im=fcitx", "xim"), ("", "", "")],
)
def test_fcitx_is_reached_through_ibus(monkeypatch, module, modifiers, used):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("QT_IM_MODULE", module)
    monkeypatch.setenv("XMODIFIERS", modifiers)
    before = dict(os.environ)
    with reaching_fcitx():
        assert os.environ.get("QT_IM_MODULE", "") == used
    assert dict(os.environ) == before
