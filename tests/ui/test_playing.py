import pytest
from PySide6.QtCore import QPoint, QRect

from rps_gui.ui.widgets.focus_ring import FocusRing
from tests.helpers import add_player, counts

LINES = {
    ("Rock", "Scissors"): "Rock smashes Scissors. You win!",
    ("Paper", "Rock"): "Paper wraps Rock. You win!",
    ("Scissors", "Paper"): "Scissors cut Paper. You win!",
    ("Rock", "Rock"): "Rock meets Rock. It's a tie.",
    ("Paper", "Paper"): "Paper meets Paper. It's a tie.",
    ("Scissors", "Scissors"): "Scissors meet Scissors. It's a tie.",
    ("Rock", "Paper"): "Paper wraps Rock. You lose.",
    ("Scissors", "Rock"): "Rock smashes Scissors. You lose.",
    ("Paper", "Scissors"): "Scissors cut Paper. You lose.",
}


@pytest.fixture
def animated(start):
    """Ann in free play, with the countdown."""
    ann = start(animation="full")
    ann.new_game("Ann")
    ann.click("Play")
    return ann


def test_a_first_day_and_the_next(start, save):
    today = start()
    today.click("Start a New Game")
    today.type("Johnny")
    today.click("Continue")
    assert today.sees("Hello Johnny. Let's play!")
    today.click("Play")
    assert {"Round #1", "Free play", "Random"} <= set(today.reads())
    today.play("WWLT")
    assert {"Round #4", "2 : 1", "1 tie"} <= set(today.reads())
    today.click("View Stats")
    assert today.sees("4 rounds played")
    today.click("Back")
    assert today.sees("2 : 1")
    today.click("Menu")
    today.click("High Scores")
    assert today.page.table.board.row(0).cells == ("1", "Johnny", "50%", "2", "1", "1")
    today.click("Menu")
    assert today.sees("Free play against Random, at 2 : 1")
    today.click("Continue as Johnny")
    assert today.sees("2 : 1")  # a visit to the menu keeps the sitting
    today.click("Menu")
    today.click("Exit")
    assert not today.window.isVisible()

    tomorrow = start()
    tomorrow.click("Continue as Johnny")
    assert {"Round #5", "0 : 0"} <= set(tomorrow.reads())


def test_all_nine_pairings(ann):
    ann.play_match("Predictable")
    seen = set()
    for mine in ("Rock", "Paper", "Scissors"):
        for theirs in ("Rock", "Paper", "Scissors", "Paper", "Scissors", "Rock", "Rock"):
            ann.click(mine)
            assert ann.sees(LINES[mine, theirs])
            assert ann.is_shown(f"Predictable played {theirs}.")
            seen.add((mine, theirs))
    assert seen == set(LINES)


def test_the_keys_from_a_first_start(start, save):
    ann = start()
    ann.new_game("Ann")
    ann.press("Return")
    for key, move in zip("RPS123", ("Rock", "Paper", "Scissors") * 2, strict=True):
        ann.press(key)
        assert ann.is_shown(f"Ann played {move}")
    for key, place in [
        ("Ctrl+T", "STATS"),
        ("Ctrl+H", "HIGH_SCORES"),
        ("R", "HIGH_SCORES"),
        ("Esc", "STATS"),
        ("Esc", "GAME"),
        ("F1", "HELP"),
        ("Ctrl+,", "SETTINGS"),
        ("Ctrl+L", "LOAD_GAME"),
        ("Ctrl+H", "HIGH_SCORES"),
        ("Ctrl+N", "NEW_GAME"),
        ("Esc", "MENU"),
        ("Esc", "MENU"),
    ]:
        ann.press(key)
        assert ann.place == place
    ann.exit()
    assert sum(counts(save, "Ann")) == 6


def test_the_countdown_gives_nothing_away_and_drops_presses(animated, save):
    ann = animated
    ann.play("W")
    # No event loop runs between these lines, so the countdown cannot end among them.
    for button in [*ann.page.moves.buttons.values()] * 2:
        button.click()
    assert counts(save, "Ann") == (1, 0, 0)
    ann.page.scene.timeline.pause()
    assert {"0 : 0", "Round #1"} <= set(ann.reads())
    assert (ann.sees("You win!"), ann.is_shown("Ann played")) == (False, False)
    assert ann.heard == ["countdown"]
    ann.page.scene.timeline.resume()
    ann.wait_for("You win!")
    assert (ann.sees("1 : 0"), len(ann.heard), ann.heard[1].endswith("-win")) == (True, 2, True)
    ann.play("L")
    ann.wait_for("1 : 1")
    ann.click(ann.focus)  # the same move again, which restyles its button
    ann.wait_for("Round #3")
    assert ann.shown(FocusRing)


def test_leaving_in_mid_countdown_loses_nothing(animated):
    ann = animated
    ann.play("W")
    ann.press("Ctrl+T", "Esc")
    assert ann.sees("1 : 0")


@pytest.mark.parametrize("animation", ["instant", "full"])
def test_a_double_click_is_one_round(start, save, animation):
    ann = start(animation=animation)
    ann.new_game("Ann")
    ann.click("Play")
    ann.click("Rock", double=True)
    ann.wait_until(lambda: ann.is_shown("Ann played"))
    assert sum(counts(save, "Ann")) == 1


def test_a_double_click_does_not_reach_into_the_next_page(ann, save):
    ann.play_match("Random", "First to 5", 1)
    ann.play("W")
    rock = ann.buttons()["Rock"]
    below = QRect(rock.mapTo(ann.window, QPoint()), rock.size())
    ann.press("Esc")
    play = ann.buttons()["Rematch"]
    both = below & QRect(play.mapTo(ann.window, QPoint()), play.size())
    assert not both.isEmpty()
    ann.click_at(ann.window, both.center(), double=True)
    assert (ann.place, counts(save, "Ann")) == ("GAME", (1, 0, 0))


def test_a_streak_is_cheered(ann):
    ann.click("Play")
    ann.play("WW")
    assert not ann.sees("in a row")
    ann.window.controller.preferences.change(animation="full")
    ann.play("W")
    ann.wait_until(ann.page.confetti.isVisible)
    assert ann.sees("3 wins in a row!")


def test_practice_says_so_and_stays_out_of_the_totals(start, save):
    add_player(save, "Ann", 5)
    ann = start()
    ann.press("Ctrl+L", "Return")
    assert ann.sees("Welcome back Ann. Let's play!")
    ann.play_match("Predictable")
    ann.play("WW")
    assert ann.sees("outside the totals")
    assert ann.sees("Round #2")
    assert counts(save, "Ann") == (5, 0, 0)


def test_the_first_round_is_four_clicks_away(start, save):
    person = start()
    for button in ("Start a New Game", "Continue", "Play", "Rock"):
        person.click(button)
    assert sum(counts(save, "Player 1")) == 1


def test_the_name_comes_filled_in_and_enter_goes_on_as_that_player(start, save):
    add_player(save, "Ann", 2)
    person = start()
    person.press("Ctrl+N")
    assert person.page.name.selectedText() == "Ann"
    person.press("Return")
    assert person.sees("Welcome back Ann.")
    assert "2 wins, 0 losses" in person.buttons()["Random"].accessibleDescription()


@pytest.mark.parametrize(("key", "place"), [("Ctrl+G", "LADDER"), ("Ctrl+T", "STATS")])
def test_a_page_that_needs_a_player_asks_for_one_on_the_way(start, key, place):
    person = start()
    person.press(key)
    assert person.sees("What is your name?")
    person.press("Return")
    assert person.place == place
    person.press("Esc")
    assert person.place == "MENU"


def test_free_play_can_be_finished(ann):
    ann.click("Play")
    ann.play("WWL")
    ann.click("Finish")
    assert ann.place == "RESULT"
    ann.press("Esc", "Return")
    assert ann.sees("0 : 0")
