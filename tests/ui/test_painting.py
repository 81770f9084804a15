"""What the painted widgets really paint."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor

from rps_gui.ui.look.colours import LIGHT
from rps_gui.ui.look.painting import Canvas
from tests.helpers import add_player

DISCS = {"R": "#ffb866", "P": "#7cc4ff", "S": "#d2a8ff"}  # behind each move's picture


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


def move_in(widget, box):
    return max(DISCS, key=lambda move: len(pixels(widget, DISCS[move], box)))


@pytest.fixture
def against_predictable(ann):
    """Its moves are R P S P S R R."""
    ann.play_match("Predictable", "First to 5")
    return ann


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(
    ("key", "colour", "winner"), [("P", "win", "left"), ("S", "loss", "right")]
)
def test_the_ring_marks_the_winning_move_on_its_players_side(
    against_predictable, key, colour, winner, mirrored
):
    person = against_predictable
    if mirrored:
        person.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    person.press(key)
    person.reads()
    scene = person.page.scene
    half = scene.stage.width() / 2
    is_at_left = getattr(scene, winner).x() < scene.stage.x()
    assert is_at_left == ((winner == "left") != mirrored)
    assert {p.x() < half for p in pixels(scene.stage, getattr(LIGHT, colour))} == {is_at_left}
    winning_move = DISCS["P" if winner == "left" else "R"]
    assert {p.x() < half for p in pixels(scene.stage, winning_move)} == {is_at_left}


def test_the_pips_show_each_sides_own_wins(against_predictable):
    person = against_predictable
    person.play("WWWL")

    def filled(pips):
        columns = sorted({point.x() for point in pixels(pips, LIGHT.accent)})
        return sum(x - 1 not in columns for x in columns)

    person.reads()
    assert [filled(side.pips) for side in (person.page.scene.left, person.page.scene.right)] == [
        3,
        1,
    ]


def test_the_strip_has_both_sides_moves_oldest_first(against_predictable):
    person = against_predictable
    person.press(*"SSRP")
    person.reads()
    strip = person.page.strip
    lines = ["".join(move_in(strip, strip.cell(n, line)) for n in range(1, 5)) for line in (0, 2)]
    assert lines == ["SSRP", "RPSP"]
    assert strip.cell(1, 0).x() < strip.cell(2, 0).x()


def test_a_full_strip_ends_with_the_latest_round(ann):
    ann.play_match("Random")
    ann.press(*"R" * 38, *"PS")
    ann.reads()
    strip = ann.page.strip
    cells = [strip.cell(n, 0) for n in range(1, 41)]
    painted = [cell for cell in cells if any(pixels(strip, disc, cell) for disc in DISCS.values())]
    assert len(painted) < 40
    assert [move_in(strip, cell) for cell in painted[-3:]] == ["R", "P", "S"]


@pytest.mark.parametrize(("outcome", "mood"), [("W", "-dismayed"), ("T", ""), ("L", "-pleased")])
def test_the_opponents_face_follows_the_round(against_predictable, outcome, mood):
    avatar = against_predictable.page.scene.right.avatar
    against_predictable.reads()
    calm = avatar.grab().toImage()
    against_predictable.play(outcome)
    assert avatar.art == f"faces/predictable{mood}"
    assert (avatar.grab().toImage() != calm) == bool(mood)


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
    assert pixels(person.page.table, LIGHT.gold)


@pytest.mark.parametrize("mirrored", [False, True])
def test_the_players_score_is_painted_on_their_side(against_predictable, written, mirrored):
    person = against_predictable
    if mirrored:
        person.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    person.play("WWWLL")
    person.reads()
    written.clear()
    person.page.scene.score.grab()
    middle = {text: box.center().x() for text, box in written}
    assert (middle["3"] < middle["2"]) != mirrored
