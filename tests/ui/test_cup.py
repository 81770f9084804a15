"""An evening with friends, from the window."""

import pytest

from rps_gui import Users
from rps_gui.ui.friends.bracket import Bracket
from rps_gui.ui.look.colours import LIGHT
from rps_gui.ui.look.faces import Mood
from tests.helpers import locked, player, query
from tests.ui.friends import (
    choose_from_the_menu,
    leave_the_cup,
    next_two,
    offer,
    play,
    play_next,
    start_cup,
)

FIVE = ["Ann", "Bo", "Cy", "Di", "<b>Ed&"]

# The offscreen platform says this of every pop-up menu.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def three(start):
    return start_cup(start(), FIVE[:3])


def lines_of_the_bracket(person):
    """Each painted name with the score and the mood beside it, column by column from the top."""
    painted = person.painted()
    names = [paint for paint in painted if paint.what in FIVE]
    lines = []
    for name in sorted(names, key=lambda paint: (round(paint.box.x()), paint.box.y())):
        reach = name.box.adjusted(-15, 0, 5, 0)
        beside = [it for it in painted if it.box.intersects(reach) and it is not name]
        [mood] = [it.what[1] for it in beside if it.kind == "face"]
        lines.append((name.what, "".join(it.what for it in beside if it.kind == "text"), mood))
    return lines


def test_five_play_four_matches_across_a_restart_and_the_board_remembers(start, save):
    person = start_cup(start(), FIVE)
    assert person.sees("First to 3")
    play_next(person)
    left, right = next_two(person)
    person.press("Return")
    play(person, "W")
    person.exit()

    person = start()
    assert offer(person) == f"Cup: {left} against {right} · 1 : 0"
    person.press("Return")
    assert (next_two(person), person.focus) == ([left, right], "Resume Match")
    play_next(person, "WW")
    play_next(person)
    champion = play_next(person)
    assert (person.sees(f"{champion} wins the cup!"), person.heard[-1]) == (True, "match-won")
    assert query(save, "SELECT count(DISTINCT uid) FROM matches") == [(4,)]
    person.click("All the Matches")
    assert [score for _name, score, _mood in lines_of_the_bracket(person)] == ["3", "0"] * 4

    person.press("Ctrl+H")
    first, *others = person.rows()
    assert (first[1], first[2], first[4]) == (champion, "1", "0")
    assert [(row[2], row[4]) for row in others] == [("0", "1")] * 4
    person.click_row(champion)
    assert person.sees("1 cup")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_bracket_paints_each_score_beside_its_player(three, language):
    left, right = next_two(three)
    [third] = set(FIVE[:3]) - {left, right}
    play_next(three, "WLLL")
    three.press("Return")
    play(three, "WWL")
    three.press("Esc", "Return")
    three.window.controller.preferences.change(language=language)
    assert lines_of_the_bracket(three) == [
        (left, "1", Mood.DISMAYED),
        (right, "3", Mood.PLEASED),
        (right, "2", Mood.CALM),
        (third, "1", Mood.CALM),
    ]


def test_a_golden_line_leads_the_winner_to_their_own_row_of_the_final(three):
    play_next(three)
    [bracket] = three.shown(Bracket)
    faces = [it.box for it in three.painted_on(bracket) if it.kind == "face"]
    picture = three.window.grab().toImage()
    x = round(faces[-1].left() - 0.5 * three.window.theme.unit)  # It is just before the final.
    colours = [picture.pixelColor(x, round(face.center().y())).name() for face in faces[-2:]]
    assert [colour == LIGHT.bronze for colour in colours] == [True, False]


def test_again_draws_anew(three, save):
    play_next(three)
    play_next(three)
    three.click("Again")
    assert three.focus == "Play"
    assert [score for _name, score, _mood in lines_of_the_bracket(three)] == [""] * 3
    assert query(save, "SELECT count(DISTINCT uid), count(*) FROM cups") == [(2, 6)]


def test_whoever_has_to_leave_gives_a_walkover(three):
    left, right = next_two(three)
    leave_the_cup(three, left)
    assert three.is_shown(f"Semi-final: {right} goes through without playing.")
    last = next_two(three)[1]
    leave_the_cup(three, right)
    assert three.sees(f"{last} wins the cup!")
    three.click("Again")
    assert three.typed_names() == [last, "Player 2"]


@pytest.mark.parametrize("choice", ["Bo Has to Leave", "Give Up the Cup"])
@pytest.mark.parametrize("key", ["Return", "Esc"])
def test_leaving_and_giving_up_ask_first_and_no_key_says_yes(three, save, choice, key):
    choose_from_the_menu(three, choice)
    assert three.question
    three.press(key)
    assert (three.page_name, three.question) == ("CUP", "")
    assert query(save, "SELECT DISTINCT state FROM cups") == [("playing",)]


def test_the_menu_goes_to_somebody_who_is_still_in_the_cup(three):
    three.press("Esc")
    assert three.focus == "Continue as Ann"
    three.press("Return")
    leave_the_cup(three, "Ann")
    three.press("Esc")
    assert three.focus in ("Continue as Bo", "Continue as Cy")
    three.press("Return")
    assert sorted(next_two(three)) == ["Bo", "Cy"]


def test_if_both_of_a_match_leave_neither_smiles(start):
    person = start_cup(start(), FIVE[:4])
    left, right = next_two(person)
    leave_the_cup(person, left)
    leave_the_cup(person, right)
    lines = [line for line in lines_of_the_bracket(person) if line[0] in (left, right)]
    assert lines == [(left, "", Mood.DISMAYED), (right, "", Mood.DISMAYED)]
    assert person.sees(f"{play_next(person)} wins the cup!")


@pytest.mark.parametrize("for_good", [False, True])
def test_a_champion_never_changes(three, users, for_good):
    play_next(three)
    champion, other = next_two(three)
    leave_the_cup(three, other)
    gone = player(users, champion)
    users.delete_user(champion)
    if for_good:
        users.players.delete_for_good(gone)
    three.press("F1", "Esc")
    assert three.sees("a deleted player wins the cup!")
    three.press("Ctrl+H")
    three.click("Friends")
    assert [row[2] for row in three.rows()] == ["0", "0"]


def test_continue_finds_the_cup_when_the_current_player_is_deleted(three, save):
    three.press("Esc")
    Users(save).delete_user("Ann")
    three.press("Ctrl+L", "Esc", "Return")
    assert (three.page_name, sorted(next_two(three))) == ("CUP", ["Bo", "Cy"])


def test_a_cup_can_be_given_up_and_is_then_not_offered(three):
    play_next(three)
    choose_from_the_menu(three, "Give Up the Cup")
    three.click("Give Up the Cup")
    assert three.sees("Its matches still count.")
    three.press("Esc")
    assert offer(three) is None
    three.click("Friends")
    assert (three.typed_names(), "Resume the Cup" in three.buttons()) == (FIVE[:3], False)


def test_friends_leads_back_to_the_cup_after_a_match_in_between_and_a_renaming(three, users):
    winner = play_next(three)
    three.two_players("Bo", "Cy")
    three.press("Return")
    assert three.sees("First to 5")
    play(three, "W")
    users.players.rename(player(users, winner), "Zoë")
    three.press("Ctrl+K", "Return", "Return", "Return", "Return")
    assert (three.page_name, next_two(three)[0]) == ("CUP", "Zoë")


def test_a_bye_is_explained_the_celebration_is_not_missed_and_then_nothing_is_left(three):
    assert three.sees("The luck of the draw")
    play_next(three)
    champion, _other = next_two(three)
    three.press("Return")
    play(three, "WWW")
    three.press("Esc")
    assert (three.page_name, "Menu" in three.buttons()) == ("RESULT", False)
    three.press("Esc")
    assert three.sees(f"{champion} wins the cup!")
    three.press("Esc")
    assert offer(three) is None


def test_a_locked_save_delays_a_match_of_the_cup_and_loses_nothing(three, save):
    with locked(save):
        three.press("Return")
    assert (three.page_name, three.focus) == ("CUP", "Retry")
    three.press("Return")
    assert (three.page_name, three.sees("Semi-final: First to 3")) == ("GAME", True)


def test_the_celebration_moves_and_then_comes_to_rest(three):
    def boxes():
        return [paint.box for paint in three.painted()]

    play_next(three)
    play_next(three)
    at_rest = boxes()
    three.window.controller.preferences.change(animation="full")
    three.window.go(three.window.visit)
    assert boxes() != at_rest
    three.wait_until(lambda: boxes() == at_rest)


def test_the_champion_is_painted_larger_than_the_others(three, users):
    play_next(three)
    champion = play_next(three, "LLL")
    heights = {it.what[0]: it.box.height() for it in three.painted() if it.kind == "face"}
    assert set(heights) == {player(users, name).face for name in FIVE[:3]}
    assert max(heights, key=heights.get) == player(users, champion).face
