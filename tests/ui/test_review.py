import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from rps_gui.ui.widgets.round_list import MOVE_ROWS

from rps_gui import Move
from rps_gui.game import ladder
from rps_gui.game.match import Setup
from rps_gui.game.rules import FirstTo, Series
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from tests.helpers import add_player, counts, query
from tests.ui.looking_back import (
    begin,
    open_summary,
    places_of,
    play_to_summary,
    series,
    wait_for_review,
)
from tools import screenshots

FIRST_TO_2 = FirstTo(2)


def tile(person, index):
    strip = person.page.strip.rounds
    return strip.visualRect(strip.model().index(index))


def painted_moves(person, side):
    """The moves in one row of the strip, told by the colour of each one's disc."""
    theme, strip = person.window.theme, person.page.strip.rounds
    image, discs = strip.viewport().grab().toImage(), {}
    for move in Move:
        art = QImage(QSize(100, 100), QImage.Format.Format_RGB32)
        with QPainter(art) as painter:
            theme.art(move.name.lower()).render(painter)
        discs[art.pixel(8, 50)] = move.label[0]
    y, seen = theme.px(MOVE_ROWS[side]), ""
    for x in (tile(person, index).center().x() for index in range(strip.model().rowCount())):
        colours = (image.pixel(x - step, y) for step in range(theme.unit, 0, -1))
        seen += next(discs[colour] for colour in colours if colour in discs)
    return seen


def ringed(person, side):
    theme, strip = person.window.theme, person.page.strip.rounds
    line = QRect(0, theme.px(MOVE_ROWS[side]), strip.viewport().width(), 1)
    strip.clearSelection()  # its outline has the same colour
    dots = places_of(strip.viewport(), "accent", line)
    return {strip.indexAt(QPoint(*dot)).row() for dot in dots}


@pytest.mark.parametrize(
    ("rule", "rounds", "verdict", "face", "sound"),
    [
        (FIRST_TO_2, "WTTLW", "You win, 2 : 1", "random-dismayed", "match-won"),
        (FIRST_TO_2, "LL", "Random wins, 2 : 0", "random-pleased", "match-lost"),
        (Series(3), "TWT", "You win, 1 : 0", "random-dismayed", "match-won"),
        (Series(3), "WLL", "Random wins, 2 : 1", "random-pleased", "match-lost"),
        (Series(3), "WLT", "It's a tie, 1 : 1", "random", "match-drawn"),
    ],
)
def test_each_format_reaches_each_verdict(ann, save, rule, rounds, verdict, face, sound):
    begin(ann, Setup("random", rule))
    ann.play(rounds[:-1])
    assert ann.sees("Match point")
    ann.play(rounds[-1])
    assert ann.place == "GAME"  # the last round can be seen first
    ann.press("R", "Return", "Space")
    open_summary(ann)
    assert ann.sees(verdict)
    assert ann.sees("too few rounds to tell")
    assert (ann.page.verdict.face.art, ann.heard[-1]) == (f"faces/{face}", sound)
    assert counts(save, "Ann") == tuple(map(rounds.count, "WTL"))


def test_the_ways_out_of_a_summary(ann):
    play_to_summary(ann, Setup("habit", FIRST_TO_2), "WW")
    assert ann.sees("Its habit")
    assert ann.sees("Practice")
    ann.press("Ctrl+T", "Esc")
    assert (ann.place, ann.heard.count("match-won")) == ("SUMMARY", 1)
    ann.press("Return")
    assert (ann.place, ann.sees("Round #1"), ann.focus) == ("GAME", True, "Rock")
    ann.play("LL")
    open_summary(ann)
    ann.click("Change Match")
    assert ann.buttons()["First to 2"].isChecked()


def test_a_habit_is_named_and_its_rounds_are_ringed(ann):
    moves = "RPSRPSRPSSRPSRPS"
    play_to_summary(ann, series("random", 16), moves=moves)
    assert ann.sees("You went round in a circle: Rock, Paper, Scissors.")
    assert ann.sees("14 times in 15")
    assert ann.sees("Mind Reader would have read you in")
    assert ann.sees("Round 16: Mind Reader would have expected")
    assert painted_moves(ann, 0) == moves
    assert (ringed(ann, 0), ringed(ann, 1)) == (set(range(1, 16)) - {9}, set())
    ann.click("Mark rounds")
    assert ringed(ann, 0) == set()


def test_a_round_shows_the_forecast_that_it_was_played_by_after_a_restart(ann, start):
    play_to_summary(ann, series("random", 9), moves="P" * 9)  # which a replay would not know of
    begin(ann, series("mind-reader", 6))
    live = []
    for move in "PPRPSP":
        ann.press(move)
        live.append(ann.window.controller.playing.snapshot.forecast.chances)
    ann.exit()

    ann = start()
    ann.press("Ctrl+T", "Tab", "Home", "Return")
    wait_for_review(ann)
    read = sum(it.index(max(it)) == "RPS".index(m) for it, m in zip(live, "PPRPSP", strict=True))
    assert ann.sees(f"Mind Reader read you in {read} of 6 rounds. Chance would be about 2.")
    strip, bars = ann.page.strip.rounds, ann.page.strip.forecasts[0].bars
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
def test_the_strip_is_filled_with_whole_tiles_by_5_rounds_and_by_1000(ann, save, size):
    def is_filled():
        view = ann.page.strip.rounds.viewport().rect()
        tiles = [tile(ann, n) for n in range(ann.page.strip.rounds.model().rowCount())]
        seen = [it for it in tiles if it.intersects(view)]
        return seen[0].united(seen[-1]) == view

    ann.window.resize(size)
    play_to_summary(ann, series("random", 5), "WLTWL")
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
    assert ann.page.own.in_words().count("Looking at the rounds") == 1  # the page is up first
    wait_for_review(ann)
    assert ann.sees("Review of the last 1,000 rounds")
    assert ann.sees("1,000 times in 1,000")
    assert ann.sees("Round 1,200:")
    assert is_filled()
    ann.page.strip.rounds.setFocus()
    ann.press("Home")
    assert ann.sees("Round 201:")
    assert is_filled()


def test_a_won_challenge_tells_the_tell_and_leads_on(ann):
    ann.window.resize(SMALLEST_WINDOW)
    play_to_summary(ann, ladder.Rung("boulder").setup, "T" * 9 + "W" * 10)
    assert ann.sees("You beat Boulder!")
    assert ann.page.verdict.stars.accessibleName() == "2 stars of 3"
    moves = painted_moves(ann, 1)
    favourite = max(Move, key=lambda move: moves.count(move.label[0]))
    assert ann.sees(f"Its favourite move is {favourite.label}")
    assert ringed(ann, 1) == {n for n, move in enumerate(moves) if move == favourite.label[0]}
    assert ann.focus == "Challenge Clockwork"
    ann.click("Challenge Clockwork")
    assert ann.window.controller.playing.snapshot.setup.opponent == "clockwork"


def test_a_long_secret_leaves_the_buttons_in_sight(ann):
    ann.window.resize(SMALLEST_WINDOW)
    play_to_summary(ann, ladder.Rung("chameleon").setup, "WWWWLLL" * 5 + "T")
    assert ann.sees("Chameleon wins this time")
    assert ann.sees("From round 33")
    assert ann.page.verdict.stars.earned == 0
    assert ann.page.scroller.verticalScrollBar().maximum() > 0
    assert not any(name.startswith("Challenge") for name in ann.buttons())
    ann.click("Try Again")
    assert (ann.place, ann.window.controller.playing.snapshot.score.rounds) == ("GAME", 0)


def test_beating_the_last_rung_has_an_ending(ann):
    play_to_summary(ann, ladder.RUNGS[-1].setup, "T" * 50)
    assert ann.sees("Ann has climbed the whole ladder!")
    assert ann.sees("Mind Reader read you in")
    assert (ann.focus, ann.heard[-1]) == ("Ladder", "match-won")
    ann.click("Try Again")
    screenshots.play(ann.window, "L" * 26)
    open_summary(ann)
    assert (ann.sees("climbed"), ann.sees("Mind Reader wins this time")) == (False, True)


def test_in_a_mirrored_window_the_rounds_and_the_forecast_run_from_the_right(ann):
    play_to_summary(ann, series("random", 9), moves="R" * 9)
    bars = ann.page.strip.forecasts[0].bars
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
    open_summary(ann)
    for words in ("Bo wins, 9 : 0", "Ann kept playing Rock.", "Bo kept playing Paper."):
        assert ann.sees(words)
    assert not any("you" in text.lower() for text in ann.reads())
    assert ann.heard[-1] == "match-won"
    assert ringed(ann, 0) == ringed(ann, 1) == set(range(9))
    ann.click("Change Match")
    assert ann.place == "TWO_PLAYERS"


def test_a_readable_player_is_offered_mind_reader_once(ann, start):
    def place_of_moves():
        for _ in range(5):  # a change of layout takes a turn for each level
            ann.qtbot.wait(1)
        return ann.page.moves.mapTo(ann.window, QPoint())

    ann.window.resize(SMALLEST_WINDOW)
    begin(ann, Setup())
    ann.press(*"RSSPRPPSRRPSPRSRSPPR")
    before = place_of_moves()
    assert "Try Mind Reader" not in ann.buttons()
    begin(ann, Setup())
    ann.press(*"R" * 20)
    ann.wait_for("Your moves have a pattern.")
    assert (place_of_moves(), ann.focus) == (before, "Rock")
    ann.click("Try Mind Reader")
    assert ann.window.controller.playing.snapshot.setup.opponent == "mind-reader"
    assert not ann.sees("Your moves have a pattern.")
    ann.exit()

    ann = start()
    begin(ann, Setup())
    ann.press(*"R" * 20)
    place_of_moves()
    assert "Try Mind Reader" not in ann.buttons()
