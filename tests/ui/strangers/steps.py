"""What a person does on the strangers' pages."""

from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.habits import TRIGGERS, Source

SOURCES = [Source.YOUR_MOVE, Source.ITS_MOVE, Source.NOTHING]  # They are listed in this order.


def meet(person, text):
    person.press("Ctrl+D")
    (field,) = person.shown(QLineEdit)
    person.click_at(field, field.rect().center())
    person.press("Ctrl+A")
    person.type(str(text))
    person.press("Return")


def choose(person, habit):
    """Finish the sentence by keys alone, from its first choice on."""
    indexes = [TRIGGERS.index(habit.trigger)] if len(person.shown(QComboBox)) == 5 else []
    for _when, reply in habit.halves:
        indexes += [SOURCES.index(reply.source), reply.steps]
    for count, index in enumerate(indexes):
        person.press(*["Tab"][:count], "Home", *["Down"] * index)


def answer(person, habit):
    if person.page_name == "GAME":
        person.press("N")
    choose(person, habit)
    person.press("Return")


def name(person, number):
    answer(person, deal(number).habit)


def give_up(person):
    person.click("Give Up")
    person.click("Show the Habit")


def hearts(person):
    """How many full and empty hearts are painted."""
    pictures = [it.what for it in person.painted() if it.kind == "art"]
    return pictures.count("heart"), pictures.count("heart-empty")


def copy_result(person):
    person.click("Copy Result")
    return QApplication.clipboard().text()
