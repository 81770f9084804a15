"""Meeting strangers and naming their habits, by clicks and keys."""

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QListView, QScrollBar, QTableView

from rps_gui import Move
from tests.helpers import locked
from tests.ui.test_stage import spots
from tools.tour.autoplay import play, settle

# What the stranger of 25 December 2026 does. tests/opponents/test_strangers.py pins it.
FIRST_PART = "After it plays Scissors: It plays what beats your last move."
OTHER_PART = "After any other round: It plays what loses to its own last move."
WRONG_PART = "After any other round: It plays Rock."
HEART = "#ef4760"
DISCS = {Move.ROCK: "#ffcb66", Move.PAPER: "#3f9be8", Move.SCISSORS: "#6340b8"}


def name_it(person, *parts):
    person.click("Name It")
    for part in parts:
        person.click(part)
    person.click("That's It!")


def meet(person, number):
    person.press("Ctrl+D")
    while person.focus != "The stranger's number":
        person.press("Tab")
    person.type(str(number))
    person.press("Return")


def spoken_rounds(person):
    (strip,) = [it for it in person.shown(QListView) if it.accessibleName()]
    model = strip.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def test_todays_stranger_is_named(ann):
    assert ann.sees("Plimur")
    assert ann.sees("Try an easy one first")
    ann.press("Return")
    ann.play("TLWWLW")
    assert ann.is_shown("6 hearts left")
    name_it(ann, FIRST_PART, OTHER_PART)
    assert ann.sees("6 hearts after 6 rounds")
    assert ann.sees("It plays what loses to its own last move.")
    assert ann.sees("kept 6 hearts. You did just as well!")

    ann.click("Copy Result")
    assert QApplication.clipboard().text().splitlines() == [
        "Rock Paper Scissors · Stranger #20261225 · Medium",
        "❤️❤️❤️❤️❤️❤️🖤🖤",
        "I named its habit with 6 hearts left.",
        "3 wins, 1 tie, 2 losses",
    ]
    ann.click("Review")
    ann.wait_for(OTHER_PART)
    assert ann.sees("6 hearts left")
    assert not ann.sees("It kept to that")
    assert "pink round" in spoken_rounds(ann)[1]
    ann.press("Ctrl+D")
    assert ann.sees("Named with 6 hearts")
    assert "Play" not in ann.buttons()
    assert ann.window.controller.players.current.score == (0, 0, 0)
    ann.press("Esc")
    assert ann.sees("Named with 6 hearts")
    ann.click("High Scores")
    (table,) = ann.shown(QTableView)
    cells = [table.model().index(0, column).data() for column in range(5)]
    assert cells == ["1", "Ann", "6", "0", "1"]
    ann.press("Ctrl+T")
    assert ann.sees("1 named")
    (past_matches,) = ann.shown(QTableView)
    assert past_matches.model().index(0, 1).data() == "6 hearts left"


def test_it_gives_its_first_move_away(ann):
    ann.click("Play")
    assert "Scissors" in str(ann.window.controller.playing.snapshot.line)
    ann.press("R")
    assert ann.sees("You win")


def test_the_last_heart_is_warned_of_and_leaves_one_answer(ann):
    ann.click("Play")
    ann.play("L")
    assert ann.sees("A lost round costs a heart.")
    ann.play("L" * 6)
    assert ann.sees("you have only one left")
    ann.play("L")
    ann.press("R", "Esc", "Ctrl+D", "Return")
    assert ann.sees("one last chance")
    assert len(spoken_rounds(ann)) == 8
    name_it(ann, FIRST_PART, OTHER_PART)
    assert ann.sees("Just in time!")
    assert ann.sees("0 hearts after 8 rounds")


def test_a_wrong_last_answer_loses_and_the_habit_is_shown(ann):
    meet(ann, 100001)  # It always plays Scissors.
    ann.press(*"P" * 8, "N")
    assert ann.sees("A wrong answer now ends the match.")
    ann.click("In every round: It plays what beats your last move.")
    ann.click("That's It!")
    assert ann.sees("Not this time")
    assert ann.sees("It plays Scissors.")


@pytest.mark.parametrize(
    ("moves", "praise", "verdict"),
    [("RR", "You named it!", "A lucky guess: 2 habits"), ("RSR", "Master detective!", "No luck")],
)
def test_the_result_has_the_answer_given_and_tells_luck_from_proof(ann, moves, praise, verdict):
    meet(ann, 100001)
    ann.press(*moves)
    name_it(ann, "In every round: It plays its own last move again.")
    assert ann.sees("It plays its own last move again.")
    assert ann.sees(praise)
    assert ann.sees(verdict)
    assert ann.sees("You beat the robot!")


def test_the_clue_from_a_wrong_answer_can_turn_a_guess_into_a_proof(ann):
    meet(ann, 100001)  # It always plays Scissors.
    ann.press("R", "R")  # Two habits fit these rounds, and the clue rules one of them out.
    name_it(ann, "In every round: It plays what loses to your last move.")
    ann.click("In every round: It plays Scissors.")
    ann.click("That's It!")
    assert ann.sees("No luck needed")


def test_the_idea_and_the_clue_stay_in_view_while_the_player_plays_on(ann):
    ann.click("Play")
    ann.play("T")
    name_it(ann, FIRST_PART, WRONG_PART)
    ann.click("Play On")
    assert ann.sees("it would play Scissors.")
    ann.click("Name It")
    ann.click(OTHER_PART)
    ann.click("Play On")
    assert ann.sees("If your idea is right, it plays Rock next.")
    meet(ann, 20261225)
    ann.click("Name It")
    assert ann.buttons()[OTHER_PART].isChecked()
    meet(ann, 204816)
    assert not ann.sees("your idea")


def test_the_coming_round_is_pink_beforehand(ann):
    def has_pink():
        (strip,) = [it for it in ann.shown(QListView) if it.accessibleName()]
        image = strip.grab().toImage()
        pink = ann.window.theme.colour("pale_pink")
        return any(image.pixelColor(x, image.height() // 2) == pink for x in range(300))

    ann.click("Play")
    assert not has_pink()
    ann.press("R")  # It plays Scissors.
    assert has_pink()


def test_a_wrong_answer_costs_two_hearts_once_and_gives_a_clue(ann):
    ann.click("Play")
    ann.play("T")
    name_it(ann, FIRST_PART, WRONG_PART)
    assert ann.sees("Wrong! After you play Rock and it plays Rock, it would play Scissors.")
    ann.press("Return")
    ann.click("That's It!")
    assert ann.is_shown("6 hearts left")
    ann.click(OTHER_PART)
    ann.press("Return")
    assert ann.sees("6 hearts after 1 round")


def test_four_wrong_answers_lose_even_without_a_round_and_leaving_forgets_none(ann):
    ann.click("Play")
    name_it(ann, FIRST_PART, WRONG_PART)
    ann.click("Back")
    meet(ann, 100001)
    meet(ann, 20261225)
    assert ann.is_shown("6 hearts left")
    ann.click("Name It")
    ann.click(FIRST_PART)
    for reply in ("It plays Paper.", "It plays Scissors.", "It copies your last move."):
        ann.click(f"After any other round: {reply}")
        ann.click("That's It!")
    assert ann.sees("Not this time")
    assert ann.sees("0 hearts after 0 rounds")
    ann.press("Ctrl+T")
    (past_matches,) = ann.shown(QTableView)
    past_matches.setFocus()
    ann.press("Return")
    ann.wait_for(OTHER_PART)


def test_the_rounds_are_marked_and_an_answer_that_contradicts_them_cannot_be_given(ann):
    ann.click("Play")
    ann.press("R", "R", "P", "S", "N")  # It plays Scissors, Paper, Rock and Scissors.
    ann.click(FIRST_PART)
    assert spoken_rounds(ann)[1].endswith("pink round. Your answer plays Paper. It fits.")
    assert "Your answer" not in spoken_rounds(ann)[3]
    ann.click(WRONG_PART)
    assert spoken_rounds(ann)[3].endswith("Your answer plays Rock. It does not fit.")
    assert ann.sees("1 round does not fit.")
    ann.click("That's It!")
    ann.press("Return")
    assert ann.is_shown("7 hearts left")  # Only round 2 has cost one.
    assert not ann.is_shown("it would play")

    ann.click("Play On")
    ann.press("R", "N")
    assert ann.buttons()[WRONG_PART].isChecked()


def test_ticks_and_crosses_are_painted(ann):
    def pixels_of(colour):
        (strip,) = [it for it in ann.shown(QListView) if it.accessibleName()]
        image = strip.grab().toImage()
        wanted = ann.window.theme.colour(colour)
        foot = range(image.height() - 2 * ann.window.theme.unit, image.height())
        return sum(image.pixelColor(x, y) == wanted for x in range(0, 300, 2) for y in foot)

    ann.click("Play")
    ann.press("R", "R", "P", "S", "N")
    assert pixels_of("win") == pixels_of("loss") == 0
    ann.click(OTHER_PART)
    assert pixels_of("win") > pixels_of("loss") == 0
    ann.click(WRONG_PART)
    assert pixels_of("loss") > 0


def test_a_hard_one_is_named_by_keyboard_alone(ann):
    meet(ann, 314159)
    ann.play("TWWT")
    ann.press("N")
    (triggers,) = ann.shown(QComboBox)
    while triggers.currentText() != "After it plays Paper":
        ann.press("Down")
    ann.press("Tab", *["Right"] * 8, "Tab", *["Right"] * 7)
    assert ann.focus == "After any other round: It plays what beats your last move."
    ann.press("Return")
    assert ann.sees("You named it!")


def test_after_forty_rounds_one_can_only_answer_or_give_up(ann):
    ann.click("Play")
    ann.press("R")
    play(ann.window, "T" * 39)
    ann.press("R")
    assert ann.sees("That was the last round.")
    assert len(spoken_rounds(ann)) == 40
    ann.press("Return")
    assert "Play On" not in ann.buttons()
    ann.click(FIRST_PART)
    ann.click(OTHER_PART)
    assert ann.buttons()["That's It!"].isEnabled()
    ann.click("Give Up")
    assert ann.sees("0 hearts after 40 rounds")


def test_an_answer_that_cannot_be_saved_tells_nothing_until_it_is(ann, folder):
    ann.click("Play")
    with locked(folder / "rps.dat"):
        name_it(ann, FIRST_PART, WRONG_PART)
        assert ann.is_shown("8 hearts left")
        assert not ann.sees("Wrong!")
    ann.wait_for("Wrong!")
    assert ann.is_shown("6 hearts left")


def test_a_second_window_cannot_take_a_wrong_answer_back(ann, start, calendar):
    ann.click("Play")
    ann.play("T")
    other = start(calendar)
    other.press("Ctrl+D", "Return")
    name_it(other, FIRST_PART, WRONG_PART)
    name_it(ann, FIRST_PART, OTHER_PART)
    assert ann.place == "MENU"
    ann.click(next(name for name in ann.buttons() if name.startswith("Continue")))
    assert ann.is_shown("6 hearts left")


def test_pictures_and_rounds_stay_in_view_together_with_a_large_font(ann, system_font):
    system_font(24)
    meet(ann, 314159)
    ann.press("R", "N")
    settle(ann.window)
    assert not [bar for bar in ann.shown(QScrollBar) if bar.maximum()]


def test_one_rule_in_both_boxes_is_refused_at_no_cost(ann):
    ann.click("Play")
    name_it(ann, "After it plays Scissors: It plays Rock.", WRONG_PART)
    ann.press("Return")
    assert ann.sees("two different rules")
    assert ann.is_shown("8 hearts left")


def test_a_picture_sets_out_from_a_move_that_its_heading_allows(ann):
    def starts_with(choice):
        picture = ann.buttons()[f"{choice}: It plays its own last move again."].picture
        return {move for move, colour in DISCS.items() if spots(picture, colour)}

    ann.click("Play")
    ann.click("Name It")
    assert starts_with("After it plays Scissors") == {Move.SCISSORS}
    assert starts_with("After any other round") == {Move.ROCK}
