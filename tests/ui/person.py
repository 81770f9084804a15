"""Somebody at the window. Clicks and keys go to the window itself, as real ones do."""

import time

from PySide6.QtCore import SIGNAL, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QComboBox, QLabel

from rps_gui.ui.keyboard import actions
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


class Person:
    def __init__(self, qtbot, window, heard):
        self.qtbot, self.window, self.heard = qtbot, window, heard

    @property
    def page(self):
        return self.window.page

    @property
    def place(self):
        return self.window.place.name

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

    def buttons(self):
        return {name_of(button): button for button in self.shown(QAbstractButton)}

    def click(self, name, *, double=False):
        button = self.buttons()[name]
        if self.page.scroller.isAncestorOf(button):
            self.page.scroller.ensureWidgetVisible(button)
        self.click_at(button, button.rect().center(), double=double)

    def click_at(self, widget, point: QPoint, *, double=False):
        QApplication.processEvents()
        click = QTest.mouseDClick if double else QTest.mouseClick
        click(self.window.windowHandle(), LEFT, PLAIN, widget.mapTo(self.window, point))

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
