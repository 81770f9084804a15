"""The page of the classic game: choosing a match, and coming back to one."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from rps_gui.game.match import Setup
from rps_gui.game.rules.classic import FirstTo
from tests.helpers import counts


def seed_field(person):
    return next(field for field in person.shown(QLineEdit) if field.accessibleName() == "Seed")


def test_a_click_after_the_winning_round_changes_nothing(ann, save):
    ann.play_match("Random", "First to 5", 1)
    ann.play("W")
    ann.click("Rock")
    ann.click("Paper")
    assert counts(save, "Ann") == (1, 0, 0)


def test_a_match_left_at_0_to_4_is_resumed_after_a_restart(ann, start, save):
    ann.play_match("Mind Reader", "First to 5")
    ann.play("LLLL")
    ann.exit()
    assert counts(save, "Ann") == (0, 0, 4)
    later = start()
    later.click("Continue as Ann")
    assert {"0 : 4", "Round #5", "Match point", "Mind Reader"} <= set(later.reads())
    later.press("Esc", "Ctrl+L", "Return")
    assert later.focus == "Resume Match"
    later.press("Return")
    later.play("L")
    later.wait_for("Mind Reader wins!")


def test_free_play_keeps_a_begun_match_and_a_new_match_ends_it(ann, save):
    ann.play_match("Random", "10 rounds", 1000)
    ann.play("WL")
    assert ann.sees("998 rounds left")
    ann.press("Ctrl+L", "Return")
    assert ann.sees("Not finished: 1,000 rounds against Random · 1 : 1")
    ann.play_match("Random", "Free play")
    ann.press("Ctrl+L", "Return")
    assert "Resume Match" in ann.buttons()
    ann.play_match("Random", "First to 5")
    assert "Ann has not finished this match: 1,000 rounds against Random." in ann.question
    ann.click("Start a New Match")
    ann.press("Ctrl+L", "Return")
    assert "Resume Match" not in ann.buttons()
    assert counts(save, "Ann") == (1, 0, 1)


def test_each_player_has_their_own_last_setup(ann):
    ann.click("Predictable")
    ann.click_at(seed_field(ann), QPoint(20, 10))
    ann.type("42")
    ann.click("10 rounds")
    ann.click("Rounds: more")
    ann.press("Return")
    ann.click("Rock")
    assert ann.sees("Rock smashes Scissors")  # the seed 42 opens with Scissors

    def chosen():
        return {name for name, button in ann.buttons().items() if button.isChecked()}

    ann.new_game("Bob")
    assert chosen() == {"Random", "Free play"}
    ann.press("Ctrl+L")
    ann.type("ann")
    ann.press("Return")
    assert (chosen(), seed_field(ann).text()) == ({"Predictable", "11 rounds"}, "42")


@pytest.mark.parametrize(
    ("kind", "typed", "words"), [("First to 5", 100, "1 to 99"), ("10 rounds", 1001, "1 to 1,000")]
)
def test_a_count_out_of_range_is_refused_with_the_range(ann, kind, typed, words):
    ann.play_match("Random", kind, typed)
    assert (ann.page_name, ann.sees(words)) == ("CLASSIC", True)


def test_a_seed_out_of_range_is_refused_with_the_range(ann):
    ann.click("Predictable")
    ann.click_at(seed_field(ann), QPoint(20, 10))
    ann.type("2147483648")
    ann.press("Return")
    assert ann.sees("-2,147,483,648 to 2,147,483,647")


def test_clicking_on_after_the_match_keeps_the_summary_from_under_the_mouse(ann):
    ann.play_match("Random", "First to 5", 1)
    ann.play("W")
    for _ in range(12):  # for longer than the last round would stay by itself
        ann.qtbot.wait(200)
        assert ann.page_name == "GAME"
        ann.click("Paper")
    ann.press("Esc")
    assert ann.page_name == "RESULT"


def test_a_rematch_keeps_the_seed(ann):
    ann.click("Predictable")
    ann.click_at(seed_field(ann), QPoint(20, 10))
    ann.type("42")  # which opens with Scissors; without a seed it would be Rock
    ann.play_match("Predictable", "First to 5", 1)
    ann.press("R", "Esc")
    ann.click("Rematch")
    ann.press("R")
    assert ann.sees("Rock smashes Scissors.")


def test_enter_resumes_until_the_setup_is_changed(ann):
    ann.play_match("Random", "First to 5")
    ann.play("L")
    ann.press("Ctrl+L", "Return", "Shift+Tab", "Shift+Tab")
    assert ann.focus == "First to 5"  # Tab stops at the checked choice alone
    ann.press("Return")
    assert ann.sees("0 : 1")
    ann.press("Ctrl+L", "Return", "Shift+Tab", "Shift+Tab", "Right", "Return")
    ann.click("Start a New Match")
    assert {"0 : 0", "10 rounds"} <= set(ann.reads())


def test_letters_cannot_be_typed_into_a_count(ann):
    ann.play_match("Random", "10 rounds", "1a²2")
    ann.press("Ctrl+N", "Return")
    assert "12 rounds" in ann.buttons()


def test_choosing_an_opponent_moves_no_control(ann):
    def places():
        return {name: button.mapTo(ann.window, QPoint()) for name, button in ann.buttons().items()}

    ann.click("10 rounds")
    ann.reads()
    before = places()
    ann.click("Predictable")
    assert ann.sees("Seed")
    assert places() == before


def test_creature_of_habit_is_not_offered_but_its_match_goes_on(ann):
    ann.window.controller.playing.start(Setup("habit", FirstTo(3)))
    ann.play("W")
    ann.press("Ctrl+N", "Return")
    assert "Creature of Habit" not in ann.buttons()
    assert ann.buttons()["Random"].isChecked()
    ann.click("Resume Match")
    assert ann.sees("Creature of Habit")
