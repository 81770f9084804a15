"""Choosing who plays."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QLineEdit

from rps_gui import Users
from rps_gui.game.players.face import Face
from tests.helpers import add_player, locked, names, player
from tests.ui.friends import enter_names, from_left_to_right, play, start_cup


def faces_on_show(person):
    return [paint.what[0] for paint in person.painted() if paint.kind == "face"]


def saved_faces(save, *people):
    return [player(Users(save), name).face for name in people]


def name_fields(person):
    return [box.findChild(QLineEdit) for box in person.shown(QComboBox)]


def test_the_mouse_adds_and_removes_players_who_keep_the_face_that_they_were_shown(ann, save):
    ann.press("Esc")
    ann.click("Friends")
    for name in ("Cy", "Di"):
        ann.click("Add a player")
        ann.type(name)
    ann.click("Play without Player 2")
    assert ann.typed_names() == ["Ann", "Cy", "Di"]
    shown = faces_on_show(ann)
    ann.click("Wins needed: fewer")
    ann.click("Start the Cup")
    assert ann.sees("First to 2")
    assert set(saved_faces(save, "Ann", "Cy", "Di")) == set(shown)
    assert len({face.colour for face in shown}) == 3


def test_new_players_never_get_the_face_of_a_saved_one(start, users, save):
    add_player(save, "Ann")
    users.players.set_face(player(users, "Ann"), Face.numbered(3))
    start_cup(start(), ["Bo", "Cy", "Di", "Ed", "Flo"])
    assert len(set(saved_faces(save, *names(users)))) == 6


def test_a_click_on_a_face_opens_the_editor_for_that_player_alone(start, save):
    for name in ("Ann", "Bo"):
        add_player(save, name)
    before = saved_faces(save, "Ann", "Bo")
    person = start()
    enter_names(person, ["Ann", "Bo", "Cy"])
    assert person.sees("Click a face to change it.")
    person.click("Change Bo's face")
    assert (person.page_name, saved_faces(save, "Ann", "Bo")) == ("FACE", before)
    person.click("Cowboy hat")
    person.click("Done")
    assert person.typed_names() == ["Ann", "Bo", "Cy"]
    assert saved_faces(save, "Ann", "Bo") == [before[0], before[1]._replace(hat=8)]
    assert before[1]._replace(hat=8) in faces_on_show(person)


def test_the_editor_starts_from_the_face_that_a_new_name_was_shown(start):
    person = start()
    enter_names(person, ["Ann", "Bo"])
    shown = faces_on_show(person)
    person.click("Change Bo's face")
    person.click("Done")
    assert faces_on_show(person) == shown


def test_typed_names_outlast_a_visit_to_the_menu(ann):
    enter_names(ann, ["Bo", "Cy", "Di"])
    ann.press("Esc")
    ann.click("Friends")
    assert ann.typed_names() == ["Bo", "Cy", "Di"]


def test_a_long_name_shows_how_it_begins(start):
    person = start()
    enter_names(person, ["Grandpa Joe from next door", "Bo"])
    assert name_fields(person)[0].cursorPositionAt(QPoint(1, 5)) == 0


def test_a_click_and_some_letters_replace_a_name_but_not_one_that_is_being_typed(ann):
    ann.press("Ctrl+K")
    field = name_fields(ann)[1]
    for letters in ("Li", "ly"):
        ann.click_at(field, QPoint(field.width() - 3, field.height() // 2))
        ann.type(letters)
    assert ann.typed_names() == ["Ann", "Lily"]


def test_eight_is_the_most(start):
    person = start()
    enter_names(person, "ABCDEFG")
    assert person.sees("Add a player")
    person.type("H")
    person.press("Return")
    assert (person.focus, person.sees("Add a player")) == ("Start the Cup", False)
    person.press("Return")
    assert set("ABCDEFGH") <= {paint.what for paint in person.painted()}


@pytest.mark.parametrize(
    ("people", "reason"),
    [
        (["Ann", " ANN"], "themselves"),
        (["Ann", "Bo", "ANN"], "themselves"),
        (["Ann", "Bo", "x" * 31], "at most 30"),
        (["Ann", " "], "It takes two"),
    ],
)
def test_bad_names_are_refused_and_make_nobody(start, save, people, reason):
    person = start()
    enter_names(person, people)
    person.press("Return")
    assert (person.page_name, person.sees(reason), save.exists()) == ("FRIENDS", True, False)


def test_two_spellings_of_one_player_are_refused(start):
    person = start()
    person.two_players("Işık", "IŞIK")
    person.press("Return")
    assert (person.page_name, person.sees("themselves")) == ("FRIENDS", True)


def test_a_deleted_name_is_offered_back(start, save):
    add_player(save, "Bo", wins=4)
    Users(save).delete_user("Bo")
    person = start()
    person.two_players("Ann", "Bo")
    person.press("Return")
    assert (person.sees("Bo was deleted"), person.focus) == (True, "Bring Back")
    person.press("Return")
    person.click("Play")
    assert (person.page_name, player(Users(save), "Bo").score.wins) == ("GAME", 4)


def test_a_locked_save_keeps_the_names_until_retry(ann, save):
    ann.two_players("Bo", "Cy")
    with locked(save):
        ann.click("Play")
    assert ann.typed_names() == ["Bo", "Cy"]
    ann.click("Retry")
    assert from_left_to_right(ann, "Bo", "Cy") == ["Bo", "Cy"]


@pytest.mark.parametrize(
    ("pair", "is_offered"),
    [(("Ann", "Bo"), True), (("Bo", "Ann"), True), (("Ann", "Cy"), False), (("Cy", "Bo"), False)],
)
def test_a_match_is_offered_only_to_its_own_two(start, save, pair, is_offered):
    add_player(save, "Cy")
    person = start()
    person.two_players("Ann", "Bo")
    person.press("Return")
    play(person, "W")
    person.two_players(*pair)
    assert ("Resume Match" in person.buttons(), person.sees("Not finished")) == (is_offered,) * 2


def test_a_cup_is_offered_only_to_its_own_players(start, save):
    add_player(save, "Di")
    person = start_cup(start(), ["Ann", "Bo", "Cy"])
    enter_names(person, ["Cy", "Ann", "Bo"])
    assert "Resume the Cup" in person.buttons()
    enter_names(person, ["Cy", "Ann", "Di"])
    assert "Resume the Cup" not in person.buttons()
    person.press("Return")
    assert (person.question, person.focus) == (
        "A cup is not finished. A new cup ends it.",
        "Cancel",
    )


@pytest.mark.parametrize(
    ("names", "asks"),
    [(["Di", "Ed", "Cy"], True), (["Di", "Bo", "Ed"], True), (["Di", "Ed", "Flo"], False)],
)
def test_a_new_cup_asks_if_any_of_its_players_is_in_another(start, names, asks):
    person = start_cup(start(), ["Ann", "Bo", "Cy"])
    enter_names(person, names)
    person.press("Return")
    assert (bool(person.question), person.page_name) == (asks, "FRIENDS" if asks else "CUP")


def test_small_text_lies_on_a_plain_ground(start):
    def is_on_a_plain_ground(label):
        frames = [frame for frame in person.shown(QFrame) if frame.isAncestorOf(label)]
        return any(it.property("role") == "card" or it.objectName() == "header" for it in frames)

    person = start_cup(start(), ["Ann", "Bo", "Cy"])
    for _page in ("CUP", "FRIENDS"):
        roles = ("small", "muted", "section")
        small = [label for label in person.shown(QLabel) if label.property("role") in roles]
        assert small and all(map(is_on_a_plain_ground, small))
        person.press("Ctrl+K")
