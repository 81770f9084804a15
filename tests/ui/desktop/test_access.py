"""Contrast, and on every screen the controls' names, their sizes and the order of Tab."""

import itertools

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from rps_gui.ui.look.colours import DARK, LIGHT, contrast
from rps_gui.ui.overlays import NoticeCard
from rps_gui.ui.page import PageId
from rps_gui.ui.widgets.fields import Complaint
from rps_gui.ui.widgets.focus_ring import FocusRing
from rps_gui.ui.widgets.labels import NameLabel
from tests.ui.person import name_of
from tools.tour.screens import SCREENS

BEHIND_TEXT = ("background", "surface", "hover", "pressed", "tint")
CONTRASTS = [
    *((*pair, 4.5) for pair in itertools.product(("text", "muted", "win", "loss"), BEHIND_TEXT)),
    *(("on_accent", behind, 4.5) for behind in ("accent", "accent_hover", "accent_pressed")),
    ("accent", "surface", 4.5),  # These are the colours of the stage's note.
    *(("on_medal", medal, 4.5) for medal in ("gold", "silver", "bronze")),
    *(("edge", behind, 3) for behind in ("background", "surface", "tint")),
    *(("accent", behind, 3) for behind in (*BEHIND_TEXT, "line")),
]


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(colours):
    for front, back, least in CONTRASTS:
        assert contrast(getattr(colours, front), getattr(colours, back)) >= least, (front, back)


def test_every_page_has_a_screen_that_is_named_after_it():
    for page in PageId:
        assert any(name.startswith(page.name.lower()) for name in SCREENS), page


def controls(person):
    tabbable = (w for w in person.shown(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return [widget for widget in tabbable if widget.isEnabled() and not widget.focusProxy()]


def box_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_every_control_is_named_large_enough_and_reached_in_reading_order(open_screen):
    person = open_screen(QSize(900, 760))
    for control in {*controls(person), *person.shown(QAbstractButton)}:
        assert name_of(control), control
        assert min(control.size().toTuple()) >= 24, name_of(control)
    if person.focus == "Two Players":  # While they use their keys, no one button has the focus.
        person.press("Tab")
    assert QApplication.focusWidget() in controls(person)

    bar = person.window.page.scroller.verticalScrollBar()
    scrolled_to = bar.value()
    bar.setValue(0)  # A control that is scrolled away would seem to lie above the header.
    boxes = {control: box_of(control) for control in controls(person)}
    bar.setValue(scrolled_to)
    visited = []
    while (focus := QApplication.focusWidget()) not in visited:
        assert person.shown(FocusRing) or isinstance(focus, QScrollArea), name_of(focus)
        visited.append(focus)
        person.press("Tab")
    assert set(visited) == set(boxes)
    # A notice lies over the page, and what a complaint offers comes straight after its field.
    asides = [*person.shown(NoticeCard), *person.shown(Complaint)]
    visited = [it for it in visited if not any(aside.isAncestorOf(it) for aside in asides)]
    steps = itertools.pairwise(boxes[control] for control in [*visited, *visited[:1]])
    backwards = sum(
        b.bottom() < a.top() or (b.top() < a.bottom() and b.right() < a.left()) for a, b in steps
    )
    assert backwards <= 1, list(map(name_of, visited))  # One leads from the last to the first.


def test_a_name_asks_for_more_room_when_its_font_grows(qtbot):
    label = NameLabel("Ann")
    qtbot.addWidget(label)
    before = label.heightForWidth(400)
    label.setFont(QFont(label.font().family(), 48))
    assert label.heightForWidth(400) > 2 * before


def test_text_follows_the_system_font(ann, system_font):
    [title] = [label for label in ann.shown(QLabel) if label.text().startswith("Hello Ann")]
    before = title.fontInfo().pixelSize()
    system_font(24)
    ann.wait_until(lambda: title.fontInfo().pixelSize() > 1.5 * before)
