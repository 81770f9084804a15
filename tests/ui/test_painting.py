"""What the painted widgets really paint."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor

from rps_gui.ui.look.colours import LIGHT
from rps_gui.ui.look.painting import Canvas
from tests.helpers import add_player


def pixels(widget, colour, box=None):
    """The points of the widget, or of a box in it, that have just this colour."""
    image, wanted = widget.grab().toImage(), QColor(colour).rgb()
    box = (box.toRect() if box else image.rect()) & image.rect()
    points = (
        QPoint(x, y)
        for x in range(box.left(), box.right())
        for y in range(box.top(), box.bottom(), 2)
    )
    return [point for point in points if image.pixel(point) == wanted]


@pytest.fixture
def against_predictable(ann):
    """Its moves are R P S P S R R."""
    ann.play_match("Predictable", "First to 5")
    return ann


@pytest.fixture
def written(monkeypatch):
    """Every text that is painted, with its box."""
    texts, paint = [], Canvas.text

    def note(canvas, box, text, *style, **more):
        texts.append((text, QRect(box.toRect())))
        paint(canvas, box, text, *style, **more)

    monkeypatch.setattr(Canvas, "text", note)
    return texts


def test_the_table_paints_each_count_under_its_heading(start, save, written):
    add_player(save, "Ann", 31, 17, 52)
    person = start()
    person.press("Ctrl+H")
    person.reads()
    person.page.table.grab()
    right_edge = {text: box.right() for text, box in written}
    for heading, value in (("Win rate", "31%"), ("Wins", "31"), ("Ties", "17"), ("Losses", "52")):
        assert right_edge[heading] == right_edge[value]
    assert not pixels(person.page.table, LIGHT.gold)


@pytest.mark.parametrize("mirrored", [False, True])
def test_the_players_score_is_painted_on_their_side(against_predictable, written, mirrored):
    person = against_predictable
    if mirrored:
        person.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    person.play("WWWLL")
    person.reads()
    written.clear()
    person.window.grab()
    middle = {text: box.center().x() for text, box in written}
    assert (middle["3"] < middle["2"]) != mirrored
