"""The boxes and the large figures that the stats page is made of."""

from PySide6.QtWidgets import QBoxLayout, QFrame

from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, Item, card, column


def titled(title: str, *items: Item) -> QFrame:
    return card(Label(title, "section"), *items, STRETCH)


def figure() -> Label:
    return Label("", "figure", centred=True, wrap=False)


def captioned(caption: str, label: Label) -> QBoxLayout:
    return column((Label(caption, "small", centred=True), 1), label, gap=0)
