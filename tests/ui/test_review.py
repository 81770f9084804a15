"""The result's one finding, and the strip in which its rounds are marked."""

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize

from rps_gui import Users
from rps_gui.game.match import Setup
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from rps_gui.ui.widgets.strip import Strip
from tests.helpers import add_player, player, query
from tests.ui.looking_back import begin, places_of, play_to_result, series, store_two

MIXED = "RPSSPRPSRSPPRSSRPRSP"


def strip_of(person):
    (strip,) = person.shown(Strip)
    return strip


def tile(person, index):
    strip = strip_of(person)
    return strip.visualRect(strip.model().index(index))


def ringed(person, side):
    """The rounds in which a ring is painted round that side's move."""
    strip = strip_of(person)
    y = strip.cell(QRectF(tile(person, 0)), 2 * side).center().toPoint().y()
    dots = places_of(strip.viewport(), "text", QRect(0, y - 2, strip.viewport().width(), 5))
    return {strip.indexAt(QPoint(*dot)).row() for dot in dots}


def test_a_habit_is_named_and_its_rounds_are_ringed_now_and_later(ann):
    play_to_result(ann, series("random", 16), moves="RPSRPSRPSSRPSRPS")
    for _now_and_later in range(2):
        assert ann.sees("You went round in a circle: Rock, Paper, Scissors.")
        assert ann.sees("14 times out of 15. Luck alone gives about 5.")
        assert ann.sees("Break the circle")
        assert (ringed(ann, 0), ringed(ann, 1)) == (set(range(1, 16)) - {9}, set())
        ann.press("Ctrl+T")
        ann.click_row("Random")


@pytest.mark.parametrize("rounds", [19, 20])
def test_no_habit_is_worth_saying_from_20_rounds_on(ann, rounds):
    play_to_result(ann, series("random", 12), moves="R" * 12)
    play_to_result(ann, series("random", rounds), moves=MIXED[:rounds])
    assert (ann.sees("No habit showed."), ann.sees("You kept")) == (rounds == 20, False)
    assert (strip_of(ann).model().rowCount(), ringed(ann, 0)) == (rounds, set())


def test_losing_to_mind_reader_gives_advice_that_can_be_played(ann):
    play_to_result(ann, series("mind-reader", 15), moves="R" * 15)
    assert {"Mind Reader wins!", "You kept playing Rock."} <= set(ann.reads())
    assert ann.sees("Play the other two moves just as often.")
    assert not ann.sees("chance")


def test_each_round_shows_the_forecast_that_it_was_played_by_after_a_restart(ann, start):
    play_to_result(ann, series("random", 9), moves="P" * 9)  # A replay would not know of these.
    begin(ann, series("mind-reader", 12))
    live = []
    for move in "PPRPSPSRRPSS":
        ann.press(move)
        said = next(text for text in ann.reads() if text.startswith("It "))
        assert not (ann.sees("It's a tie.") and "It was right" in said)
        live.append(said)
    ann.exit()

    later = start()
    later.press("Ctrl+T")
    later.click_row("Mind Reader")
    later.click_at(strip_of(later).viewport(), tile(later, 0).center())
    for number, said in enumerate(live, start=1):
        assert f"Round {number}. {said}" in later.reads()
        later.press("Right")
    assert any("It was right" in said for said in live)


@pytest.mark.parametrize("size", [SMALLEST_WINDOW, QSize(1400, 900)])
def test_a_long_sitting_shows_its_last_1000_rounds_in_whole_tiles(ann, save, size):
    def is_filled():
        strip = strip_of(ann)
        view = strip.viewport().rect()
        tiles = [strip.visualRect(strip.model().index(index)) for index in range(1000)]
        seen = [it for it in tiles if it.intersects(view)]
        return seen[0].united(seen[-1]) == view

    ann.window.resize(size)
    begin(ann, Setup())
    ann.press("R")
    query(
        save,
        """WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
           INSERT INTO rounds SELECT 1, i, 0, 0, 2 FROM n""",
    )
    query(save, "UPDATE matches SET wins = wins + 1199")
    ann.click("Finish")
    assert ann.sees("1,000 times out of 1,000")
    assert ("1,200" in [paint.what for paint in ann.painted()], is_filled()) == (True, True)
    ann.press("Shift+Tab", "Home")
    assert ("201" in [paint.what for paint in ann.painted()], is_filled()) == (True, True)


def test_between_two_people_the_finding_has_the_name_face_and_rounds_of_its_owner(ann, save):
    add_player(save, "Bo")
    store_two(save, "Ann", "Bo", " ".join(f"{move}P" for move in MIXED[:12]))
    ann.press("Ctrl+T")
    ann.click_row("Bo")
    assert ann.sees("Bo kept playing Paper.")
    assert (ringed(ann, 0), ringed(ann, 1)) == (set(), set(range(12)))
    faces = [paint.what[0] for paint in ann.painted() if paint.kind == "face"]
    assert [faces.count(player(Users(save), name).face) for name in ("Ann", "Bo")] == [2, 3]
