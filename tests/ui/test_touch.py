from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QScroller, QTableView

from tests.helpers import add_player


def touch(person, screen, widget, distance):
    """Put a finger on the middle of the widget, move it up, and lift it."""
    handle = person.window.windowHandle()
    point = widget.mapTo(person.window, widget.rect().center())
    QTest.touchEvent(handle, screen).press(0, point, handle).commit()
    for _step in range(distance // 10):
        point -= QPoint(0, 10)
        QTest.qWait(15)
        QTest.touchEvent(handle, screen).move(0, point, handle).commit()
    QTest.touchEvent(handle, screen).release(0, point, handle).commit()
    for scroller in QScroller.activeScrollers():
        scroller.stop()


def test_a_swipe_scrolls_a_page_or_a_list_and_presses_nothing(start, save):
    screen = QTest.createTouchDevice()
    for number in range(15):
        add_player(save, f"P{number}")
    person = start()
    person.press("Ctrl+L")
    [table] = person.shown(QTableView)
    touch(person, screen, table, 80)
    assert table.verticalScrollBar().value() > 0

    person.press("Ctrl+L", "Return", "Return", "F1")
    copy = person.buttons()["Copy: Seal of the next round"]
    person.scroll_to(copy)
    [scroller] = person.shown(QScrollArea)
    before = scroller.verticalScrollBar().value()
    touch(person, screen, copy, 80)
    assert scroller.verticalScrollBar().value() > before
    assert copy.text() == "Copy"
    touch(person, screen, copy, 0)
    assert copy.text() == "Copied"
