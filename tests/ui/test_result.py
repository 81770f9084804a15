"""The screen that ends a match."""

import pytest

from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Setup
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.ui.look.colours import LIGHT
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from tests.helpers import counts
from tests.ui.looking_back import begin, open_result, play_to_result, series
from tests.ui.test_stage import spots
from tools.tour import autoplay

STAR = "#ffd04d"


def painted_stars(person):
    podium = person.page.scene
    boxes = [podium.star_box(star) for star in range(3)]
    inner = [box.adjusted(box.width() / 3, 0, -box.width() / 3, 0) for box in boxes]
    return [bool(spots(podium, STAR, box)) for box in inner]


@pytest.mark.parametrize(
    ("rule", "rounds", "words", "banner", "sound"),
    [
        (FirstTo(2), "WTTLW", {"You win!", "2 : 1", "with 2 ties"}, "win", "match-won"),
        (FirstTo(2), "LL", {"Random wins!", "0 : 2"}, "accent", "match-lost"),
        (Series(3), "TWT", {"You win!", "1 : 0"}, "win", "match-won"),
        (Series(3), "WLL", {"Thanks for a good game!"}, "accent", "match-lost"),
        (Series(3), "WWW", {"Ann won 3 rounds in a row."}, "win", "match-won"),
        (Series(3), "WLT", {"It's a tie.", "1 : 1"}, "muted", "match-drawn"),
    ],
)
def test_each_rule_reaches_each_result(ann, save, rule, rounds, words, banner, sound):
    begin(ann, Setup("random", rule))
    ann.play(rounds)
    ann.press("R", "Return", "Space")
    assert ann.place == "GAME"  # The last round can be seen first.
    open_result(ann)
    assert words <= set(ann.reads())
    assert len(spots(ann.page.scene, getattr(LIGHT, banner))) > 5000
    assert (ann.heard[-1], counts(save, "Ann")) == (sound, tuple(map(rounds.count, "WTL")))


def test_the_ways_on(ann):
    play_to_result(ann, Setup("habit", FirstTo(2)), "WW")
    assert ann.sees("Its habit")
    assert set(ann.buttons()) == {"Menu", "View Stats", "Rematch", "Change Match", "Review"}
    ann.click("Review")
    assert ann.place == "REVIEW"
    ann.press("Esc")
    assert (ann.place, ann.heard.count("match-won")) == ("RESULT", 1)
    ann.press("Return")
    assert (ann.place, ann.sees("Round #1"), ann.focus) == ("GAME", True, "Rock")
    ann.play("LL")
    open_result(ann)
    ann.click("Change Match")
    assert ann.buttons()["First to 2"].isChecked()


def test_the_players_own_habit_is_the_thing_to_know(ann):
    play_to_result(ann, series("random", 16), moves="RPSRPSRPSSRPSRPS")
    assert ann.sees("You went round in a circle")


def test_against_mind_reader_its_guesses_are_the_thing_to_know(ann):
    play_to_result(ann, series("mind-reader", 8), moves="RRPRRSRP")
    assert ann.sees("Mind Reader was right in")


def test_the_scenery_is_painted_to_the_edges_when_the_scene_changes_size(ann):
    play_to_result(ann, rungs.RUNGS[0].setup, "W" * 10)
    autoplay.settle(ann.window)
    ann.page.scene.setMaximumHeight(ann.page.scene.height() - 40)
    autoplay.settle(ann.window)
    margin = (0, 0, 4, ann.window.height())
    on_screen = ann.window.screen().grabWindow(ann.window.winId(), *margin).toImage()
    assert on_screen == ann.window.grab().toImage().copy(*margin).convertedTo(on_screen.format())


def test_a_won_challenge_shows_its_stars_and_the_habit_and_leads_on(ann):
    ann.window.resize(SMALLEST_WINDOW)
    play_to_result(ann, rungs.RUNGS[0].setup, "T" * 9 + "W" * 10)
    for words in (
        "You beat Boulder!",
        "Its favourite move is",
        "a different habit",
        "Another star",
    ):
        assert ann.sees(words)
    assert ann.sees(ann.window.controller.playing.snapshot.line.text)
    assert (painted_stars(ann), ann.is_shown("2 stars of 3")) == ([True, True, False], True)
    assert not ann.sees("You kept playing")  # Right play is never scolded.
    assert (ann.focus, ann.page.scroller.verticalScrollBar().maximum()) == ("Next: Clockwork", 0)
    ann.press("Return")
    assert (ann.place, ann.sees("Clockwork")) == ("GAME", True)


def test_the_stars_land_one_by_one(ann):
    begin(ann, rungs.RUNGS[0].setup)
    autoplay.play(ann.window, "W" * 10)
    ann.window.controller.preferences.change(animation="full")
    ann.press("Esc")
    clock = ann.page.scene.timeline
    clock.pause()
    seen = []
    for share in (0.1, 0.4, 0.58, 1):
        clock.setCurrentTime(int(share * clock.duration()))
        seen.append((sum(painted_stars(ann)), ann.heard[-1]))
    assert seen == [(0, "match-won"), (1, "star-1"), (2, "star-2"), (3, "star-3")]
    assert not clock.is_running


def test_a_challenge_that_ends_early_says_why(ann):
    play_to_result(ann, rungs.RUNGS[0].setup, "WL" * 10 + "W" * 5 + "T" * 11)
    assert (ann.sees("Not this time"), ann.sees("5 ahead")) == (True, True)
    assert ann.sees("With only 4 rounds left, you could not get 10 ahead any more.")
    assert (ann.sees("a different habit"), any(painted_stars(ann))) == (True, False)
    assert set(ann.buttons()) == {"Menu", "Try Again", "Ladder", "Review"}
    ann.press("Return")
    assert (ann.place, ann.sees("Round #1")) == ("GAME", True)


def test_beating_the_last_rung_has_an_ending(ann):
    play_to_result(ann, rungs.RUNGS[-1].setup, "W" * 10)
    assert ann.sees("Ann is a champion!")
    assert (ann.focus, ann.heard[-1]) == ("Next: Mind Reader", "match-won")
    ann.click("Play Again")
    autoplay.play(ann.window, "L" * 16)
    open_result(ann)
    assert (ann.sees("champion"), ann.sees("Not this time")) == (False, True)


def test_between_two_people_the_winner_is_cheered_and_a_rematch_keeps_their_sides(start):
    pair = start()
    pair.two_players("Ann", "Bo")
    pair.press("Return", *"AK" * 5)
    open_result(pair)
    assert (pair.sees("Bo wins!"), pair.heard[-1]) == (True, "match-won")
    assert spots(pair.page.scene, LIGHT.win)
    assert not any("you" in text.lower() for text in pair.reads())
    pair.press("Return", "A", "K")
    assert pair.sees("Paper wraps Rock. Bo wins!")
