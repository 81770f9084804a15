"""Two people keep their sides and their scores, whichever of them comes back to the match."""

import pytest
from PySide6.QtCore import QPoint

from tests.helpers import query
from tests.ui.friends import from_left_to_right, offer, play


@pytest.fixture
def pair(start):
    """Ann on the left and Bo on the right, in a match of first to 5."""
    person = start()
    person.two_players("Ann", "Bo")
    person.press("Return")
    return person


def become(person, name):
    person.press("Ctrl+L")
    person.type(name)
    person.press("Return", "Esc")


def scores(save, state):
    return query(
        save,
        f"""SELECT name, m.wins, m.losses FROM matches AS m JOIN players ON player_id = players.id
            WHERE state = '{state}' ORDER BY m.id""",
    )


def test_a_rematch_keeps_both_on_their_sides(pair, save):
    play(pair, "LLLLL")
    pair.press("Esc")
    pair.click("Rematch")
    play(pair, "W")
    assert scores(save, "open") == [("Ann", 1, 0), ("Bo", 0, 1)]


@pytest.mark.parametrize("restarts", [False, True])
def test_the_right_player_is_offered_their_own_score_and_stays_right(pair, start, save, restarts):
    play(pair, "WWL")
    if restarts:
        pair.exit()
        pair = start()
    become(pair, "Bo")
    assert offer(pair) == "First to 5 against Ann · 1 : 2"
    pair.press("Return")
    play(pair, "W")
    assert scores(save, "open") == [("Ann", 3, 1), ("Bo", 1, 3)]


def test_a_finished_match_leaves_nothing_to_continue(pair):
    play(pair, "WWWWW")
    become(pair, "Bo")
    assert offer(pair) is None


@pytest.mark.parametrize("next_pair", [("Ann", "Cy"), ("Cy", "Bo")])
def test_starting_another_match_abandons_both_sides_of_the_first(pair, save, next_pair):
    play(pair, "W")
    pair.two_players(*next_pair)
    pair.press("Return")
    assert (pair.focus, scores(save, "abandoned")) == ("Cancel", [])
    pair.click("Start a New Match")
    assert scores(save, "abandoned") == [("Ann", 1, 0), ("Bo", 0, 1)]


def test_continue_remembers_that_free_play_came_last(pair, start):
    play(pair, "W")
    pair.press("Ctrl+L", "Return", "Return", "R")
    pair.exit()
    assert offer(start()) == "Free play against Random"


def test_in_arabic_names_scores_and_buttons_stay_where_the_two_sit(start):
    pair = start(language="ar")
    pair.two_players("Ann", "Bo")
    pair.press("Return")
    play(pair, "WWL")
    assert from_left_to_right(pair, "Ann", "Bo") == ["Ann", "Bo"]
    middle = {paint.what: paint.box.center().x() for paint in pair.painted()}
    assert middle["2"] < middle["1"]
    for name, is_left in (("Ann", True), ("Bo", False)):
        buttons = [button for label, button in pair.buttons().items() if name in label]
        edges = [button.mapTo(pair.window, QPoint()).x() for button in buttons]
        assert [edge < pair.window.width() / 2 for edge in edges] == [is_left] * 3

    pair.press("Ctrl+K")
    # With no right-to-left mark before it, Ann's number is on the left, like her card.
    assert pair.sees("\N{FIRST STRONG ISOLATE}2 : 1")
