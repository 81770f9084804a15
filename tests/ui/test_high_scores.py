"""The boards, and lists that are too long to show."""

import pytest
from PySide6.QtWidgets import QLineEdit

from rps_gui import Users
from rps_gui.storage.transfer.importing import import_players
from tests.helpers import add_player
from tests.ui.looking_back import store_two

BOARDS = {"Classic", "Ladder", "Strangers", "Friends"}


def add_pupils(save, tmp_path, count):
    """Pupil 1 has the best win rate, and the last one the worst."""
    lines = [f"Pupil {number},1,0,{number}" for number in range(1, count + 1)]
    table = tmp_path / "pupils.csv"
    table.write_text("\n".join(["Name,Wins,Ties,Losses", *lines]))
    import_players(Users(save).save, table)


def ranking(person):
    return [tuple(cells[:2]) for cells in person.rows()]


def test_an_empty_board_invites_a_first_game(start):
    person = start()
    person.click("High Scores")
    person.click("Ladder")
    assert person.sees("Nobody has played this yet.")
    person.click("Play")
    person.click("New Player")
    assert person.page_name == "LADDER"


def test_one_player_gets_one_plain_row(ann):
    ann.click("Play")
    ann.play("LTL")
    ann.press("Ctrl+H")
    assert (ann.rows(), ann.chosen_rows()) == ([["1", "Ann", "0%", "0", "1", "2"]], [])
    assert (set(ann.buttons()), ann.shown(QLineEdit)) == ({"Back", *BOARDS}, [])


def test_the_classic_board_goes_by_win_rate_then_age_and_no_rounds_come_last(start, save):
    scores = {"Idle": (), "Old": (1, 0, 1), "New": (50, 25, 25), "Lost": (0, 0, 1), "Top": (2, 1)}
    for name, score in scores.items():
        add_player(save, name, *score)
    person = start()
    person.click("High Scores")
    assert [cells[1] for cells in person.rows()] == ["Top", "Old", "New", "Lost", "Idle"]
    assert person.rows()[2] == ["3", "New", "50%", "50", "25", "25"]


@pytest.mark.parametrize(("key", "board"), [("Ctrl+G", "Ladder"), ("Ctrl+D", "Strangers")])
def test_it_opens_on_the_mode_last_played_with_those_who_played_it(ann, save, key, board):
    add_player(save, "Bo", 5)
    ann.press(key, "Return")
    ann.play("WT")
    ann.press("Ctrl+H")
    assert (ann.buttons()[board].isChecked(), ranking(ann)) == (True, [("1", "Ann")])
    ann.click("Classic")
    ann.press("F1", "Esc")
    assert ranking(ann) == [("1", "Bo"), ("2", "Ann")]


def test_the_friends_board_has_both_sides_and_nobody_else(start, save):
    for name in ("Ann", "Bo", "Cy"):
        add_player(save, name)
    store_two(save, "Ann", "Bo", "RP")
    person = start()
    person.click("High Scores")
    person.click("Friends")
    assert ranking(person) == [("1", "Bo"), ("2", "Ann")]


def test_a_row_opens_that_players_stats_and_keeps_the_current_one(start, save):
    add_player(save, "Bo", 777)
    add_player(save, "Ann")
    person = start()
    person.press("Ctrl+H", "Tab", "Return")
    assert (person.page_name, "Bo" in person.reads(), person.sees("777 wins")) == (
        "STATS",
        True,
        True,
    )
    person.press("Esc", "Down", "Return")
    assert "Ann" in person.reads()
    person.press("Esc")
    assert [cells[1] for cells in person.chosen_rows()] == ["Ann"]
    person.click_row("Bo")
    person.press("Esc", "Esc")
    assert "Ann: change player or face" in person.buttons()


@pytest.mark.parametrize(("count", "searches"), [(20, 0), (21, 1)])
def test_only_a_long_board_has_a_search(start, save, tmp_path, count, searches):
    add_pupils(save, tmp_path, count)
    person = start()
    person.click("High Scores")
    assert (len(person.rows()), len(person.shown(QLineEdit))) == (count, searches)


@pytest.mark.parametrize(("count", "is_told"), [(100, False), (101, True)])
def test_the_list_of_players_says_when_it_leaves_some_out(start, save, tmp_path, count, is_told):
    add_pupils(save, tmp_path, count)
    person = start()
    person.click("Load a Game")
    assert (len(person.rows()), person.sees("Type a name to find anybody.")) == (100, is_told)


def test_of_20000_players_a_hundred_are_listed_and_any_can_be_found(start, save, tmp_path):
    add_pupils(save, tmp_path, 20_000)
    person = start()
    person.click("High Scores")
    assert (len(person.rows()), person.sees("20,000 players")) == (100, True)
    person.press("Tab")
    person.type("19876")
    person.press("Down", "Return")
    assert "Pupil 19876" in person.reads()
    person.press("Esc")
    assert ranking(person) == [("19,876", "Pupil 19876")]
    person.press("Shift+Tab")
    person.type("x")
    assert person.sees("Nobody here has this name.")
    person.press("Ctrl+L")
    assert len(person.rows()) == 100
    person.type("9876")
    person.press("Down", "Return")
    assert person.sees("Welcome back Pupil 9876.")
