"""Who is playing? Choosing, making, renaming and deleting players, and bringing them back."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from rps_gui import Users
from tests.helpers import add_player, counts, names, query


@pytest.fixture
def family(start, save):
    """The list shows Cy, Bo and Ann, in that order."""
    for wins, name in enumerate(("Ann", "Bo", "Cy"), start=1):
        add_player(save, name, wins)
    person = start()
    person.click("Load a Game")
    return person


def listed(person):
    return [cells[0] for cells in person.rows()]


def delete(person, name):
    person.click_row(name)
    person.click("Delete")
    assert name in person.notice
    assert person.notice.endswith(" now waits under Recently Deleted.")


@pytest.mark.parametrize(
    ("way", "focus", "leads_to"),
    [
        ("Start a New Game", "What is your name?", "CLASSIC"),
        ("Load a Game", "What is your name?", "CLASSIC"),
        ("Cy: change player or face", "Saved players", "MENU"),
    ],
)
def test_three_ways_lead_to_the_one_page(family, way, focus, leads_to):
    family.click("Menu")
    family.click(way)
    assert (family.sees("Who is playing?"), family.focus) == (True, focus)
    assert family.rows() == [["Cy", "3 wins"], ["Bo", "2 wins"], ["Ann", "1 win"]]
    family.press("Down", "Return")
    assert family.page_name == leads_to
    family.press("Esc")
    assert "Bo: change player or face" in family.buttons()


def test_a_first_run_is_a_calm_note_and_no_error(start):
    person = start()
    person.click("Load a Game")
    assert (person.sees("No saved players yet."), person.notice) == (True, "")
    person.click("New Player")
    assert person.sees("Hello Player 1. Let's play!")


@pytest.mark.parametrize(
    ("name", "reason"), [("", "empty"), ("x" * 31, "at most 30"), ("\u3164", "visible")]
)
def test_a_bad_name_is_refused_beside_the_field(start, save, name, reason):
    person = start()
    person.press("Ctrl+N", "Backspace")
    person.type(name)
    person.press("Return")
    assert (person.page_name, person.sees(reason)) == ("PLAYERS", True)
    assert not save.exists()
    person.type("a")
    assert not person.sees(reason)


def test_a_taken_name_offers_to_load_that_player(start, save):
    add_player(save, "John", 2, 1, 3)
    person = start()
    person.new_game(" john ")
    assert "This player already exists." in person.reads()
    person.click("Load That Player")
    assert person.sees("Welcome back John. Let's play!")
    assert counts(save, "John") == (2, 1, 3)


def test_the_list_filters_and_an_unknown_name_can_be_created(start, save):
    for name in ("Jo", "John", "Björn"):
        add_player(save, name)
    person = start()
    person.click("Load a Game")
    person.type("JO")
    assert listed(person) == ["Jo", "Björn", "John"]
    assert not person.sees("Nobody here has this name.")
    person.type("e")
    assert (listed(person), person.sees("Nobody here has this name.")) == ([], True)
    person.press("Return")
    assert "This player doesn't exist." in person.reads()
    person.click("Create This Player")
    assert person.sees("Hello JOe. Let's play!")


def test_a_double_click_plays_as_that_player(family):
    family.click_row("Ann", double=True)
    assert family.sees("Welcome back Ann. Let's play!")


@pytest.mark.parametrize(
    "name", ["Björn", "ひらがな", "שרה", "<b>Al</b>", "{0}", "=1+1", "A&B", "50%"]
)
def test_names_are_shown_and_searched_as_text(start, save, name):
    add_player(save, "Somebody 50")
    person = start()
    person.new_game(name)
    assert any(text.startswith("Hello ") and name in text for text in person.reads())
    person.press("Return", "R", "Ctrl+T")
    assert name in person.reads()
    showing = [label for label in person.shown(QLabel) if name in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}
    person.press("Ctrl+H")
    assert person.rows()[0][1] == name
    person.press("Ctrl+L")
    person.type(name)
    assert listed(person) == [name]
    delete(person, name)
    person.press("Ctrl+Z", "Esc")
    person.press("Ctrl+L")
    person.type(name)
    person.press("Return", "Esc")
    assert person.focus.startswith("Continue as ")
    assert name in person.focus


def test_renaming(family, save):
    family.click_row("Ann")
    family.click("Rename")
    family.type("bo")
    family.press("Return")
    assert family.sees("already exists")
    family.press("Esc", "F2")
    family.type("Anna")
    family.click("Save Name")
    assert (listed(family), counts(save, "Anna")) == (["Cy", "Bo", "Anna"], (1, 0, 0))
    assert (family.notice, family.chosen_rows()) == ("Ann is now Anna.", [["Anna", "1 win"]])


def test_deleting_ends_a_renaming(family):
    family.click("Rename")
    family.click("Delete")
    assert (listed(family), family.sees("new name")) == (["Bo", "Ann"], False)


def test_a_deleted_player_is_offered_back_after_a_restart(ann, start, save):
    ann.new_game("Zoë")
    ann.play_match("Random", "First to 5")
    ann.play("WL")
    ann.press("Ctrl+L")
    delete(ann, "Zoë")
    ann.exit()
    later = start()
    later.click("High Scores")
    assert [cells[1] for cells in later.rows()] == ["Ann"]
    later.press("Ctrl+L")
    later.type("Zoë")
    later.press("Return")
    assert later.sees("Zoë was deleted, but can come back.")
    later.click("Bring Back")
    assert later.sees("Welcome back Zoë. Let's play!")
    later.click("Resume Match")
    assert (later.sees("1 : 1"), names(Users(save))) == (True, ["Zoë", "Ann"])


def test_the_only_player_is_found_under_recently_deleted(ann, start):
    ann.press("Ctrl+L")
    delete(ann, "Ann")
    ann.exit()
    later = start()
    later.click("Load a Game")
    later.click("Recently Deleted")
    assert listed(later) == ["Ann"]
    later.click("Bring Back")
    later.click("Play")
    assert later.sees("Welcome back Ann.")


def test_a_deleted_players_name_is_free_and_both_records_stay_apart(family, save):
    delete(family, "Bo")
    family.new_game("Bo")
    family.click("Create This Player")
    family.press("Ctrl+Z")
    assert family.notice == "Bo (2) is back."
    assert (counts(save, "Bo"), counts(save, "Bo (2)")) == ((0, 0, 0), (2, 0, 0))


@pytest.mark.parametrize("keys", [(), ("Esc", "Ctrl+L")])
def test_the_name_field_leaves_undo_to_the_window(family, keys):
    family.type("Bo")
    family.click("Delete")
    family.press(*keys, "Ctrl+Z")
    assert (family.notice, listed(family)) == ("Bo is back.", ["Cy", "Bo", "Ann"])


def test_each_undo_brings_back_the_one_deleted_before(family):
    for name in ("Ann", "Bo", "Cy"):
        delete(family, name)
    family.click("Undo")
    assert listed(family) == ["Cy"]
    family.press("Ctrl+Z")
    assert listed(family) == ["Cy", "Bo"]
    family.press("Ctrl+Z", "Ctrl+Z")
    assert listed(family) == ["Cy", "Bo", "Ann"]


def test_undo_gets_past_somebody_who_is_gone_for_good(family, save):
    delete(family, "Ann")
    delete(family, "Bo")
    query(save, "DELETE FROM players WHERE name = 'Bo'")
    family.press("Ctrl+Z")
    assert "Bo is gone." in family.notice
    family.press("Ctrl+Z")
    assert family.notice == "Ann is back."


@pytest.mark.parametrize(
    "again",
    [
        lambda person: person.click_again(),
        lambda person: person.press("Return", "Return"),
        lambda person: person.hold("Space"),
    ],
    ids=["click", "Enter", "Space"],
)
def test_delete_pressed_again_deletes_nobody_else(family, save, again):
    family.click("Delete", double=True)
    again(family)
    assert (family.page_name, names(Users(save))) == ("PLAYERS", ["Bo", "Ann"])


def test_delete_for_good_removes_the_chosen_one_alone(family, save):
    delete(family, "Ann")
    delete(family, "Bo")
    family.click("Recently Deleted")
    family.click_row("Ann")
    family.click("Delete For Good")
    assert "Delete Ann for good" in family.question
    family.click("Yes, Delete For Good")
    assert listed(family) == ["Bo"]
    assert query(save, "SELECT name FROM players ORDER BY name") == [("Bo",), ("Cy",)]


def test_the_listed_player_is_deleted_and_not_a_new_one_of_that_name(family, users, save):
    users.players.rename(users.players.find("Cy"), "Cyril")
    add_player(save, "Cy", 7)
    family.click("Delete")
    assert (names(users), counts(save, "Cy")) == (["Cy", "Bo", "Ann"], (7, 0, 0))


def test_bringing_somebody_back_does_not_change_who_is_playing(family, start):
    delete(family, "Cy")
    family.click_row("Ann", double=True)
    family.press("Ctrl+Z")
    family.exit()
    assert "Ann: change player or face" in start().buttons()


def test_stats_and_the_face_are_those_of_the_chosen_player(family):
    family.click_row("Ann")
    for button in ("Stats", "Face"):
        family.click(button)
        assert (family.page_name, "Ann" in family.reads()) == (button.upper(), True)
        family.click("Back")
    family.click("Menu")
    assert "Cy: change player or face" in family.buttons()


def test_the_list_gives_each_player_their_own_wins_and_stars(start, save):
    add_player(save, "Ann", 2, 3, 4)
    add_player(save, "Bo", 0, 1, 5)
    person = start()
    person.new_game("Cy")
    person.press("Ctrl+G", "Return")
    person.play("LWWWW")
    person.press("Ctrl+L")
    assert person.rows() == [["Cy", "1 star"], ["Bo", ""], ["Ann", "2 wins"]]
