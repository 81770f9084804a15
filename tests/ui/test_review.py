import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from rps_gui import Move
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Setup
from rps_gui.game.rules.classic import Series
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from rps_gui.ui.widgets.face_widgets import Avatar
from tests.helpers import add_player, query
from tests.ui.looking_back import (
    begin,
    open_result,
    open_review,
    places_of,
    play_to_review,
    series,
    store_two,
    wait_for_review,
)


def tile(person, index):
    strip = person.page.strip.rounds
    return strip.visualRect(strip.model().index(index))


def current_round(person):
    return person.page.strip.rounds.currentIndex().data()


def painted_moves(person, side):
    """The moves in one row of the strip, told by the colour of each one's disc."""
    theme, strip = person.window.theme, person.page.strip.rounds
    image, discs = strip.viewport().grab().toImage(), {}
    for move in Move:
        art = QImage(QSize(100, 100), QImage.Format.Format_RGB32)
        with QPainter(art) as painter:
            theme.art(move.name.lower()).render(painter)
        discs[art.pixel(8, 50)] = move.label[0]
    seen = ""
    for index in range(strip.model().rowCount()):
        cell = strip.cell(QRectF(tile(person, index)), 2 * side).toRect()
        colours = (image.pixel(x, cell.center().y()) for x in range(cell.left(), cell.right()))
        seen += next(discs[colour] for colour in colours if colour in discs)
    return seen


def ringed(person, side):
    strip = person.page.strip.rounds
    y = strip.cell(QRectF(tile(person, 0)), 2 * side).center().toPoint().y()
    dots = places_of(strip.viewport(), "text", QRect(0, y - 2, strip.viewport().width(), 5))
    return {strip.indexAt(QPoint(*dot)).row() for dot in dots}


def test_a_habit_is_named_and_its_rounds_are_ringed(ann):
    moves = "RPSRPSRPSSRPSRPS"
    play_to_review(ann, series("random", 16), moves=moves)
    assert ann.sees("You went round in a circle: Rock, Paper, Scissors.")
    assert ann.sees("14 times out of 15. Luck alone gives about 5.")
    assert ann.sees("Break the circle")
    assert not ann.sees("Mind Reader")
    assert painted_moves(ann, 0) == moves
    assert (ringed(ann, 0), ringed(ann, 1)) == (set(range(1, 16)) - {9}, set())


def test_a_short_match_gets_the_strip_and_no_card(ann):
    play_to_review(ann, series("random", 4), moves="RPPS")
    assert painted_moves(ann, 0) == "RPPS"
    assert set(ann.buttons()) == {"Back"}


def test_a_later_review_says_that_the_habit_has_gone_and_an_earlier_one_does_not(ann):
    mixed = "RPSSPRPSRSPPRSSRPRSP"
    play_to_review(ann, series("random", 20), moves=mixed)
    play_to_review(ann, series("random", 12), moves="R" * 12)
    play_to_review(ann, rungs.Rung("boulder").setup, "W" * 10)  # This one is not coached.
    play_to_review(ann, series("random", 20), moves=mixed)
    assert ann.sees("A habit has gone")
    assert ann.sees("Before: You kept playing Rock.")
    assert ann.sees("Now: 6 times out of 20.")
    ann.press("Ctrl+T", "Tab", "End", "Return")
    wait_for_review(ann)
    assert ann.sees("Hard to read")


def test_a_round_shows_the_forecast_that_it_was_played_by_after_a_restart(ann, start):
    play_to_review(ann, series("random", 9), moves="P" * 9)  # which a replay would not know of
    begin(ann, series("mind-reader", 6))
    live, right = [], 0
    for move in "PPRPSP":
        ann.press(move)
        live.append(ann.window.controller.playing.snapshot.forecast.chances)
        right += ann.sees("It was right") or ann.is_shown("It was right")
    ann.exit()

    ann = start()
    ann.press("Ctrl+T", "Tab", "Home", "Return")
    wait_for_review(ann)
    assert right > 0
    assert ann.sees(f"Mind Reader was right in {right} of ")
    strip, bars = ann.page.strip.rounds, ann.page.strip.chances
    ann.click_at(strip.viewport(), tile(ann, 0).center())
    for number, chances in enumerate(live, start=1):
        assert ann.sees(f"Round {number}: Mind Reader expected")
        assert bars.accessibleName() == "Rock {:.0%}, Paper {:.0%}, Scissors {:.0%}".format(
            *chances
        )
        ann.press("Right")
    thirds = [3 * x // bars.width() for x, _y in places_of(bars, "accent")]
    assert max(range(3), key=thirds.count) == live[-1].index(max(live[-1]))


@pytest.mark.parametrize("size", [SMALLEST_WINDOW, QSize(1400, 900)])
def test_the_strip_shows_whole_tiles_of_5_rounds_and_of_1000(ann, save, size):
    def is_filled():
        view = ann.page.strip.rounds.viewport().rect()
        tiles = [tile(ann, n) for n in range(ann.page.strip.rounds.model().rowCount())]
        seen = [it for it in tiles if it.intersects(view)]
        return len(seen) == len(tiles) or seen[0].united(seen[-1]) == view

    ann.window.resize(size)
    play_to_review(ann, series("random", 5), "WLTWL")
    assert is_filled()

    begin(ann, Setup())
    ann.press("R")
    query(
        save,
        """WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
           INSERT INTO rounds SELECT 2, i, 0, 0, 2 FROM n""",
    )
    query(save, "UPDATE matches SET wins = wins + 1199 WHERE id = 2")
    ann.window.controller.playing.finish()
    ann.press("Esc")
    ann.click("Review")
    wait_for_review(ann)
    assert ann.sees("Review of the last 1,000 rounds")
    assert ann.sees("1,000 times out of 1,000")
    assert current_round(ann).startswith("Round 1,200.")
    assert is_filled()
    ann.page.strip.rounds.setFocus()
    ann.press("Home")
    assert current_round(ann).startswith("Round 201.")
    assert is_filled()


def test_a_won_challenge_tells_the_habit_and_scolds_nobody(ann):
    play_to_review(ann, rungs.Rung("boulder").setup, "T" * 9 + "W" * 10)
    assert ann.sees("You win!")
    assert not ann.sees("What gave you away")
    assert ann.page.verdict.stars.accessibleName() == "2 stars of 3"
    moves = painted_moves(ann, 1)
    favourite = max(Move, key=lambda move: moves.count(move.label[0]))
    assert ann.sees(f"Its favourite move is {favourite.label}")
    assert ringed(ann, 1) == {n for n, move in enumerate(moves) if move == favourite.label[0]}


def test_a_long_secret_is_told_whole(ann):
    ann.window.resize(SMALLEST_WINDOW)
    play_to_review(ann, rungs.Rung("chameleon").setup, "WWWWLLL" * 5 + "T")
    assert ann.sees("From round 33")
    assert ann.is_shown("0 stars of 3")


def test_in_a_mirrored_window_the_rounds_and_the_forecast_run_from_the_right(ann):
    play_to_review(ann, series("mind-reader", 9), moves="R" * 9)
    bars = ann.page.strip.chances
    before = [x for x, _y in places_of(bars, "accent")]
    ann.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    wait_for_review(ann)
    after = [bars.width() - 1 - x for x, _y in places_of(bars, "accent")]
    assert sum(after) / len(after) == pytest.approx(sum(before) / len(before), abs=3)
    assert tile(ann, 0).x() > tile(ann, 8).x()


def test_two_people_both_get_a_review_and_the_winner_is_named(ann, save):
    add_player(save, "Bo")
    controller = ann.window.controller
    pair = controller.players.look_up("Ann"), controller.players.look_up("Bo")
    controller.matches.start_two(*pair, Setup.for_two(Series(9)))
    for _ in range(9):
        controller.playing.pick(Move.ROCK, 0)
        controller.playing.pick(Move.PAPER, 1)
    open_result(ann)
    open_review(ann)
    for words in ("Bo wins!", "0 : 9", "Ann kept playing Rock.", "Bo kept playing Paper."):
        assert ann.sees(words)
    assert not any("you" in text.lower() for text in ann.reads())
    assert (ringed(ann, 0), ringed(ann, 1)) == (set(range(9)), set())
    faces = [ann.buttons()[f"What gave {it.name} away"].findChild(Avatar).face for it in pair]
    assert faces == [it.face for it in pair]
    ann.click("What gave Bo away")
    assert (ringed(ann, 0), ringed(ann, 1)) == (set(), set(range(9)))


def test_each_of_two_people_is_reminded_of_their_own_old_habit(ann, save):
    mixed = "RPSSPRPSRSPPRSSRPRSP"
    add_player(save, "Bo")
    store_two(save, "Ann", "Bo", " ".join(f"{move}R" for move in mixed))
    store_two(save, "Ann", "Bo", " ".join(map("".join, zip(mixed, mixed[::-1], strict=True))))
    ann.press("Ctrl+T", "Tab", "Home", "Return")
    wait_for_review(ann)
    assert ann.sees("Before: Bo kept playing Rock.")
    assert not ann.sees("Before: Ann")
