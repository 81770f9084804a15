"""Somebody at the window. Clicks and keys go to the window itself, as real ones do."""

import time

from PySide6.QtCore import SIGNAL, QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QTableView,
)

from rps_gui.ui.keyboard import actions
from tests.ui.paint import recording_paint
from tools.tour.autoplay import sealed_move

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def name_of(widget):
    text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text


def silence_activated(widget):
    """On a Mac, Enter in a list does not send the signal `activated`."""
    if isinstance(widget, QAbstractItemView) and widget.receivers(SIGNAL("activated(QModelIndex)")):
        widget.activated.disconnect()


def _text_of(card):
    QApplication.processEvents()
    return card.label.text() if card.isVisible() else ""


class Person:
    def __init__(self, qtbot, window, heard):
        self.qtbot, self.window, self.heard = qtbot, window, heard

    @property
    def page_name(self):
        return self.window.visit.page.name

    @property
    def focus(self):
        return name_of(QApplication.focusWidget())

    def shown(self, kind):
        QApplication.processEvents()
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def reads(self):
        return [label.text() for label in self.shown(QLabel) if label.text()]

    def sees(self, words):
        return any(words in text for text in self.reads())

    def is_shown(self, words):
        """Whether a picture is there that a screen reader would describe with these words."""
        return any(words in label.accessibleName() for label in self.shown(QLabel))

    def painted(self):
        """Each text, picture and face that widgets paint by hand, with its box in the window."""
        QApplication.processEvents()
        with recording_paint(self.window) as found:
            self.window.grab()
        return found

    def painted_on(self, widget):
        box = QRectF(widget.rect().translated(widget.mapTo(self.window, QPoint())))
        return [paint for paint in self.painted() if box.contains(paint.box.center())]

    def rows(self):
        """The cells of the table on the page, row by row."""
        rows = []
        for table in self.shown(QTableView):
            model = table.model()
            for row in range(model.rowCount()):
                rows.append([model.index(row, at).data() for at in range(model.columnCount())])
        return rows

    def click_row(self, words, *, double=False):
        """Click the table's first row that has these words in it."""
        (table,) = self.shown(QTableView)
        row = next(at for at, cells in enumerate(self.rows()) if words in " ".join(cells))
        index = table.model().index(row, 0)
        self.scroll_to(table)
        table.scrollTo(index)
        self.click_at(table.viewport(), table.visualRect(index).center(), double=double)

    def chosen_rows(self):
        """The rows that look selected."""
        (table,) = self.shown(QTableView)
        return [self.rows()[index.row()] for index in table.selectionModel().selectedRows()]

    @property
    def notice(self):
        """What the notice over the page says, or ""."""
        return _text_of(self.window.overlays.notice)

    @property
    def question(self):
        """What the window is asking, or ""."""
        return _text_of(self.window.overlays.question)

    def scroll_to(self, widget):
        for scroller in self.shown(QScrollArea):
            if scroller.isAncestorOf(widget):
                scroller.ensureWidgetVisible(widget)

    def buttons(self):
        return {name_of(button): button for button in self.shown(QAbstractButton)}

    def click(self, name, *, double=False):
        button = self.buttons()[name]
        self.scroll_to(button)
        self.click_at(button, button.rect().center(), double=double)

    def click_at(self, widget, point: QPoint, *, double=False):
        QApplication.processEvents()
        QCursor.setPos(widget.mapToGlobal(point))
        click = QTest.mouseDClick if double else QTest.mouseClick
        click(self.window.windowHandle(), LEFT, PLAIN, widget.mapTo(self.window, point))

    def click_again(self):
        """Click wherever the pointer was left, whatever is there by now."""
        self.wait_for_jobs()
        self.click_at(self.window, self.window.mapFromGlobal(QCursor.pos()))

    def hold(self, key, repeats=10):
        """Keep a key down, so that it repeats."""
        code = QKeySequence(key)[0].key()
        text = {"Return": "\r", "Space": " "}.get(key, key.lower())
        handle = self.window.windowHandle()
        QTest.keyPress(handle, code)
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * repeats:
            QApplication.sendEvent(handle, QKeyEvent(kind, code, PLAIN, text, True))
            QApplication.processEvents()
        QTest.keyRelease(handle, code)
        time.sleep(0.002)

    def press(self, *keys):
        """Name the keys of Windows and Linux. On a Mac, its own are pressed."""
        for key in keys:
            combination = QKeySequence(actions.on_this_system(key))[0]
            handle = self.window.windowHandle()
            if actions.MAC and key in ("Return", "Enter"):
                silence_activated(QApplication.focusWidget())
            QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())
            time.sleep(0.002)  # a key that is up and down again at one instant counts as held

    def type(self, text):
        for character in text:  # QTest cannot type beyond ASCII
            event = QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, character)
            QApplication.sendEvent(self.window.windowHandle(), event)

    def new_game(self, name):
        self.press("Ctrl+N")
        self.type(name)
        self.press("Return")

    def play_match(self, opponent, kind="Free play", length=None):
        self.click(opponent)
        self.click(kind)
        if length:
            self.press("Tab", "Ctrl+A")
            self.type(str(length))
        self.click("Play")

    def play(self, outcomes):
        """Click the moves that give these outcomes, in W, T and L."""
        for outcome in outcomes:
            computer = sealed_move(self.window)
            self.click(computer.shifted("TWL".index(outcome)).label)

    def two_players(self, left, right):
        """Up to the Play button."""
        self.press("Ctrl+J")
        for name in (left, right):
            self.type(name)
            self.press("Return")

    def typed_names(self):
        """The names on the Friends page."""
        return [box.currentText() for box in self.shown(QComboBox) if box.currentText()]

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def wait_for(self, words):
        self.wait_until(lambda: self.sees(words))

    def wait_for_jobs(self):
        QApplication.processEvents()
        self.wait_until(lambda: self.window.controller.jobs.idle)

    def exit(self):
        self.press("Ctrl+Q")
        assert not self.window.isVisible()
        self.window.controller.close()
