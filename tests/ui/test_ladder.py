"""The ladder in the window: its staircase, the meter, knockdowns, Hint and the result."""

import re

import pytest
from PySide6.QtCore import QPoint

from rps_gui.game.ladder.rungs import RUNGS, setup_for
from rps_gui.game.match import Mode, Setup
from rps_gui.game.rules.older import TenAhead
from rps_gui.opponents import CATALOGUE
from rps_gui.ui.ladder.match_view import Meter, Stars
from rps_gui.ui.look.faces import PINK, Mood
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.strip import Strip
from tests.helpers import counts
from tests.ui.test_stage import begin, stage_of
from tools.tour import autoplay
from tools.tour.ladder_screens import climb

NAMES = [str(CATALOGUE[rung].name) for rung in RUNGS]


@pytest.fixture
def said(monkeypatch):
    """What a screen reader is told on the game page."""
    said = []
    monkeypatch.setattr("rps_gui.ui.game.game_page.announce", lambda _it, text: said.append(text))
    return said


def unlocked(person):
    return [name for name in NAMES if person.buttons()[name].isEnabled()]


def stars_on(person, widget):
    return [paint.what for paint in person.painted_on(widget)].count("star")


def meter_and_stars(person):
    [meter] = person.shown(Meter)
    [stars] = person.shown(Stars)
    return "".join(paint.what for paint in person.painted_on(meter)), stars_on(person, stars)


def figure(person):
    """The opponent on the stage."""
    return [it for it in person.painted_on(stage_of(person)) if it.kind == "face"][-1]


def test_the_meter_fills_empties_and_turns_into_stars(ann):
    ann.press("Ctrl+G", "Return")
    assert (meter_and_stars(ann), ann.sees("40 rounds left")) == (("", 0), True)
    for outcomes, shown in [
        ("WWW", ("123", 0)),
        ("T", ("", 0)),
        ("WWWW", ("1234", 1)),
        ("W", ("1", 1)),
        ("WWW", ("1234", 2)),
        ("L", ("", 2)),
    ]:
        ann.play(outcomes)
        assert meter_and_stars(ann) == shown
        assert ann.sees("You have passed!") == (shown == ("1234", 2))
    assert ann.sees("27 rounds left")


def test_a_knockdown_is_seen_heard_and_told_even_without_animation(ann, said):
    ann.press("Ctrl+G", "Return")
    habit = f"I always play {autoplay.sealed_move(ann.window).label}."
    ann.play("WWW")
    standing = figure(ann).box
    assert not (ann.sees("Knockdown!") or ann.sees(habit) or "knockdown" in ann.heard)
    ann.play("W")
    assert figure(ann).box.center().y() > standing.center().y() + 0.08 * standing.height()
    assert (ann.heard[-1], stars_on(ann, stage_of(ann)) > 0) == ("knockdown", True)
    for words in ("Knockdown!", habit, "Now it has a new favourite."):
        assert (ann.sees(words), words in said[-1]) == (True, True)
    assert "4 wins of 4, 1 star of 3, 36 rounds left" in said[-1]
    ann.play("W")
    assert (figure(ann).box, ann.sees(habit), ann.sees("Knockdown!")) == (standing, False, False)


def test_the_figure_falls_only_after_the_impact_and_speaks_once_it_has_landed(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("WWW")
    ann.window.controller.preferences.change(animation="full")
    stage = stage_of(ann)
    ann.play("W")
    stage.timeline.pause()
    assert (meter_and_stars(ann), figure(ann).what[1]) == (("123", 0), Mood.CALM)
    stage.timeline.setCurrentTime(stage.timeline.duration())
    stage.fall.pause()
    stage.fall.setCurrentTime(240)
    in_the_air = figure(ann).box
    assert (ann.sees("My habit was"), len(ann.shown(Confetti))) == (False, 1)
    stage.fall.setCurrentTime(stage.fall.duration())
    assert ann.sees("My habit was")
    assert figure(ann).box.top() > in_the_air.top() + 0.2 * in_the_air.height()


def test_the_strip_has_a_star_on_each_knockdown(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("LWWWWTWWWWW")
    [strip] = ann.shown(Strip)
    left = strip.viewport().mapTo(ann.window, QPoint()).x()
    stars = [it.box.center().x() - left for it in ann.painted_on(strip) if it.what == "star"]
    assert [x // strip.tile_size().width() for x in stars] == [4, 9]
    assert strip.model().index(4).data().endswith("Knockdown!")


def test_hint_gives_more_as_a_bout_goes_on_and_starts_afresh_with_the_next(ann):
    ann.press("Ctrl+G", "Return")
    for outcomes, words in [
        ("", "Its moves are in the lower row."),
        ("TT", "Play a few more rounds"),
        ("T", "From round 1: “I always play"),
        ("TT", "Play a few more rounds"),
        ("T", " now."),
        ("WWWW", "Look at its moves since the star."),
    ]:
        ann.play(outcomes)
        assert not ann.sees(words)
        ann.click("Hint")
        assert ann.sees(words)


@pytest.mark.parametrize("rung", ["chameleon", "open-book"])
def test_hint_alone_leads_to_three_stars(ann, said, rung):
    begin(ann, setup_for(rung))
    while ann.buttons()["Rock"].isEnabled():
        ann.click("Hint")
        if move := re.fullmatch(r"Play (\w)\w+ now.", said[-1]):
            ann.press(move[1])
        else:
            ann.play("L")
    assert meter_and_stars(ann) == ("1234", 3)


def test_chameleon_shows_the_colour_of_the_coming_round(ann, said):
    begin(ann, setup_for("chameleon"))
    for is_pink in (False, True, True, False):
        ann.play("T")
        assert figure(ann).what[0] == "chameleon" + PINK * is_pink
        assert (ann.sees("Pink!"), "Pink!" in said[-1]) == (is_pink, is_pink)


def test_two_stars_open_the_next_rung_whose_clue_is_shown_at_once(ann, save):
    ann.press("Ctrl+G")
    assert (unlocked(ann), ann.focus) == (["Boulder"], "Challenge Boulder")
    ann.press("Return")
    assert ann.sees("It has a favourite move.")
    autoplay.play(ann.window, "LWWWWWWWW" + "T" * 28)
    ann.press("Esc")
    assert (ann.is_shown("2 stars of 3"), ann.sees("37 rounds")) == (True, True)
    assert ann.sees("From round 6: “I always play")
    ann.click("Next: Clockwork")
    assert ann.sees("Its moves go round and round.")
    ann.press("Ctrl+G")
    assert unlocked(ann) == ["Boulder", "Clockwork"]
    assert [stars_on(ann, ann.buttons()[name]) for name in NAMES[:2]] == [2, 0]
    assert counts(save, "Ann") == (0, 0, 0)


def test_one_star_is_kept_but_opens_nothing(ann):
    ann.press("Ctrl+G", "Return")
    autoplay.play(ann.window, "WWWW" + "L" * 33)
    ann.wait_for("Not this time")
    assert ann.focus == "Try Again"
    ann.press("Ctrl+G")
    assert (unlocked(ann), stars_on(ann, ann.buttons()["Boulder"])) == (["Boulder"], 1)


def attempt(person, rung, outcomes):
    person.press("Ctrl+G")
    person.click(rung)
    person.click(f"Challenge {rung}")
    autoplay.play(person.window, outcomes)


def test_the_best_attempt_counts_and_one_without_a_star_changes_nothing(ann):
    attempt(ann, "Boulder", "T" + "W" * 12)
    attempt(ann, "Boulder", "W" * 12)
    attempt(ann, "Boulder", "TT" + "W" * 12)
    attempt(ann, "Boulder", "WWWW" + "L" * 33)
    attempt(ann, "Clockwork", "L" * 37)
    ann.press("Ctrl+H")
    assert [row[-4:] for row in ann.rows()] == [["Ann", "3", "1", "12"]]
    ann.press("Ctrl+G")
    moods = []
    for chosen, other in (("Clockwork", "Boulder"), ("Boulder", "Clockwork")):
        ann.click(chosen)
        moods += [it.what[1] for it in ann.painted_on(ann.buttons()[other]) if it.kind == "face"]
    assert moods == [Mood.DISMAYED, Mood.CALM]
    assert (ann.sees("Best: 12 rounds"), ann.sees("3 stars of 24")) == (True, True)


def test_the_staircase_and_the_match_have_the_scenery_of_the_chosen_rung(ann):
    def backdrops():
        return [it.what for it in ann.painted() if it.kind == "backdrop"]

    climb(ann.window, 2)
    ann.press("Ctrl+G")
    assert backdrops() == ["parrot"]
    ann.click("Clockwork")
    assert backdrops() == ["clockwork"]
    ann.click("Challenge Clockwork")
    assert (ann.page_name, backdrops()) == ("GAME", ["clockwork"])


def test_the_arrow_keys_walk_the_steps_that_are_unlocked(ann):
    climb(ann.window, 2)
    ann.press("Ctrl+G", "Shift+Tab")
    assert ann.focus == "Parrot"
    ann.press("Right")
    assert ann.focus == "Parrot"
    ann.press("Left", "Left", "Right")
    assert ann.sees("Best: 21 rounds")
    ann.press("Return")
    assert (ann.page_name, ann.sees("Clockwork")) == ("GAME", True)


def test_a_match_is_resumed_with_its_meter_and_its_habit(ann, start):
    ann.press("Ctrl+G", "Return")
    ann.play("WWWWLWW")
    coming = autoplay.sealed_move(ann.window)
    ann.exit()
    later = start()
    later.press("Return", coming.counter.label[0])
    assert (meter_and_stars(later), later.sees("a new favourite")) == (("123", 1), True)


def test_a_match_under_the_older_rule_has_the_plain_score(ann):
    begin(ann, Setup("boulder", TenAhead(), mode=Mode.LADDER))
    ann.play("WWWW")
    assert {"4 : 0", "Get 10 ahead within 40 rounds"} <= set(ann.reads())
    assert (ann.shown(Meter), ann.sees("Knockdown!")) == ([], False)
    ann.play("W" * 6)
    ann.press("Esc")
    assert (ann.is_shown("3 stars of 3"), ann.sees("Its favourite move is")) == (True, True)


def test_the_board_goes_by_stars_and_then_by_fewest_rounds(start):
    person = start()
    for name, outcomes in (
        ("Slow", "W" * 8 + "T" * 29),
        ("Steady", "T" * 8 + "W" * 12),
        ("Quick", "W" * 12),
    ):
        person.new_game(name)
        person.press("Ctrl+G", "Return")
        autoplay.play(person.window, outcomes)
    person.press("Ctrl+H")
    person.click("Ladder")
    assert [row[-4:] for row in person.rows()] == [
        ["Quick", "3", "1", "12"],
        ["Steady", "3", "1", "20"],
        ["Slow", "2", "1", "37"],
    ]


def test_continue_and_the_stats_give_a_matchs_stars_and_not_its_score(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("WWWWL")
    ann.press("Esc", "Esc")
    assert ann.page_name == "MENU"
    assert "Ladder challenge against Boulder · 1 star" in ann.reads()
    ann.press("Return")
    autoplay.play(ann.window, "W" * 8)
    ann.wait_for("You win!")
    ann.click("View Stats")
    assert ann.rows()[0][:2] == ["Win", "3 stars"]
