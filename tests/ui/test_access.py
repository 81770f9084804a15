"""Contrast, names, targets, tab order and fit, on every page that the screenshot tool visits."""

import itertools

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from rps_gui.ui.look.colours import DARK, LIGHT, contrast
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from rps_gui.ui.widgets.focus_ring import FocusRing
from rps_gui.ui.widgets.labels import NameLabel
from tests.ui.person import Person, name_of
from tools.tour import autoplay, tours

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


@pytest.fixture
def tour(qtbot, qapp):
    def tour(size):
        for pages, name in ((tours.empty_pages, None), (tours.filled_pages, "W" * 30)):
            with autoplay.opened("light", size, name) as window:
                for page in pages(window):
                    autoplay.settle(window)
                    yield page, Person(qtbot, window, [])

    return tour


def controls(person):
    tabbable = (w for w in person.shown(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return [widget for widget in tabbable if widget.isEnabled() and not widget.focusProxy()]


def box_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_every_control_is_named_large_enough_and_reached_in_reading_order(tour):
    for page, person in tour(QSize(900, 760)):
        for control in {*controls(person), *person.shown(QAbstractButton)}:
            assert name_of(control), (page, control)
            assert min(control.size().toTuple()) >= 24, (page, name_of(control))
        assert QApplication.focusWidget() in controls(person), page

        bar = person.page.scroller.verticalScrollBar()
        scrolled_to = bar.value()
        bar.setValue(0)  # or a control that is scrolled away would seem to lie above the header
        boxes, visited = {control: box_of(control) for control in controls(person)}, []
        bar.setValue(scrolled_to)
        while (focus := QApplication.focusWidget()) not in visited:
            assert person.shown(FocusRing) or isinstance(focus, QScrollArea), (page, name_of(focus))
            visited.append(focus)
            person.press("Tab")
        assert set(visited) == set(boxes), page
        steps = itertools.pairwise(boxes[control] for control in [*visited, visited[0]])
        backwards = sum(
            b.bottom() < a.top() or (b.top() < a.bottom() and b.right() < a.left())
            for a, b in steps
        )
        assert backwards <= 1, (page, list(map(name_of, visited)))  # the wrap from last to first


@pytest.mark.parametrize(("points", "size"), [(9, SMALLEST_WINDOW), (18, QSize(1024, 600))])
def test_nothing_is_cut_off_or_out_of_reach(tour, system_font, points, size):
    system_font(points)
    for page, person in tour(size):
        assert person.window.size() == size
        is_scrolled_away = page.startswith("help-")
        assert is_scrolled_away or not QApplication.focusWidget().visibleRegion().isEmpty(), page
        for widget in [*person.shown(QLabel), *person.shown(QAbstractButton)]:
            what = page, name_of(widget) or widget.text()
            assert widget.width() >= widget.minimumSizeHint().width(), what
            if isinstance(widget, QLabel) and widget.text():
                assert widget.height() >= widget.heightForWidth(widget.width()), what
            assert widget.parentWidget().rect().contains(widget.geometry()), what


def test_a_name_asks_for_more_room_when_its_font_grows(qtbot):
    label = NameLabel("Ann")
    qtbot.addWidget(label)
    before = label.heightForWidth(400)
    label.setFont(QFont(label.font().family(), 48))
    assert label.heightForWidth(400) > 2 * before


def test_text_follows_the_system_font(ann, system_font):
    before = ann.page.title.fontInfo().pixelSize()
    system_font(24)
    ann.wait_until(lambda: ann.page.title.fontInfo().pixelSize() > 1.5 * before)
