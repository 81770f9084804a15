"""The strip of past rounds: what it paints, and how the keys go through it."""

import itertools

import pytest
from PySide6.QtCore import QPoint, QRectF

from rps_gui import Move
from rps_gui.game.match import Setup
from rps_gui.ui.look.colours import LIGHT, contrast
from rps_gui.ui.widgets.strip import Strip
from tests.ui.test_stage import begin, spots, throw, two_in_free_play, widest_gap

DISCS = {"R": "#ffcb66", "P": "#3f9be8", "S": "#6340b8"}


def test_the_three_discs_differ_in_lightness():
    assert all(contrast(a, b) > 1.8 for a, b in itertools.combinations(DISCS.values(), 2))


def cells(strip, line):
    """Those of the rounds that are in view, from the left."""
    tiles = (strip.visualRect(strip.model().index(n)) for n in range(strip.model().rowCount()))
    seen = [tile for tile in tiles if strip.viewport().rect().contains(tile)]
    return [strip.cell(QRectF(tile), line) for tile in sorted(seen, key=lambda tile: tile.x())]


def painted_moves(person, line):
    [strip] = person.shown(Strip)
    return "".join(
        max(DISCS, key=lambda move: len(spots(strip.viewport(), DISCS[move], cell)))
        for cell in cells(strip, line)
    )


def test_the_strip_has_both_sides_moves_and_a_sign_for_each_outcome(ann):
    begin(ann, Setup("predictable"))
    ann.press(*"SSRP")
    assert [painted_moves(ann, line) for line in (0, 2)] == ["SSRP", "RPSP"]
    [strip] = ann.shown(Strip)
    loss, win, _win, tie = cells(strip, 1)
    minus = spots(strip.viewport(), LIGHT.loss, loss)
    plus = spots(strip.viewport(), LIGHT.win, win)
    assert 0 < len({y for _x, y in minus}) < len({y for _x, y in plus}) / 2
    assert widest_gap(y for _x, y in spots(strip.viewport(), LIGHT.muted, tie)) > 1


def test_between_two_people_an_arrow_points_at_the_winner(start):
    pair = two_in_free_play(start)
    throw(pair, "RS")
    throw(pair, "SR")
    [strip] = pair.shown(Strip)
    assert spots(strip, LIGHT.loss) == spots(strip, LIGHT.win) == []
    arrows = [spots(strip.viewport(), LIGHT.text, cell) for cell in cells(strip, 1)]
    tips = [min(arrow, key=lambda point: abs(point[0]))[1] for arrow in arrows]
    assert tips[0] < 0 < tips[1]


def test_the_strip_ends_with_the_latest_round_and_the_keys_reach_the_first(ann):
    begin(ann, Setup("predictable"))
    for move in [Move.PAPER] + [Move.ROCK] * 43 + [Move.SCISSORS]:
        ann.window.controller.playing.pick(move)
    assert painted_moves(ann, 0).lstrip("R") == "S"
    ann.click_at(ann.shown(Strip)[0], QPoint(100, 20))
    ann.press("Home")
    assert painted_moves(ann, 0).rstrip("R") == "P"
    said = ann.shown(Strip)[0].currentIndex().data()
    assert said == "Round 1. Ann played Paper, and Predictable played Rock. You win!"
    ann.press("P")
    assert ann.sees("Round #47")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_faces_in_the_strip_do_not_cover_the_first_round(start, language):
    ann = start(language=language)
    ann.new_game("Ann")
    ann.press("Return", "S")
    [strip] = ann.shown(Strip)
    [cell] = cells(strip, 0)
    seen = spots(strip, DISCS["S"], cell.translated(strip.viewport().pos()))
    assert seen == spots(strip.viewport(), DISCS["S"], cell) != []


def test_two_peoples_keys_work_while_the_strip_has_the_focus(start):
    pair = two_in_free_play(start)
    pair.press("Tab", "Tab", "Tab")
    assert pair.focus == "The rounds as they went"
    throw(pair, "RS")
    assert pair.sees("Ann wins!")
