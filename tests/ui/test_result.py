"""The page that ends a match: who won, and where it leads."""

import pytest

from rps_gui.game.match import Setup
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.result.podium import Podium
from tests.helpers import counts
from tests.ui.looking_back import begin, open_result, play_to_result, series
from tools.tour import autoplay

WON = [Mood.PLEASED, Mood.DISMAYED]


def moods(person):
    """Those of the two large figures, from left to right."""
    faces = [paint for paint in person.painted() if paint.kind == "face"]
    figures = sorted(faces, key=lambda paint: paint.box.height())[-2:]
    return [paint.what[1] for paint in sorted(figures, key=lambda paint: paint.box.x())]


@pytest.mark.parametrize(
    ("rule", "rounds", "words", "faces", "sound"),
    [
        (FirstTo(2), "WTTLW", {"You win!", "2 : 1", "with 2 ties"}, WON, "match-won"),
        (FirstTo(2), "LL", {"Random wins!", "0 : 2"}, WON[::-1], "match-lost"),
        (Series(3), "TWT", {"You win!", "1 : 0"}, WON, "match-won"),
        (Series(3), "WLL", {"Random wins!", "1 : 2"}, WON[::-1], "match-lost"),
        (Series(3), "WLT", {"It's a tie.", "1 : 1"}, [Mood.CALM] * 2, "match-drawn"),
    ],
)
def test_each_rule_reaches_each_result(ann, save, rule, rounds, words, faces, sound):
    begin(ann, Setup("random", rule))
    ann.play(rounds)
    ann.press("R", "Return", "Space")
    assert ann.page_name == "GAME"  # The last round can be seen first.
    open_result(ann)
    assert words <= set(ann.reads())
    assert moods(ann) == faces
    assert (ann.heard[-1], counts(save, "Ann")) == (sound, tuple(map(rounds.count, "WTL")))


def test_the_ways_on(ann):
    play_to_result(ann, Setup("random", FirstTo(2)), "WW")
    assert set(ann.buttons()) == {"Menu", "View Stats", "Rematch", "Change Match"}
    ann.click("View Stats")
    ann.click_row("Random")
    ann.press("Esc", "Esc")
    assert (ann.page_name, ann.heard.count("match-won")) == ("RESULT", 1)
    ann.press("Return")
    assert (ann.page_name, ann.sees("Round #1"), ann.focus) == ("GAME", True, "Rock")
    ann.play("LL")
    open_result(ann)
    ann.click("Change Match")
    assert ann.buttons()["First to 2"].isChecked()


def test_a_held_key_plays_one_round_and_dismisses_no_result(ann, save):
    begin(ann, series("random", 2))
    ann.hold("R")
    assert sum(counts(save, "Ann")) == 1
    ann.hold("Return")
    ann.wait_until(lambda: ann.page_name == "RESULT")
    ann.hold("R")
    assert (ann.page_name, sum(counts(save, "Ann"))) == ("RESULT", 2)


def test_the_scenery_is_painted_to_the_edges_when_the_scene_changes_size(ann):
    play_to_result(ann, series("random", 1), "W")
    (podium,) = ann.shown(Podium)
    podium.setMaximumHeight(podium.height() - 40)
    autoplay.settle(ann.window)
    margin = (0, 0, 4, ann.window.height())
    on_screen = ann.window.screen().grabWindow(ann.window.winId(), *margin).toImage()
    assert on_screen == ann.window.grab().toImage().copy(*margin).convertedTo(on_screen.format())


def win_on_the_ladder(person):
    person.press("Ctrl+G", "Return")
    while person.window.controller.playing.snapshot.match.is_open:
        autoplay.play(person.window, "W")


def test_the_stars_land_one_by_one(ann):
    win_on_the_ladder(ann)
    ann.window.controller.preferences.change(animation="full")
    ann.press("Esc")
    (podium,) = ann.shown(Podium)
    podium.timeline.pause()
    seen = []
    for share in (0.1, 0.4, 0.58, 1):
        podium.timeline.setCurrentTime(int(share * podium.timeline.duration()))
        above_the_strip = podium.mapTo(ann.window, podium.rect().bottomLeft()).y()
        painted = [paint.what for paint in ann.painted() if paint.box.top() < above_the_strip]
        seen.append((painted.count("star"), ann.heard[-1]))
    assert seen == [(0, "match-won"), (1, "star-1"), (2, "star-2"), (3, "star-3")]


def test_a_past_ladder_match_keeps_its_stars_and_scolds_nobody(ann):
    win_on_the_ladder(ann)
    ann.press("Ctrl+T")
    ann.click_row("Boulder")
    assert (ann.is_shown("3 stars of 3"), ann.sees("You kept")) == (True, False)


def test_between_two_people_the_winner_is_cheered_and_a_rematch_keeps_their_sides(start):
    pair = start()
    pair.two_players("Ann", "Bo")
    pair.press("Return", *"AK" * 5)
    open_result(pair)
    assert (pair.sees("Bo wins!"), pair.heard[-1], moods(pair)) == (True, "match-won", WON[::-1])
    assert not any("you" in text.lower() for text in pair.reads())
    pair.press("Return", "A", "K")
    assert pair.sees("Paper wraps Rock. Bo wins!")
