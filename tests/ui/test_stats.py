import pytest
from PySide6.QtCore import Qt

from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Setup
from rps_gui.game.matches.saved import age_in_words
from rps_gui.ui.page import Place
from rps_gui.ui.players.match_list import MatchList
from rps_gui.ui.widgets.charts import BarChart, TrendChart
from tests.helpers import add_player, query
from tests.ui.looking_back import (
    begin,
    places_of,
    play_to_result,
    series,
    store_two,
    wait_for_review,
)
from tools.tour import autoplay


def open_stats(person):
    person.press("Ctrl+T")
    wait_for_review(person)


def listed(person):
    model = person.page.matches.model()
    return [[model.index(row, n).data() for n in range(3)] for row in range(model.rowCount())]


def line_ends(chart):
    """How high the line is painted at its left and its right end, from 0 to 1."""
    dots = places_of(chart, "accent")
    return [1 - y / chart.height() for _x, y in (min(dots), max(dots))]


def test_with_nothing_to_show_no_chart_takes_room(ann):
    open_stats(ann)
    assert {"0 rounds played", "Wins", "Ties", "Losses"} <= set(ann.reads())
    assert not (ann.shown(BarChart) or ann.shown(TrendChart) or ann.shown(MatchList))
    begin(ann, Setup())
    ann.play("WW")
    open_stats(ann)
    titles = {chart.title for chart in ann.shown(BarChart)}
    assert titles == {"Against each opponent", "Moves played"}


def test_the_whole_player_comes_first_with_the_rounds_of_every_mode(start, save):
    add_player(save, "Bo")
    add_player(save, "Ann", 5, 6, 7)
    store_two(save, "Bo", "Ann", "RP RP RR")
    ann = start()
    begin(ann, rungs.Rung("boulder").setup)
    ann.play("W" * 10)
    begin(ann, Setup("predictable"))
    ann.play("T")
    begin(ann, Setup())
    ann.play("W")
    open_stats(ann)
    reads = ann.reads()
    assert {"33 rounds played", "3 stars", "1 of 8 beaten", "1 win", "in 1 match"} <= set(reads)
    assert [label.text() for label in ann.page.classic.figures.labels] == ["6", "6", "7"]


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-5, "0 seconds"), (60, "1 minute"), (47 * 3600, "47 hours"), (57 * 3600, "2 days")],
)
def test_the_age_is_a_sentence(seconds, words):
    assert str(age_in_words(seconds)) == f"Playing for {words}"


def test_the_habit_is_named_and_every_chart_is_also_in_words(ann):
    begin(ann, Setup())
    ann.press(*"R" * 30, *"P" * 10)
    open_stats(ann)
    page = ann.page
    assert "You kept repeating your last move. 38 times out of 39" in page.reading.in_words()
    assert page.charts.mix.accessibleName() == "Moves played: Rock 75%; Paper 25%; Scissors 0%"
    assert "it began at" in page.readability.accessibleName()
    assert page.charts.against.accessibleName().startswith("Against each opponent: Random")
    rows = [3 * y // page.charts.mix.height() for _x, y in places_of(page.charts.mix, "accent")]
    assert rows.count(0) / rows.count(1) == pytest.approx(3, rel=0.2)
    assert rows.count(2) == 0


def test_recent_rounds_run_from_the_oldest_to_the_newest(ann):
    for outcomes in ("L" * 12, "TL" + "W" * 10):
        begin(ann, Setup())
        autoplay.play(ann.window, outcomes)
    open_stats(ann)
    assert [label.text() for label in ann.page.charts.streaks.labels] == ["10", "10", "12"]
    begin(ann, Setup())
    ann.play("TT")
    open_stats(ann)
    assert [label.text() for label in ann.page.charts.streaks.labels] == ["0", "10", "12"]


def test_readability_rises_when_a_habit_sets_in(ann):
    begin(ann, Setup())
    ann.press(*"RSSPRPPSRRPS", *"S" * 20)
    open_stats(ann)
    first, last = line_ends(ann.page.readability)
    assert first < 0.5 < 0.85 < last
    ann.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    assert line_ends(ann.page.readability) == pytest.approx([last, first], abs=0.05)


def test_every_kind_of_past_match_is_listed_but_not_an_open_one(ann):
    play_to_result(ann, series("random", 2), "WT")
    for setup in (series("random", 9), Setup("habit"), rungs.Rung("boulder").setup):
        begin(ann, setup)
        ann.play("L")
    open_stats(ann)
    assert listed(ann) == [
        ["Loss", "0 : 1", "Free play against Creature of Habit"],
        ["Unfinished", "0 : 1", "9 rounds against Random"],
        ["Win", "1 : 0", "2 rounds against Random"],
    ]
    matches, heard = ann.page.matches, list(ann.heard)
    ann.page.scroller.ensureWidgetVisible(matches)
    ann.click_at(matches.viewport(), matches.visualRect(matches.model().index(1, 2)).center())
    assert (ann.place, ann.sees("Left unfinished")) == ("REVIEW", True)
    assert ("Rematch" in ann.buttons(), ann.heard) == (False, heard)
    ann.click("Back")
    assert (ann.place, ann.focus) == ("STATS", "Past matches")
    ann.press("Up", "Return")
    ann.wait_for("Its habit")


def test_the_oldest_of_thousands_of_matches_is_a_few_keys_away(ann, save):
    play_to_result(ann, series("random", 3), "WWW")
    query(
        save,
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
           INSERT INTO matches (player_id, started, practice, state, ties, opponent, kind, length)
           SELECT 1, 86400, 0, 'finished', 1, 'random', 'series', 1 FROM n""",
    )
    open_stats(ann)
    assert ann.page.matches.verticalScrollBar().maximum() == 0
    ann.click("See All 3,001 Matches")
    ann.press("End", "Return")
    assert (ann.place, ann.sees("3 wins, 0 ties, 0 losses")) == ("REVIEW", True)


def test_a_match_that_is_gone_says_so(ann, save):
    begin(ann, Setup())
    ann.play("W")
    open_stats(ann)
    query(save, "DELETE FROM matches")
    ann.press("Tab", "Return")
    assert (ann.place, ann.sees("This match is no longer in the save.")) == ("MENU", True)


def test_another_players_stats_and_matches_name_them(ann):
    play_to_result(ann, series("random", 9), moves="S" * 9)
    subject = ann.window.controller.players.current
    ann.new_game("Bo")
    ann.page.go_about.emit(Place.STATS, subject)
    ann.wait_for("Ann kept playing Scissors.")
    ann.press("Tab", "Return")
    ann.wait_for("What gave Ann away")
    ann.press("Esc")
    assert ("Ann" in ann.reads(), ann.window.controller.players.name) == (True, "Bo")


def test_rivals_are_listed_and_a_deleted_one_leaves_the_history_whole(ann, save):
    add_player(save, "Bo")
    store_two(save, "Ann", "Bo", "RS RS RP")
    store_two(save, "Bo", "Ann", "PR PR PP")
    store_two(save, "Ann", "Bo", "RP")
    open_stats(ann)
    assert ann.page.rivals.accessibleName() == "Bo. Matches 1 : 2, rounds 2 : 4"
    assert {"1 win", "in 3 matches"} <= set(ann.reads())
    controller = ann.window.controller
    controller.deleting.delete(controller.players.look_up("Bo"))
    ann.wait_for_jobs()
    open_stats(ann)
    assert ann.page.rivals.accessibleName() == "a deleted player. Matches 1 : 2, rounds 2 : 4"
    ann.press("Tab", "Down", "Return")
    assert ann.sees("A deleted player wins!")
    assert ann.sees("0 : 2")


def test_the_rival_who_was_met_last_comes_first(ann, save):
    for name in ("Bo", "Cy"):
        add_player(save, name)
    for name in ("Bo", "Cy", "Bo"):
        store_two(save, "Ann", name, "RS")
    open_stats(ann)
    assert [line[:2] for line in ann.page.rivals.accessibleName().splitlines()] == ["Bo", "Cy"]


def test_nothing_of_one_player_stays_in_the_stats_of_the_next(ann):
    ann.new_game("Bo")
    open_stats(ann)
    empty = [text for text in ann.reads() if not text.startswith("Playing for")]
    ann.new_game("Cy")
    play_to_result(ann, series("random", 12), moves="S" * 12)
    open_stats(ann)
    assert ann.sees("You kept playing Scissors.")
    ann.window.controller.players.load("Bo")
    ann.press("Ctrl+H")
    open_stats(ann)
    assert [text for text in ann.reads() if not text.startswith("Playing for")] == empty
