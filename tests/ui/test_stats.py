"""The stats: all that a player has played, their habit, and their matches."""

import pytest

from rps_gui import Users
from rps_gui.game.match import Setup
from tests.helpers import add_player, query
from tests.ui.looking_back import begin, play_to_result, series, store_two


def listed(person):
    return [cells[:3] for cells in person.rows()]


def mode_lines(person):
    modes = ("Classic:", "Ladder:", "Strangers:", "Friends:")
    return [text for text in person.reads() if text.startswith(modes)]


def test_a_new_player_sees_no_row_of_zeros(ann):
    ann.click("View Stats")
    assert (mode_lines(ann), ann.rows(), ann.sees("No past matches yet.")) == ([], [], True)


def test_what_a_newcomer_has_played_shows_first_in_stats_and_high_scores(start):
    person = start()
    person.press("Return", "Return", "Return")
    person.play("WTWL")
    person.press("Ctrl+T")
    assert person.sees("4 rounds played")
    assert [line.split(":")[0] for line in mode_lines(person)] == ["Ladder"]
    person.press("Ctrl+H")
    assert person.buttons()["Ladder"].isChecked()
    assert [cells[1] for cells in person.rows()] == ["Player 1"]


def test_each_figure_says_what_it_counts(start, save):
    add_player(save, "Bo")
    add_player(save, "Ann", 5, 6, 7)
    store_two(save, "Bo", "Ann", "RP RP RR")
    ann = start()
    for key in ("Ctrl+G", "Ctrl+D"):
        ann.press(key, "Return")
        ann.play("WW")
    for opponent in ("predictable", "random"):  # The first is only practice.
        begin(ann, Setup(opponent))
        ann.play("W")
    ann.press("Ctrl+T")
    assert ann.sees("27 rounds played")
    classic, ladder, strangers, friends = mode_lines(ann)
    assert classic == "Classic: 6 wins, 6 ties, 7 losses"
    assert (ladder.startswith("Ladder: "), strangers.startswith("Strangers: ")) == (True, True)
    assert friends == "Friends: 1 match won of 1"


def test_the_classic_counts_agree_wherever_they_are_shown(ann):
    ann.click("Play")
    ann.play("WWWTLL")
    ann.press("Ctrl+T")
    assert mode_lines(ann) == ["Classic: 3 wins, 1 tie, 2 losses"]
    ann.press("Ctrl+H")
    assert ann.rows() == [["1", "Ann", "50%", "3", "1", "2"]]
    ann.press("Ctrl+L")
    assert ann.rows() == [["Ann", "3 wins"]]
    for key in ("Return", "Esc"):  # These lead to the opponent's card, and then to the menu's.
        ann.press(key)
        assert ann.reads().count("3 wins, 2 losses") == 1


def test_the_age_is_told_in_its_largest_whole_unit(start):
    now = [1_700_000_000]
    person = start(lambda: now[0])
    person.new_game("Ann")
    ages = {-5: "0 seconds", 59: "59 seconds", 60: "1 minute", 3599: "59 minutes", 3600: "1 hour"}
    for seconds, words in (ages | {48 * 3600 - 1: "47 hours", 48 * 3600: "2 days"}).items():
        now[0] = 1_700_000_000 + seconds
        person.press("Ctrl+T")
        assert f"0 rounds played · Playing for {words}" in person.reads()


def test_the_running_sitting_is_not_a_past_match_and_never_a_win(ann):
    ann.click("Play")
    ann.play("WW")
    ann.click("View Stats")
    assert ann.rows() == []
    ann.click("Back")
    ann.click("Finish")
    ann.press("Ctrl+T")
    assert listed(ann) == [["", "2 : 0", "Free play against Random"]]


def test_past_matches_open_the_result_and_an_open_one_is_not_listed(ann):
    play_to_result(ann, series("random", 2), "WT")
    begin(ann, series("random", 9))
    ann.play("L")
    begin(ann, series("mind-reader", 5))
    ann.click("Start a New Match")
    ann.play("L")
    ann.press("Ctrl+T")
    assert listed(ann) == [
        ["Unfinished", "0 : 1", "9 rounds against Random"],
        ["Win", "1 : 0", "2 rounds against Random"],
    ]
    heard = list(ann.heard)
    ann.click_row("9 rounds")
    assert (ann.page_name, ann.sees("Left unfinished")) == ("RESULT", True)
    assert (set(ann.buttons()), ann.heard) == ({"Back"}, heard)
    ann.click("Back")
    assert (ann.page_name, ann.focus) == ("STATS", "Past matches")
    ann.press("Down", "Return")
    assert {"You win!", "1 : 0", "with 1 tie"} <= set(ann.reads())
    ann.press("Esc", "Esc")
    assert (ann.page_name, ann.sees("Mind Reader")) == ("GAME", True)


@pytest.mark.parametrize("count", [100, 101])
def test_a_hundred_matches_are_listed_and_the_older_are_a_click_away(ann, save, count):
    add_player(save, "Bo")
    store_two(save, "Ann", "Bo", "RS RS RS")
    query(
        save,
        f"""WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
            INSERT INTO matches (player_id, started, practice, state, ties, opponent, kind, length)
            SELECT 1, 86400, 0, 'finished', 1, 'random', 'series', 1 FROM n""",
    )
    ann.press("Ctrl+T")
    assert len(ann.rows()) == 100
    if count > 100:
        ann.click("Older Matches")
    assert "Older Matches" not in ann.buttons()
    ann.click_row("against Bo")
    assert ann.sees("3 : 0")


def test_a_match_that_is_gone_says_so(ann, save):
    play_to_result(ann, series("random", 1), "W")
    ann.press("Ctrl+T")
    query(save, "DELETE FROM matches")
    ann.click_row("Random")
    assert (ann.page_name, ann.notice) == ("MENU", "This match is no longer in the save.")


def test_stats_and_matches_are_about_the_player_whose_they_are(ann):
    play_to_result(ann, series("random", 12), moves="S" * 12)
    ann.click("View Stats")
    assert ann.sees("You kept playing Scissors.")
    ann.new_game("Bo")
    ann.press("Ctrl+H")
    ann.click_row("Ann")
    assert ann.sees("Ann kept playing Scissors.")
    ann.click_row("Random")
    assert (ann.page_name, ann.sees("Ann kept playing Scissors.")) == ("RESULT", True)
    ann.press("Ctrl+T")
    assert "Bo" in ann.reads()
    assert (ann.rows(), mode_lines(ann), ann.sees("Scissors")) == ([], [], False)


def test_a_deleted_rival_leaves_the_history_whole(ann, save):
    add_player(save, "Bo")
    store_two(save, "Ann", "Bo", "RS RS RP")
    store_two(save, "Bo", "Ann", "PR PR")
    Users(save).delete_user("Bo")
    ann.press("Ctrl+T")
    assert listed(ann) == [
        ["Loss", "0 : 2", "2 rounds against a deleted player"],
        ["Win", "2 : 1", "3 rounds against a deleted player"],
    ]
    ann.click_row("Loss")
    assert {"A deleted player wins!", "0 : 2"} <= set(ann.reads())
