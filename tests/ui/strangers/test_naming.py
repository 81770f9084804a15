"""Playing a stranger and naming its habit, by clicks and keys."""

import pytest
from PySide6.QtWidgets import QComboBox, QListView, QScrollArea

from rps_gui.game.moves import Move
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.habits import Habit, Reply, Source
from tests.helpers import locked, query
from tests.ui.strangers.steps import answer, choose, copy_result, give_up, hearts, meet, name
from tools.tour.autoplay import settle

# After you play Rock, it plays what beats its own last move; otherwise what beats yours.
PLIMINA = 204816
HABIT = deal(PLIMINA).habit
PROOF = "RRRSRPR"
COPY_YOU = Reply(Source.YOUR_MOVE, 0)
ALWAYS_ROCK = Reply(Source.NOTHING, Move.ROCK)
WRONG = HABIT._replace(triggered=ALWAYS_ROCK)
HINT = "Hint, for one heart"


@pytest.fixture
def ann(ann):
    """Ann, before her first move against Plimina."""
    meet(ann, PLIMINA)
    return ann


def rounds_read_out(person):
    (strip,) = person.shown(QListView)
    return [strip.model().index(row, 0).data() for row in range(strip.model().rowCount())]


def test_a_proof_is_praised_and_its_narrowing_is_copied(ann):
    assert ann.sees("44 habits still fit")
    ann.press(*"RRRSR")
    assert ann.sees("3 habits still fit")
    assert ann.sees("Think of two ideas, and test which is right")
    ann.press(*"PR")
    assert ann.sees("1 habit still fits")
    assert ann.sees("That told them apart!")
    name(ann, PLIMINA)
    assert ann.sees("You named it!")
    assert ann.sees("No luck needed")
    assert ann.sees("After you play Rock: It plays what beats its own last move.")
    assert ann.sees("Habits that fitted: 44 → … → 3 → 1")
    assert hearts(ann) == (4, 1)
    assert copy_result(ann).splitlines() == [
        "Rock Paper Scissors · Stranger #204816 · Medium",
        "44 → 15 → 8 → 3 → 1",
        "❤️❤️❤️❤️🖤 You proved it. No luck needed!",
    ]


def test_a_guess_is_called_lucky(ann):
    ann.press(*"RRRSR")
    name(ann, PLIMINA)
    assert ann.sees("Lucky! 3 habits still fitted.")


def test_three_rounds_are_free_and_at_no_hearts_the_match_is_lost(ann):
    ann.play("LL")
    assert ann.sees("1 free round to go")
    ann.play("L")
    assert hearts(ann) == (5, 0)
    assert ann.sees("A lost round costs a heart")
    ann.play("LLL")
    assert not ann.sees("only one heart left")
    assert ann.buttons()[HINT].isEnabled()
    ann.play("L")
    assert hearts(ann) == (1, 4)
    assert ann.sees("only one heart left")
    assert not ann.buttons()[HINT].isEnabled()
    ann.play("L")
    ann.press("N")
    assert ann.page_name == "GAME"
    ann.press("Esc")
    assert ann.sees("Not this time")
    assert ann.sees("After any other round: It plays what beats your last move.")


def test_pink_is_explained_when_a_round_first_is(ann):
    ann.press("P")
    assert not ann.sees("pink")
    ann.press("R")
    assert ann.sees("After you play Rock, the next round is pink.")
    ann.press("R")
    assert ["pink" in it for it in rounds_read_out(ann)] == [False, False, True]
    ann.press("R")
    assert ann.sees("the next round is pink.")  # This is the third and last time.
    ann.press("R")
    assert ann.page_name == "GAME" and not ann.sees("pink")


def test_the_stranger_says_so_the_first_time_that_the_count_stands_still(ann):
    ann.press(*"PPP")
    assert not ann.sees("That told you nothing")
    ann.press("P")
    assert ann.sees("Plimina: “Ha! That told you nothing. Try something new!”")
    ann.press("P")
    assert not ann.sees("That told you nothing")
    assert ann.sees("Try a pair of moves that has not come up yet")


def test_an_answer_is_not_checked_beforehand_and_a_wrong_one_is_shown_its_round(ann):
    ann.press(*PROOF[:3], "N")
    choose(ann, WRONG)
    assert not ann.sees("not fit")
    assert not any("fit" in it for it in rounds_read_out(ann))
    assert ann.sees("If you are right, it plays Rock next.")
    assert ann.sees("A wrong answer costs 3 hearts.")
    ann.press("Return", "Return")
    assert ann.sees("Wrong! In round 2 it played Paper, after your Rock and its Rock.")
    assert ["Marked" in it for it in rounds_read_out(ann)] == [False, True, False]
    assert hearts(ann) == (2, 3)


def test_a_wrong_answer_that_fits_the_rounds_is_shown_a_situation_which_stays_in_view(ann):
    answer(ann, WRONG)
    clue = "After you play Rock and it plays Rock, it would play Paper."
    assert ann.sees(f"Wrong! {clue}")
    assert ann.sees("15 habits still fit")
    ann.click("Play On")
    ann.press("P", "N")
    choose(ann, HABIT)
    assert ann.sees(clue)
    assert not ann.sees("Wrong!")


def test_no_praise_follows_a_wrong_answer(ann):
    ann.press(*PROOF)
    answer(ann, WRONG)
    name(ann, PLIMINA)
    assert ann.sees("You stuck with it, and cracked it!")
    assert not ann.sees("No luck needed")


@pytest.mark.parametrize(("outcomes", "is_last"), [("TTTL", False), ("TTTLL", True)])
def test_an_answer_that_would_end_the_match_is_warned_of(ann, outcomes, is_last):
    ann.play(outcomes)
    ann.press("N")
    choose(ann, WRONG)
    assert ann.sees("A wrong answer now ends the match") == is_last
    ann.press("Return")
    assert ann.sees("Not this time") == is_last
    assert ann.sees("Wrong! In round 2")


def test_two_lines_that_come_to_the_same_are_refused_at_no_cost(ann):
    answer(ann, Habit(COPY_YOU, HABIT.trigger, ALWAYS_ROCK))
    assert ann.sees("Both lines come to the same")
    assert hearts(ann) == (5, 0)


def test_ticks_are_free_on_easy(ann):
    meet(ann, 100001)  # It always plays Scissors.
    ann.press(*"SRP", "N")
    answer(ann, Habit(COPY_YOU))
    assert ann.sees("1 round does not fit.")
    first, second, third = rounds_read_out(ann)
    assert "fit" not in first
    assert second.endswith("It fits.")
    assert third.endswith("It does not fit.")
    assert hearts(ann) == (5, 0)
    (strip,) = ann.shown(QListView)
    picture = strip.viewport().grab().toImage()
    for row, colour in ((1, "win"), (2, "loss")):
        tile = strip.visualRect(strip.model().index(row, 0))
        below = {
            picture.pixelColor(tile.center().x(), tile.bottom() - up).name() for up in range(20)
        }
        assert ann.window.theme.colour(colour).name() in below


def test_a_hint_shows_two_theories_and_leads_to_the_round_that_tells_them_apart(ann):
    ann.press(*"PPPP")
    before = hearts(ann)[0]
    ann.click(HINT, double=True)
    assert ann.sees("Here are two ideas that fit")
    assert hearts(ann)[0] == before - 1
    assert not ann.buttons()[HINT].isEnabled()
    ann.click("Play On")
    count = next(text for text in ann.reads() if "still fit" in text)
    for _step in range(3):
        for move in Move:
            if ann.sees(f"Hint: play {move.label} next."):
                ann.click(move.label)
                break
    assert not ann.sees(count)
    assert not ann.sees("Hint: play")


def test_when_one_habit_is_left_hints_say_where_to_look_and_outlast_an_exit(ann, start, clock):
    ann.press(*PROOF)
    ann.click(HINT)
    assert ann.sees("After you play Rock, it looks at its last move.")
    assert not ann.sees("After any other round, it looks")
    ann.exit()
    ann = start(clock)
    ann.press("Return", "N")
    ann.click(HINT)
    assert ann.sees("After you play Rock, it looks at its last move.")
    assert ann.sees("After any other round, it looks at your last move.")
    assert hearts(ann) == (2, 3)
    assert not ann.buttons()[HINT].isEnabled()


@pytest.mark.parametrize("keys", [[], ["R", "N"]])
def test_giving_up_asks_and_shows_the_habit(ann, keys):
    ann.press(*keys)
    ann.click("Give Up")
    ann.press("Return")
    assert ann.page_name != "RESULT"
    give_up(ann)
    assert ann.sees("After you play Rock: It plays what beats its own last move.")
    assert copy_result(ann).endswith("🖤🖤🖤🖤🖤 It kept its secret")


def test_a_hard_one_tells_no_trigger_and_is_named_by_keyboard_alone(ann):
    meet(ann, 314159)
    ann.press(*"RRPS")
    assert not any("pink" in it for it in [*ann.reads(), *rounds_read_out(ann)])
    ann.press("N")
    choose(ann, deal(314159).habit)
    assert ["pink" in it for it in rounds_read_out(ann)] == [False, False, True, False]
    ann.press("Return")
    assert ann.sees("You named it!")


def test_half_a_sentence_is_kept_while_playing_on_but_not_for_another_stranger(ann):
    ann.press("N", "Down", "Esc", "R", "N")
    assert ann.shown(QComboBox)[0].currentText() == "it looks at your last move"
    meet(ann, 204817)
    ann.press("N")
    assert not any(choice.currentText() for choice in ann.shown(QComboBox))


def test_after_forty_rounds_one_can_only_answer_or_give_up(ann):
    ann.play("T" * 39)
    assert ann.sees("1 round left")
    ann.play("T")
    assert not ann.buttons()["Rock"].isEnabled()
    ann.press("Return")
    assert "Play On" not in ann.buttons()
    name(ann, PLIMINA)
    assert ann.sees("You named it!")


def test_an_answer_that_cannot_be_saved_tells_nothing_until_it_is(ann, folder):
    with locked(folder / "rps.dat"):
        answer(ann, WRONG)
        assert "Your answer was not saved" in ann.notice
        assert not ann.sees("Wrong!")
    ann.click("Retry")
    assert ann.sees("Wrong!")


def test_a_second_window_cannot_take_a_wrong_answer_back(ann, start, clock):
    ann.press("R")
    other = start(clock)
    other.press("Return")
    answer(other, WRONG)
    ann.window.activateWindow()
    ann.wait_until(ann.window.isActiveWindow)
    name(ann, PLIMINA)
    assert ann.notice
    assert ann.page_name == "MENU"


def test_a_saturday_from_an_older_save_is_finished_as_it_was_begun(ann, folder, clock):
    clock.turn_to(2026, 12, 26)
    meet(ann, 20261226)
    ann.play("T")
    ann.press("Esc")
    query(folder / "rps.dat", "UPDATE matches SET kind = 'stranger', hearts = 8, slot = id")
    ann.press("Ctrl+D", "Return")
    ann.play("L")
    assert hearts(ann) == (7, 1)
    ann.press("N")
    assert len(ann.shown(QComboBox)) == 4
    name(ann, 20261226)
    assert copy_result(ann).splitlines()[0].endswith("Medium")


@pytest.mark.parametrize("keys", [["N"], ["Ctrl+D"]])
def test_no_page_scrolls_sideways_in_the_smallest_window_with_a_large_font(ann, system_font, keys):
    system_font(24)
    ann.press(*keys, "Down")
    (scroller,) = ann.shown(QScrollArea)
    settle(ann.window)
    assert ann.window.width() == 640
    assert scroller.horizontalScrollBar().maximum() == 0
