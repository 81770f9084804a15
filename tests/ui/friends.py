"""What people do together at the window."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tests.ui.person import LEFT

KEYS = {"W": ("S", "J"), "T": ("A", "J"), "L": ("D", "J")}  # The outcome is the left player's.


def play(person, outcomes):
    for outcome in outcomes:
        person.press(*KEYS[outcome])


def enter_names(person, names):
    person.press("Ctrl+K")
    for name in names:
        person.type(name)
        person.press("Return")


def start_cup(person, names):
    enter_names(person, names)
    person.press("Return")
    assert person.page_name == "CUP"
    return person


def next_two(person):
    texts = person.reads()
    return [texts[texts.index(side) - 1] for side in ("On the left", "On the right")]


def play_next(person, outcomes="WWW"):
    """From the bracket to the bracket. It returns the winner's name."""
    winner = next_two(person)[0 if outcomes[-1] == "W" else 1]
    person.press("Return")
    play(person, outcomes)
    person.press("Esc")
    assert person.sees(f"{winner} wins!")
    person.press("Return")
    return winner


def choose_from_the_menu(person, label):
    person.click("Leave the Cup…")
    menu = QApplication.activePopupWidget()
    [action] = [it for it in menu.actions() if it.text() == label]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    with person.qtbot.waitActive(person.window):
        person.window.activateWindow()


def leave_the_cup(person, name):
    choose_from_the_menu(person, f"{name} Has to Leave")
    person.click("Leave the Cup")


def offer(person):
    """What the menu's Continue says that it leads to, or None if there is no such button."""
    assert person.page_name == "MENU"
    for name, button in person.buttons().items():
        if name.startswith("Continue as"):
            return button.accessibleDescription()
    return None


def from_left_to_right(person, *names):
    """The names in the order in which they stand on the stage."""
    labels = [label for label in person.shown(QLabel) if label.text() in names]
    labels.sort(key=lambda label: label.mapTo(person.window, label.rect().center()).x())
    return list(dict.fromkeys(label.text() for label in labels))
