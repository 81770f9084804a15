"""An evening with friends, from the window."""

import itertools
from collections import Counter

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QTableView

from rps_gui import Users
from rps_gui.ui.friends.bracket import Bracket
from rps_gui.ui.friends.champion import ChampionScene
from rps_gui.ui.look.people import PAINTS
from tests.helpers import add_player, locked, names, player, query
from tests.ui.person import LEFT

FIVE = ["Ann", "Bo", "Cy", "Di", "<b>Ed&"]

# The offscreen platform says this of every pop-up menu.
opens_a_menu = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def enter_names(person, company):
    person.press("Ctrl+K")
    for name in company:
        person.type(name)
        person.press("Return")


def start_cup(person, company):
    enter_names(person, company)
    person.press("Return")
    assert person.place == "CUP"
    return person


@pytest.fixture
def three(start):
    return start_cup(start(), FIVE[:3])


def next_two(person):
    texts = person.reads()
    return [texts[texts.index(side) - 1] for side in ("On the left", "On the right")]


def bracket(person):
    [picture] = person.shown(Bracket)
    return picture.accessibleName()


def left_wins(person, rounds=3):
    for _ in range(rounds):
        person.press("S", "J")


def play_next(person):
    """From the bracket to the bracket. The left one wins, and their name is returned."""
    left, _right = next_two(person)
    person.press("Return")
    left_wins(person)
    person.press("Esc")
    assert person.sees(f"{left} wins!")
    person.press("Return")
    return left


def choose_from_the_menu(person, label):
    person.click("Leave the Cup…")
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    [action] = [it for it in menu.actions() if it.text() == label]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    with person.qtbot.waitActive(person.window):
        person.window.activateWindow()


def test_five_play_four_matches_across_a_restart_and_the_board_remembers(start, save):
    person = start_cup(start(), FIVE)
    assert person.sees("First to 3")
    play_next(person)
    left, right = next_two(person)
    person.press("Return")
    left_wins(person, 1)
    person.exit()

    person = start()
    assert person.sees(f"Cup: {left} against {right}, at 1 : 0")
    person.press("Return")
    assert (next_two(person), person.focus) == ([left, right], "Resume Match")
    person.press("Return")
    left_wins(person, 2)
    person.press("Esc", "Return")
    play_next(person)
    champion = play_next(person)
    assert person.sees(f"{champion} wins the cup!")
    assert (len(person.shown(ChampionScene)), person.heard[-1]) == (1, "match-won")
    assert query(save, "SELECT count(DISTINCT uid) FROM matches") == [(4,)]
    person.click("All the Matches")
    assert bracket(person).count("3 : 0") == 4

    person.press("Ctrl+H")
    [model] = [view.model() for view in person.shown(QTableView)]
    assert [model.index(0, column).data() for column in (1, 2, 4)] == [champion, "1", "0"]
    assert model.rowCount() == 5
    person.type(champion)
    person.press("Down", "Right", "Return")
    assert person.sees("1 cup")


def test_the_bracket_paints_the_score_and_again_draws_anew(three, save):
    before = three.window.grab().toImage()
    three.press("Return")
    left_wins(three, 1)
    three.press("Esc", "Return")
    [picture] = three.shown(Bracket)
    area = picture.rect().translated(picture.mapTo(three.window, picture.rect().topLeft()))
    assert three.window.grab(area).toImage() != before.copy(area)
    three.press("Return")
    left_wins(three, 2)
    three.press("Esc", "Return")
    play_next(three)
    three.click("Again")
    assert (three.focus, "3 : 0" in bracket(three)) == ("Play", False)
    assert query(save, "SELECT count(DISTINCT uid), count(*) FROM cups") == [(2, 6)]


@opens_a_menu
def test_whoever_has_to_leave_gives_a_walkover(three):
    left, right = next_two(three)
    choose_from_the_menu(three, f"{left} Has to Leave")
    assert f"Semi-final: {right} goes through without playing." in bracket(three)
    last = next_two(three)[1]
    choose_from_the_menu(three, f"{right} Has to Leave")
    assert three.sees(f"{last} wins the cup!")
    three.click("Again")
    assert three.typed_names() == [last, "Player 2"]


def test_continue_finds_the_cup_when_the_current_player_is_deleted(three, save):
    three.press("Esc")
    Users(save).delete_user("Ann")
    three.press("Ctrl+L", "Esc", "Return")
    assert (three.place, sorted(next_two(three))) == ("CUP", ["Bo", "Cy"])


@opens_a_menu
def test_a_cup_can_be_given_up_and_is_then_not_offered(three):
    play_next(three)
    choose_from_the_menu(three, "Give Up the Cup")
    assert three.sees("Its matches still count.")
    three.press("Esc")
    assert not three.sees("Cup:")
    three.click("Friends")
    assert (three.typed_names(), "Resume the Cup" in three.buttons()) == (FIVE[:3], False)


def test_friends_leads_back_to_the_cup_after_a_match_in_between_and_a_renaming(three, users):
    winner = play_next(three)
    three.two_players("Bo", "Cy")
    three.press("Return")
    assert three.sees("First to 5")
    left_wins(three, 1)
    users.roster.rename(player(users, winner), "Zoë")
    three.press("Ctrl+K", "Return", "Return", "Return", "Return")
    assert (three.place, next_two(three)[0]) == ("CUP", "Zoë")


def test_the_mouse_adds_and_removes_players_who_keep_the_face_that_they_were_shown(start, save):
    add_player(save, "Ann")
    person = start()
    person.click("Friends")
    pickers = person.page.company.pickers
    for picker, name in zip(pickers[2:], ("Cy", "Di"), strict=False):
        person.click_at(picker, picker.rect().center() / 2)
        person.type(name)
    person.click("Play without Player 2")
    assert person.typed_names() == ["Ann", "Cy", "Di"]
    shown = [picker.face for picker in pickers[:3]]
    person.click("Wins needed: fewer")
    person.click("Start the Cup")
    assert person.sees("First to 2")
    assert [player(Users(save), name).face for name in ("Ann", "Cy", "Di")] == shown
    assert len({face.colour for face in shown}) == 3


def test_a_click_changes_a_face_which_is_kept_once_play_begins(start, save):
    add_player(save, "Ann")
    person = start()
    person.click("Friends")
    pickers = person.page.company.pickers[:2]
    before = [picker.face for picker in pickers]
    for picker in pickers:
        person.click_at(picker, picker.rect().center() / 2)
    shown = [picker.face for picker in pickers]
    assert not set(shown) & set(before)
    assert player(Users(save), "Ann").face == before[0]
    person.click("Play")
    assert [player(Users(save), name).face for name in ("Ann", "Player 2")] == shown
    assert {"Ann's keys", "Player 2's keys", "Paper"} <= set(person.reads())


def test_a_long_name_shows_how_it_begins(start):
    person = start()
    enter_names(person, ["Grandpa Joe from next door", "Bo"])
    assert person.page.company.pickers[0].field.cursorPositionAt(QPoint(1, 5)) == 0


def test_a_bye_is_explained_and_the_celebration_cannot_be_missed(three):
    assert three.sees("The luck of the draw")
    play_next(three)
    champion, _other = next_two(three)
    three.press("Return")
    left_wins(three)
    three.press("Esc")
    three.wait_for(f"{champion} wins the cup!")
    assert (three.sees("leads"), "Menu" in three.buttons()) == (False, False)
    three.press("Esc")
    assert len(three.shown(ChampionScene)) == 1
    three.press("Esc")
    assert three.sees("Ladder challenge against Boulder")


def test_eight_is_the_most(start):
    person = start()
    enter_names(person, "ABCDEFGH")
    assert (person.focus, person.sees("Add a player")) == ("Start the Cup", False)
    person.press("Return")
    assert bracket(person).count("Quarter-final") == 4


@pytest.mark.parametrize(
    ("company", "reason"),
    [(["Ann", "Bo", "ANN"], "themselves"), (["Ann", "Bo", "x" * 31], "30"), (["Ann", " "], "two")],
)
def test_a_bad_company_is_refused_and_makes_nobody(start, users, company, reason):
    person = start()
    enter_names(person, company)
    person.press("Return")
    assert (person.place, person.sees(reason), names(users)) == ("FRIENDS", True, [])


def test_a_locked_save_delays_a_match_of_the_cup_and_loses_nothing(three, save):
    with locked(save):
        three.press("Return")
        three.wait_for("The match could not start.")
    three.click("Retry")
    assert three.sees("Semi-final: First to 3")


def test_the_result_says_how_two_people_stand(start):
    person = start()
    person.two_players("Ann", "Bo")
    person.click("First to 5")
    person.press("Tab", "Ctrl+A")
    person.type("1")
    person.click("Play")
    for key, standing in (
        ("D", "Bo leads Ann by 1 match to 0."),
        ("S", "Ann and Bo have won 1 match each."),
        ("S", "Ann leads Bo by 2 matches to 1."),
    ):
        person.press(key, "J", "Esc")
        person.wait_for(standing)
        person.click("Rematch")


def test_the_champion_is_painted_larger_than_the_others(three, users):
    play_next(three)
    champion = play_next(three)
    [scene] = three.shown(ChampionScene)
    image = scene.grab().toImage()
    points = itertools.product(range(0, image.width(), 4), range(0, image.height(), 4))
    painted = Counter(image.pixelColor(x, y).name() for x, y in points)
    skin = {name: painted[PAINTS[player(users, name).face.colour].skin] for name in FIVE[:3]}
    assert max(skin, key=skin.get) == champion
    assert min(skin.values()) > 0


def test_a_click_and_some_letters_replace_a_name_but_not_one_that_is_being_typed(ann):
    ann.press("Ctrl+K")
    field = ann.page.company.pickers[1].field
    for letters in ("Li", "ly"):
        ann.click_at(field, QPoint(field.width() - 3, field.height() // 2))
        ann.type(letters)
    assert ann.typed_names() == ["Ann", "Lily"]
