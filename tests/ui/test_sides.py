"""Two people keep their sides and their scores, whichever of them comes back to the match."""

import pytest

from tests.helpers import query

KEYS = {"W": ("S", "J"), "T": ("A", "J"), "L": ("D", "J")}  # The outcome is the left player's.


@pytest.fixture
def pair(start):
    """Ann on the left and Bo on the right, in a match of first to 5."""
    person = start()
    person.two_players("Ann", "Bo")
    person.press("Return")
    return person


def play(person, outcomes):
    for outcome in outcomes:
        person.press(*KEYS[outcome])


def become(person, name):
    person.press("Ctrl+L")
    person.type(name)
    person.press("Return", "Esc")


def offer(person):
    """What the focused button of the menu, Continue, says that it leads to."""
    return person.buttons()[person.focus].accessibleDescription()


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
    assert offer(pair) == "First to 5 against Ann, at 1 : 2"
    pair.press("Return")
    play(pair, "W")
    assert scores(save, "open") == [("Ann", 3, 1), ("Bo", 1, 3)]


def test_continue_after_a_finished_match_keeps_the_sides(pair, save):
    play(pair, "WWWWW")
    become(pair, "Bo")
    assert offer(pair) == "New match: First to 5 against Ann"
    pair.press("Return")
    play(pair, "W")
    assert scores(save, "open") == [("Ann", 1, 0), ("Bo", 0, 1)]


@pytest.mark.parametrize("next_pair", [("Ann", "Cy"), ("Cy", "Bo")])
def test_starting_another_match_abandons_both_sides_of_the_first(pair, save, next_pair):
    play(pair, "W")
    pair.two_players(*next_pair)
    pair.press("Return")
    assert scores(save, "abandoned") == [("Ann", 1, 0), ("Bo", 0, 1)]


def test_continue_remembers_that_free_play_came_last(pair, start):
    play(pair, "W")
    pair.press("Ctrl+N", "Return", "Return", "R")
    pair.exit()
    assert offer(start()) == "New match: Free play against Random"
