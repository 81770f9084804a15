"""Every page that the screenshot tool visits, in a language that is longer than English."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from rps_gui.game.strangers.numbers import name_of
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import languages
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from rps_gui.ui.page import Place
from rps_gui.ui.widgets.plate import FittedText
from tests.ui.person import Person
from tools.languages.pseudo_language import CODE
from tools.tour import autoplay, tours

ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
)
# What is the same in every language: names, keys, files, seals, a command and a paper's title.
NEVER_TRANSLATED = [
    *map(re.escape, (tours.LONG_NAME, *dict(autoplay.OTHERS))),
    *sorted({name_of(number) for number in range(4000)}, reverse=True),  # Strangers have these.
    *(re.escape(it.name) for it in languages.LANGUAGES),
    *(rf"(?<!\w){re.escape(key)}(?!\w)" for action in Action for key in action.key_names),
    r"Wolfe\w*…|\b[A-Z]\b|\S*rps[-.]\S*",
    r"(Rock|Paper|Scissors):\w+|\b[0-9a-f]{64}|[0-9a-f]+…[0-9a-f]*",
    r"printf %s|sha256sum|“Repeated rock.*Psychology",
]


@pytest.fixture
def painted(monkeypatch):
    """Each text that a widget has painted by itself, and whether it had room."""
    texts, paint = [], Canvas.text

    def text(canvas, box, words, *more, **options):
        paint(canvas, box, words, *more, **options)
        needed = QFontMetricsF(canvas.painter.font()).horizontalAdvance(words)
        texts.append((words, needed <= box.width() + 1))

    monkeypatch.setattr(Canvas, "text", text)
    return texts


def texts_of(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QPlainTextEdit):
        yield widget.toPlainText()
    elif isinstance(widget, QHeaderView):
        for section in range(widget.count()):
            yield from (widget.model().headerData(section, widget.orientation(), r) for r in ROLES)
    elif isinstance(widget, QComboBox | QAbstractItemView):
        model = widget.model()
        for row in range(min(model.rowCount(), 10)):
            for column in range(9):
                if (index := model.index(row, column)).isValid():
                    yield from map(index.data, ROLES)


def is_english(text):
    return re.search("[A-Za-z]", re.sub("|".join(NEVER_TRANSLATED), "", text))


def is_cut_off(widget):
    too_low = widget.height() < max(widget.heightForWidth(widget.width()), 1)
    too_narrow = widget.width() < widget.minimumSizeHint().width()
    sticks_out = not widget.parentWidget().rect().contains(widget.geometry())
    return too_narrow or sticks_out or (too_low and bool(widget.accessibleName() or widget.text()))


def flaws(person, painted):
    painted.clear()
    person.page.scroller.widget().grab()  # all of it, also what is scrolled out of sight
    texts = [text for widget in person.shown(QWidget) for text in texts_of(widget)]
    for text in [person.window.windowTitle(), *texts, *dict(painted)]:
        if isinstance(text, str) and is_english(text):
            yield f"untranslated: {text}"
    for text, has_room in painted:
        if not has_room or (text.startswith("[") and text.endswith("…") and "Wolfe" not in text):
            yield f"painted without room: {text}"
    for widget in [*person.shown(QLabel), *person.shown(QAbstractButton)]:
        if is_cut_off(widget):
            yield f"cut off: {widget.text() or widget.accessibleName()}"
    for label in person.shown(FittedText):
        if label.fitted()[0] != label.text() and label.text() != tours.LONG_NAME:
            yield f"shortened: {label.text()}"
    if beyond := person.page.scroller.horizontalScrollBar().maximum():
        yield f"{beyond} pixels too wide"
    if person.place == "GAME" and (beyond := person.page.scroller.verticalScrollBar().maximum()):
        yield f"{beyond} pixels too high"


def test_nothing_is_untranslated_or_cut_off(qtbot, qapp, pseudo, painted):
    found, visited = [], set()
    for pages, name in tours.TOURS:
        with autoplay.opened("light", SMALLEST_WINDOW, name, CODE) as window:
            for page in pages(window):
                autoplay.settle(window)
                visited.add(window.place)
                found += [f"{page}: {it}" for it in flaws(Person(qtbot, window, []), painted)]
    assert not found, "\n".join(dict.fromkeys(found))
    assert visited == set(Place)
