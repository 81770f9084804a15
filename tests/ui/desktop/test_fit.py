"""Everything has room on every screen: in a language longer than English, and in a large font."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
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
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from rps_gui.ui.widgets.plate import FittedText
from tests.ui.paint import recording_paint
from tools.languages.pseudo_language import CODE
from tools.tour.autoplay import LONG_NAME, OTHERS

ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
)
# What is the same in every language: names, keys, files, seals, a command and a paper's title.
NEVER_TRANSLATED = [
    *map(re.escape, (LONG_NAME, *dict(OTHERS))),
    *sorted({name_of(number) for number in range(4000)}, reverse=True),  # Strangers have these.
    *(re.escape(it.name) for it in languages.LANGUAGES),
    *(rf"(?<!\w){re.escape(key)}(?!\w)" for action in Action for key in action.key_names),
    r"Wolfe\w*…|\b[A-Z]\b|\S*rps[-.]\S*",
    r"(Rock|Paper|Scissors):\w+|\b[0-9a-f]{64}|[0-9a-f]+…[0-9a-f]*",
    r"^(Mon|Tue|Wed|Thu|Fri|Sat|Sun|January|December)$",  # Qt's calendar asks the locale.
    r"printf %s|sha256sum|“Repeated rock.*Psychology",
]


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


def painted_texts(person):
    with recording_paint(person.window) as painted:
        person.window.page.scroller.widget().grab()  # This has what is scrolled out of sight too.
    return [paint for paint in painted if paint.kind == "text"]


def untranslated(person):
    texts = [text for widget in person.shown(QWidget) for text in texts_of(widget)]
    texts += [person.window.windowTitle(), *(paint.what for paint in painted_texts(person))]
    return [text for text in texts if isinstance(text, str) and is_english(text)]


def out_of_reach(person):
    for widget in [*person.shown(QLabel), *person.shown(QAbstractButton)]:
        if is_cut_off(widget):
            yield f"cut off: {widget.text() or widget.accessibleName() or widget}"
    if QApplication.focusWidget().visibleRegion().isEmpty():
        yield f"the focus is out of sight: {person.focus}"
    page = person.window.page
    if page.must_fit and (beyond := page.scroller.verticalScrollBar().maximum()):
        yield f"{beyond} pixels too high"


def without_room(person):
    for paint in painted_texts(person):
        is_shortened = paint.what.startswith("[") and paint.what.endswith("…")
        if not paint.has_room or (is_shortened and "Wolfe" not in paint.what):
            yield f"painted without room: {paint.what}"
    for label in person.shown(FittedText):
        if label.fitted()[0] != label.text() and label.text() != LONG_NAME:
            yield f"shortened: {label.text()}"
    if beyond := person.window.page.scroller.horizontalScrollBar().maximum():
        yield f"{beyond} pixels too wide"


def test_a_longer_language_is_used_throughout_and_fits_the_smallest_window(pseudo, open_screen):
    person = open_screen(SMALLEST_WINDOW, CODE)
    assert person.window.size() == SMALLEST_WINDOW
    assert [*untranslated(person), *out_of_reach(person), *without_room(person)] == []


def test_a_large_font_fits_a_small_laptop(system_font, open_screen):
    system_font(18)
    person = open_screen(QSize(1024, 600))
    assert person.window.size() == QSize(1024, 600)
    assert list(out_of_reach(person)) == []
