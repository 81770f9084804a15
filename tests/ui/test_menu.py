"""The menu, the keys that lead away from it, and changing the player or the face."""

from datetime import datetime

import pytest

from rps_gui import Users
from rps_gui.game.ladder.rungs import rung_of
from tests.helpers import add_player, counts, names, player, query

CARDS = ("Classic Game", "Ladder", "Today's Stranger", "Friends")


def change(name):
    return f"{name}: change player or face"


def continues(person):
    return [name for name in person.buttons() if name.startswith("Continue")]


def played(save):
    """The opponent, kind, length and seed of each match that has a round."""
    columns = "opponent, kind, length, seed"
    return query(save, f"SELECT {columns} FROM matches WHERE wins + ties + losses AND side = 0")


def test_the_classic_game_is_one_of_four_equal_cards_and_its_labels_stay(start):
    buttons = start().buttons()
    others = {"Start a New Game", "Load a Game", "High Scores", "Settings", "Help", "Exit"}
    assert set(buttons) == {*CARDS, *others}
    widths = [buttons[card].width() for card in CARDS]
    assert max(widths) - min(widths) <= 1


def test_the_classic_card_plays_as_the_current_player(start, save):
    add_player(save, "Bo")
    add_player(save, "Ann", 2)
    person = start()
    person.click("Classic Game")
    assert person.sees("Welcome back Ann. Let's play!")
    person.click("Play")
    person.play("W")
    assert (counts(save, "Ann"), counts(save, "Bo")) == ((3, 0, 0), (0, 0, 0))


def test_enter_three_times_leads_to_the_first_move_against_boulder(start, save):
    start().press("Return", "Return", "Return", "R")
    assert [rung_of(match[0]) for match in played(save)] == ["boulder"]


def test_a_new_game_by_keys_is_free_play_against_random(start, save):
    person = start()
    person.new_game("Ann")
    person.press("Return", *"RPS123")
    assert played(save) == [("random", "free", 0, None)]
    moves = query(save, "SELECT player_move FROM rounds ORDER BY number")
    assert [move for (move,) in moves] == [0, 1, 2, 0, 1, 2]


def test_ctrl_g_and_enter_lead_to_the_ladders_next_match(ann, save):
    ann.press("Return", "Ctrl+G", "Return", "R")
    assert [rung_of(match[0]) for match in played(save)] == ["boulder"]


def test_ctrl_d_and_enter_lead_to_todays_stranger_and_n_to_naming_it(start, save):
    person = start(lambda: datetime(2026, 12, 25, 12).timestamp())
    person.new_game("Ann")
    person.press("Return", "Ctrl+D", "Return", "R", "N")
    assert ([match[3] for match in played(save)], person.page_name) == ([20261225], "NAME_IT")


def test_ctrl_l_and_a_name_lead_to_that_player_or_to_the_offer(ann, users):
    for name in ("Bo", "Bob", "Cy"):
        users.create_user(name)
    users.delete_user("Cy")
    for name, words in (("bo", "Welcome back Bo."), ("cy", "Cy was deleted, but can come back.")):
        ann.press("Ctrl+L")
        ann.type(name)
        ann.press("Return")
        assert ann.sees(words)
    ann.press("Return")
    assert ann.sees("Welcome back Cy.")


def test_ctrl_j_and_two_names_lead_to_first_to_5(start, save):
    pair = start()
    pair.two_players("Ann", "Bo")
    pair.press("Return", *"AL", *"SJ", *"DK")
    assert (played(save), pair.sees("3 : 0")) == ([("person", "tournament", 5, None)], True)


def test_ctrl_k_and_three_names_lead_through_a_cup_by_enter(start, save):
    friends = start()
    friends.press("Ctrl+K")
    for name in ("Ann", "Bo", "Cy", ""):
        friends.type(name)
        friends.press("Return")
    for _match in range(2):
        assert friends.page_name == "CUP"
        friends.press("Return", *"AL" * 3, "Esc", "Return")
    assert [match[:3] for match in played(save)] == [("person", "cup match", 3)] * 2
    assert friends.sees("wins the cup!")
    friends.press("Esc")
    assert continues(friends) == []


def test_enter_on_the_menu_continues_only_what_is_unfinished(ann):
    ann.play_match("Random", "First to 5", 2)
    ann.play("W")
    ann.press("Esc")
    assert ann.sees("First to 2 against Random · 1 : 0")
    ann.press("Return")
    ann.play("W")
    ann.press("Esc", "Esc")
    assert (continues(ann), ann.focus) == ([], "Classic Game")


def test_continue_is_the_current_players_own(ann):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    ann.new_game("Bo")
    ann.press("Esc")
    assert continues(ann) == []


def test_free_play_keeps_its_score_until_the_game_is_closed(ann, start):
    ann.click("Play")
    ann.play("WW")
    ann.press("Esc", "Return")
    assert {"2 : 0", "Round #3"} <= set(ann.reads())
    ann.exit()
    later = start()
    later.press("Return")
    assert {"0 : 0", "Round #3"} <= set(later.reads())


def test_free_play_against_a_deleted_player_is_not_offered(start, users):
    pair = start()
    pair.two_players("Ann", "Bo")
    pair.click("Free play")
    pair.click("Play")
    pair.press("A", "L")
    users.delete_user("Bo")
    pair.press("Esc")
    assert (pair.page_name, continues(pair)) == ("MENU", [])


def test_a_chosen_face_is_kept_and_painted(ann, save):
    ann.press("Return", "R", "Esc")
    ann.click(change("Ann"))
    ann.click("Face")
    for feature in ("Blue", "Cat", "Glasses", "Top hat"):
        ann.click(feature)
    ann.press("Right", "Return", "Esc")
    face = player(Users(save), "Ann").face
    assert (ann.page_name, face[:4]) == ("MENU", (5, 2, 4, 3))
    assert face in [paint.what[0] for paint in ann.painted() if paint.kind == "face"]


@pytest.mark.parametrize("name", ["Bo", "Cy"])
def test_the_face_in_the_corner_leads_back_to_where_it_was_clicked(ann, save, name):
    add_player(save, "Bo")
    ann.press("Ctrl+G")
    ann.click(change("Ann"))
    ann.type(name)  # The list has the focus, but hands typing on to the field.
    ann.click("Play" if name == "Bo" else "New Player")
    assert (ann.page_name, change(name) in ann.buttons()) == ("LADDER", True)
    assert set(names(Users(save))) == {"Ann", "Bo", name}


def test_the_menu_follows_the_day_overnight(start):
    now = [datetime(2026, 12, 25, 23, 59, 59, 990_000).timestamp()]
    person = start(lambda: now[0])

    def faces():
        return [paint.what for paint in person.painted() if paint.kind == "face"]

    yesterday = faces()
    now[0] += 2
    person.wait_until(lambda: faces() != yesterday)
