"""A page never shows what the save no longer holds, and a detour costs no choice."""

from tests.helpers import add_player


def delete_bo(person, save):
    add_player(save, "Bo", 3)
    person.press("Ctrl+L")
    person.click_row("Bo")
    person.click("Delete")
    person.click_row("Ann", double=True)


def test_the_high_scores_follow_an_undo(ann, save):
    delete_bo(ann, save)
    ann.press("Ctrl+H", "Ctrl+Z")
    assert [cells[1] for cells in ann.rows()] == ["Bo", "Ann"]


def test_an_undo_leaves_the_match_on_the_game_page_alone(ann, save):
    delete_bo(ann, save)
    ann.click("Play")
    ann.play("W")
    ann.press("Ctrl+Z")
    ann.play("W")
    assert (ann.page_name, ann.sees("2 : 0")) == ("GAME", True)


def test_a_match_between_two_waits_for_a_deleted_player(start):
    pair = start()
    pair.two_players("Ann", "Bo")
    pair.press("Return", "A", "L", "Ctrl+L")
    pair.click_row("Bo")
    pair.click("Delete")
    pair.click("Menu")
    assert "Continue as Ann" not in pair.buttons()
    pair.press("Ctrl+Z", "Return")
    assert {"Bo", "1 : 0"} <= set(pair.reads())


def test_a_new_name_shows_in_a_sitting_that_goes_on(ann):
    ann.click("Play")
    ann.play("W")
    ann.press("Ctrl+L", "F2")
    ann.type("Anna")
    ann.press("Return", "Esc", "Return")
    assert {"Anna", "1 : 0"} <= set(ann.reads())


def test_the_classic_page_keeps_its_choices_over_a_detour(ann):
    ann.click("Mind Reader")
    ann.press("F1", "Esc", "Return")
    assert (ann.page_name, ann.sees("Mind Reader")) == ("GAME", True)
