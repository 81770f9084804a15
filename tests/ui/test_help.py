import hashlib

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel

from tools.tour.autoplay import sealed_move


def copied(person, name):
    person.click(f"Copy: {name}")
    return QApplication.clipboard().text()


def test_the_seal_of_the_coming_round_opens_to_the_move_that_was_played(ann):
    ann.play_match("Mind Reader")
    move = sealed_move(ann.window)
    ann.press("F1")
    seal = copied(ann, "Seal of the next round")
    ann.press("Esc", "R", "F1")
    text = copied(ann, "Text of the last round")
    assert hashlib.sha256(text.encode()).hexdigest() == seal
    assert text.startswith(f"{move.label}:")
    assert copied(ann, "Seal of the last round") == seal
    assert copied(ann, "Seal of the next round") != seal


def test_a_screen_reader_gets_each_section_by_tab(start):
    person = start()
    person.press("F1")
    heard = {}
    while person.focus != "Menu":
        heard[person.focus] = QApplication.focusWidget().accessibleDescription()
        person.press("Tab")
    assert list(heard) == ["Rules", "Ways to play", "Fair play", "Keys", "About"]
    assert "Paper beats Rock." in heard["Rules"]
    assert "cannot cheat" in heard["Fair play"]


def test_the_arrow_keys_scroll_the_help(start):
    person = start()
    person.press("F1")
    (rules,) = [label for label in person.shown(QLabel) if label.text() == "Rules"]
    before = rules.mapTo(person.window, QPoint()).y()
    person.press("Down")
    assert rules.mapTo(person.window, QPoint()).y() < before
