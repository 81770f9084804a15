"""The last rung in the window: the notebook, its pages, its mist, and the ending."""

import re
import shutil

import pytest

from rps_gui import Move
from rps_gui.game.ladder import rungs
from rps_gui.ui.ladder.notebook import NotebookView
from rps_gui.ui.look.colours import LIGHT
from rps_gui.ui.look.painting import Canvas
from tests.play.test_last_rung import FINALS
from tests.ui.looking_back import begin, open_result
from tests.ui.test_stage import spots
from tools.tour import autoplay


@pytest.fixture
def loser(start, save):
    """Somebody who has beaten seven rungs, at the first round of the last."""
    save.parent.mkdir()
    shutil.copy(FINALS, save)
    person = start()
    person.press("Ctrl+L")
    person.type("Loser")
    person.press("Return", "Ctrl+G")
    person.click("Challenge Open Book")
    return person


def notebook(person):
    (view,) = person.shown(NotebookView)
    return view


def mean(values):
    return sum(values) / len(values)


def test_it_is_beaten_by_what_a_screen_reader_says_alone(loser, monkeypatch):
    said = []
    monkeypatch.setattr("rps_gui.ui.game.game_page.announce", lambda _it, text: said.append(text))
    circled = {}
    loser.press("R")
    while not loser.sees("Take the crown"):
        rows = re.findall(r"(After [\w ]+)(, the lit row)?: (\w+)", said[-1])
        circled |= {row: move for row, _lit, move in rows if move != "hidden"}
        (lit,) = [row for row, is_lit, _move in rows if is_lit]
        loser.press(Move[circled[lit].upper()].counter.counter.name[0])
    assert sum("the lit row: hidden by mist" in text for text in said) >= 3
    open_result(loser)
    assert loser.sees("Loser is a champion!")


def test_the_row_of_the_last_move_is_lit(loser):
    assert not spots(notebook(loser), LIGHT.highlighter)
    heights = []
    for key in "RPS":
        loser.press(key)
        heights.append(mean([y for _x, y in spots(notebook(loser), LIGHT.highlighter)]))
    assert heights[0] < heights[1] - 20 < heights[2] - 40


def test_a_move_adds_one_mark(loser):
    def marks():
        row = notebook(loser).accessibleName().splitlines()[3]
        assert row.startswith("After your Paper")
        return [int(count) for count in re.findall(r"\d+", row)]

    loser.press("P")
    rock, paper, scissors = marks()
    loser.press("S")
    assert marks() == [rock, paper, scissors + 1]


def test_the_marks_are_painted_and_spoken_in_the_order_of_the_moves(loser, monkeypatch):
    loser.press(*"RRPRS")
    painted = []

    def note(_canvas, box, text, *_style, **_more):
        if text.isdigit():
            painted.append((box.center().y(), box.center().x(), int(text)))

    view = notebook(loser)
    monkeypatch.setattr(Canvas, "text", note)
    view.grab()
    rows = loser.window.controller.playing.snapshot.notebook.page.rows
    marks = [row.marks[move] for row in rows for move in Move]
    spoken = re.findall(r"Rock (\d+), Paper (\d+), Scissors (\d+)", view.accessibleName())
    assert [int(count) for row in spoken for count in row] == marks
    assert [count for _y, _x, count in sorted(painted)] == marks


def test_on_the_later_pages_the_lit_row_is_named_after_the_last_round(loser):
    loser.play("WW")
    for outcome, label in (("W", "After you won"), ("T", "After a tie"), ("L", "After you lost")):
        loser.play(outcome)
        assert loser.is_shown(f"{label}, the lit row")
    loser.play("WWW")
    for _ in range(3):
        its_move = autoplay.sealed_move(loser.window)
        loser.play("W")
        assert loser.is_shown(f"After its {its_move.label}, the lit row")


def test_the_strongest_circle_is_painted_around_the_move_that_it_then_beats(loser):
    loser.press("R")
    for _ in range(4):
        view = notebook(loser)
        lit = spots(view, LIGHT.highlighter)
        heights = [y for _x, y in lit]
        ring = [x for x, y in spots(view, LIGHT.red_ink) if min(heights) < y < max(heights)]
        # The three cells take the last 60% of the row.
        left = min(x for x, _y in lit)
        share = (mean(ring) - left) / (max(x for x, _y in lit) - left)
        circled = Move(int((share - 0.4) / 0.2))
        loser.click(circled.counter.counter.label)
        assert loser.sees("You win!")


def test_each_turn_of_the_page_is_shown_said_and_heard(loser):
    loser.play("WWW")
    assert (loser.is_shown("Page 2 of 3"), loser.is_shown("After a tie")) == (True, True)
    assert loser.sees("Wrong page!")
    loser.wait_until(lambda: loser.heard[-1] == "page-turn")
    loser.play("WWW")
    assert (loser.is_shown("After its Rock"), loser.sees("My last page.")) == (True, True)


def test_after_one_look_at_the_last_page_mist_covers_the_lit_row(loser):
    loser.play("W" * 6)
    assert notebook(loser).accessibleName().count("is circled.") == 3
    loser.play("W")
    view = notebook(loser)
    assert view.accessibleName().count("is circled.") == 2
    heights = [y for _x, y in spots(view, LIGHT.highlighter)]
    lit = range(min(heights) + 1, max(heights))
    assert not [y for _x, y in spots(view, LIGHT.red_ink) if y in lit]
    assert len([y for _x, y in spots(view, LIGHT.mist) if y in lit]) > 2000


def test_the_notebook_waits_for_the_clash_and_then_its_page_folds_up(loser):
    loser.play("WW")
    loser.window.controller.preferences.change(animation="full")
    before = notebook(loser).accessibleName()
    loser.play("W")
    assert notebook(loser).accessibleName() == before
    loser.wait_until(lambda: loser.is_shown("Page 2 of 3"))
    # The coloured number of the new page comes out from under the old one.
    assert not spots(notebook(loser), LIGHT.mist)
    loser.wait_until(lambda: spots(notebook(loser), LIGHT.mist))


def test_the_ending_crowns_the_champion_and_leads_to_the_true_mind_reader(loser):
    assert not loser.window.controller.players.current.face.crowned
    loser.play("W" * 10)
    open_result(loser)
    assert (loser.sees("The crown is yours!"), loser.focus) == (True, "Next: Mind Reader")
    assert loser.window.controller.players.current.face.crowned
    loser.press("Return")
    assert (loser.place, loser.sees("First to 10"), loser.sees("Mind Reader")) == (
        "GAME",
        True,
        True,
    )
    assert not loser.shown(NotebookView)


def test_the_ending_does_not_abandon_an_unfinished_match_unasked(ann):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    begin(ann, rungs.RUNGS[-1].setup)
    autoplay.play(ann.window, "W" * 10)
    open_result(ann)
    ann.click("Next: Mind Reader")
    assert (ann.place, ann.focus) == ("SETUP", "Resume Match")


def test_an_unfinished_old_final_is_finished_in_the_window(loser):
    loser.press("Ctrl+L")
    loser.type("Almost")
    loser.press("Return", "Ctrl+G")
    loser.click("Resume Match")
    assert (loser.sees("Mind Reader"), loser.shown(NotebookView)) == (True, [])
    loser.press("R", "R")
    open_result(loser)
    assert (loser.sees("Almost is a champion!"), loser.sees("24 stars of 24")) == (True, True)
    loser.click("Play Again")
    assert loser.is_shown("Page 1 of 3")
