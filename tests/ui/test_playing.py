import pytest
from PySide6.QtCore import QPoint, QRect

from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.focus_ring import FocusRing
from tests.helpers import add_player, counts
from tests.ui.test_stage import stage_of
from tests.ui.test_strip import painted_moves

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


def test_a_first_day_and_the_next(ann, start):
    ann.click("Play")
    assert {"Round #1", "Free play", "Random"} <= set(ann.reads())
    ann.play("WWLT")
    assert {"Round #5", "2 : 1", "1 tie"} <= set(ann.reads())
    ann.press("Ctrl+T", "Esc")
    assert ann.sees("2 : 1")
    ann.click("Menu")
    ann.press("Ctrl+H")
    assert {"Ann", "50%", "2"} <= set(ann.rows()[0])
    ann.press("Esc", "Return")
    assert {"Round #5", "2 : 1"} <= set(ann.reads())  # A visit to the menu keeps the sitting.
    ann.exit()

    tomorrow = start()
    tomorrow.press("Return")
    assert {"Round #5", "0 : 0"} <= set(tomorrow.reads())


def test_the_header_names_the_round_that_is_being_chosen(ann):
    ann.play_match("Random", "First to 5", 2)
    headers = []
    for outcome in "WTW":
        headers += [text for text in ann.reads() if text.startswith("Round #")]
        ann.play(outcome)
    assert headers == ["Round #1", "Round #2", "Round #3"]
    assert ann.sees("Round #3")  # The match is over, so there is no fourth.


def test_nine_keys_in_quick_succession_are_nine_rounds(animated, save):
    for key in "RPS" * 3:
        animated.press(key)
        timeline = stage_of(animated).timeline
        timeline.pause()
        timeline.setCurrentTime(350)  # The next key comes this many milliseconds later.
    timeline.resume()
    animated.wait_for("Round #10")
    assert (painted_moves(animated, 0), sum(counts(save, "Ann"))) == ("RPS" * 3, 9)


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
    for key, page in [
        ("Ctrl+T", "STATS"),
        ("Ctrl+H", "HIGH_SCORES"),
        ("R", "HIGH_SCORES"),
        ("Esc", "STATS"),
        ("Esc", "GAME"),
        ("F1", "HELP"),
        ("Ctrl+,", "SETTINGS"),
        ("Ctrl+L", "PLAYERS"),
        ("Ctrl+H", "HIGH_SCORES"),
        ("Ctrl+N", "PLAYERS"),
        ("Esc", "MENU"),
        ("Esc", "MENU"),
    ]:
        ann.press(key)
        assert ann.page_name == page
    ann.exit()
    assert sum(counts(save, "Ann")) == 6


def test_the_countdown_gives_nothing_away_and_drops_clicks(animated, save):
    ann = animated
    timeline = stage_of(ann).timeline
    ann.play("W")
    timeline.pause()
    for move in ("Rock", "Paper", "Scissors"):
        ann.click(move)
    assert counts(save, "Ann") == (1, 0, 0)
    assert {"0 : 0", "Round #1"} <= set(ann.reads())
    assert (ann.sees("You win!"), ann.is_shown("Ann played")) == (False, False)
    assert ann.heard == ["countdown"]
    timeline.resume()
    ann.wait_for("You win!")
    assert (ann.sees("1 : 0"), len(ann.heard), ann.heard[1].endswith("-win")) == (True, 2, True)
    ann.play("L")
    ann.wait_for("1 : 1")
    ann.click(ann.focus)  # the same move again, which restyles its button
    ann.wait_for("Round #4")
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
    paper = ann.buttons()["Paper"]
    below = QRect(paper.mapTo(ann.window, QPoint()), paper.size())
    ann.press("Esc")
    play = ann.buttons()["Rematch"]
    both = below & QRect(play.mapTo(ann.window, QPoint()), play.size())
    assert not both.isEmpty()
    ann.click_at(ann.window, both.center(), double=True)
    assert (ann.page_name, counts(save, "Ann")) == ("GAME", (1, 0, 0))


def test_a_streak_is_cheered(ann):
    ann.click("Play")
    ann.play("WW")
    assert not ann.sees("in a row")
    ann.window.controller.preferences.change(animation="full")
    ann.play("W")
    ann.wait_until(lambda: ann.shown(Confetti))
    assert ann.sees("3 wins in a row!")


def test_practice_stays_out_of_the_totals(start, save):
    add_player(save, "Ann", 5)
    ann = start()
    ann.press("Ctrl+L", "Return")
    assert ann.sees("Welcome back Ann. Let's play!")
    ann.play_match("Predictable")
    ann.play("WW")
    assert ann.sees("Round #3")
    assert counts(save, "Ann") == (5, 0, 0)


def test_free_play_can_be_finished(ann):
    ann.click("Play")
    ann.play("WWL")
    ann.click("Finish")
    assert ann.page_name == "RESULT"
    ann.press("Esc", "Return")
    assert ann.sees("0 : 0")
