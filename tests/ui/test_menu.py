"""The menu, and changing the player or the face from it."""

from datetime import datetime

import pytest
from PySide6.QtGui import QColor

from rps_gui import Users
from rps_gui.ui.look.people import PAINTS
from tests.helpers import add_player, names, player, query


def has_skin(widget, colour):
    """Whether a face of the colour with this number is painted on the widget."""
    image = widget.grab().toImage()
    skin = QColor(PAINTS[colour].skin).rgb()
    points = ((x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2))
    return any(image.pixel(x, y) == skin for x, y in points)


def change(name):
    return f"{name}: change player or face"


@pytest.mark.parametrize("by_mouse", [False, True])
def test_three_presses_lead_from_a_first_start_to_boulder(start, by_mouse):
    person = start()
    for button in ("Ladder", "Continue", "Challenge Boulder"):
        person.click(button) if by_mouse else person.press("Return")
    assert (person.place, person.sees("Boulder")) == ("GAME", True)
    person.play("W")
    person.press("Esc")
    assert person.focus == "Continue as Player 1"


def test_the_classic_choices_keep_their_labels(start):
    labels = {"Start a New Game", "Load a Game", "High Scores", "Exit"}
    assert labels <= set(start().buttons())


def test_a_chosen_face_is_painted_on_the_menu_and_kept(ann, save):
    ann.press("Esc")
    assert not has_skin(ann.buttons()[change("Ann")], 5)
    ann.click(change("Ann"))
    for part in ("Blue", "Cat", "Glasses", "Top hat"):
        ann.click(part)
    ann.press("Right", "Return")
    assert ann.place == "MENU"
    assert has_skin(ann.buttons()[change("Ann")], 5)
    assert player(Users(save), "Ann").face[:4] == (5, 2, 4, 3)
    ann.press("Ctrl+H")
    assert has_skin(ann.page.table, 5)
    ann.press("Ctrl+L")
    assert has_skin(ann.page.list, 5)


def test_two_clicks_change_the_player_on_the_ladder(ann, save):
    add_player(save, "Bo")
    ann.press("Ctrl+G", "Return")
    ann.play("W" * 10)
    ann.press("Ctrl+G")
    assert ann.sees("3 stars")
    ann.click(change("Ann"))
    ann.click("Play as Bo")
    assert (ann.place, ann.sees("3 stars")) == ("LADDER", False)
    assert change("Bo") in ann.buttons()


def test_a_new_player_comes_back_to_where_the_face_was_clicked(ann, save):
    ann.press("Ctrl+G")
    ann.click(change("Ann"))
    ann.click("New Player")
    ann.type("Cy")
    ann.press("Return")
    assert (ann.place, change("Cy") in ann.buttons()) == ("LADDER", True)
    assert sorted(names(Users(save))) == ["Ann", "Cy"]
    ann.press("Esc", "Return")
    assert (ann.place, ann.sees("Boulder")) == ("GAME", True)


def test_more_players_than_fit_are_found_in_the_list(start, save):
    for name in ("Zed", "A", "B", "C", "D", "Ann"):
        add_player(save, name)
    person = start()
    person.click(change("Ann"))
    assert "Play as Zed" not in person.buttons()
    person.click("More…")
    person.type("Zed")
    person.press("Return")
    assert person.focus == "Continue as Zed"


@pytest.mark.parametrize(
    ("keys", "opponent"), [((), "random"), (("Ctrl+G",), "boulder"), (("Ctrl+D",), "stranger")]
)
def test_a_new_player_reaches_a_first_move_by_the_promised_keys(start, save, keys, opponent):
    person = start(lambda: datetime(2026, 12, 25, 12).timestamp())
    person.new_game("Ann")
    person.press("Return")
    if keys:
        person.press(*keys, "Return")
    person.press("R")
    [(played, seed)] = query(save, "SELECT opponent, seed FROM matches WHERE wins + ties + losses")
    assert played == opponent
    assert (seed == 20261225) == (opponent == "stranger")


def test_continue_says_whether_it_begins_a_new_match(ann):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    ann.press("Esc")
    assert "First to 5 against Random, at 1 : 0" in ann.reads()
    ann.press("Return")
    ann.play("WWWW")
    ann.press("Esc", "Esc")
    assert "New match: First to 5 against Random" in ann.reads()
