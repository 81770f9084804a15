"""The last rung in the window: the notebook, its pages, its mist, and the ending."""

import re
import shutil

import pytest

from rps_gui import Move
from rps_gui.game.ladder import rungs
from rps_gui.game.ladder.notebook import NotebookRow
from rps_gui.game.match import Mode, Setup
from rps_gui.game.rules.older import TenAhead
from rps_gui.ui.ladder.notebook import NotebookView
from rps_gui.ui.look.colours import LIGHT
from tests.play.test_last_rung import FINALS
from tests.ui.test_stage import begin, spots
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
    row = r"(After [\w ]+)(?:, the lit row)?: (?:(\w+) is circled. )?"
    row += r"Rock (\d+), Paper (\d+), Scissors (\d+)"
    known = {}
    loser.press("R")
    while loser.buttons()["Rock"].isEnabled():
        for label, circled, *counts in re.findall(row, said[-1]):
            marks = [int(count) for count in counts]
            expected = Move[circled.upper()] if circled else Move(marks.index(max(marks)))
            known[label] = NotebookRow(tuple(marks), expected)
        [lit] = re.findall(r"(After [\w ]+), the lit row", said[-1])
        move = known[lit].expected.counter.counter
        known[lit] = known[lit].with_mark(move)
        loser.press(move.name[0])
    assert sum("the lit row: hidden by mist" in text for text in said) == 6
    loser.press("Esc")
    assert (loser.sees("Loser is a champion!"), loser.is_shown("3 stars of 3")) == (True, True)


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


def test_the_marks_are_painted_and_spoken_in_the_order_of_the_moves(loser):
    loser.press(*"RRPRS")
    view = notebook(loser)
    painted = [
        (it.box.center().y(), it.box.center().x(), int(it.what))
        for it in loser.painted_on(view)
        if it.kind == "text" and it.what.isdigit()
    ]
    rows = loser.window.controller.playing.snapshot.notebook.page.rows
    marks = [row.marks[move] for row in rows for move in Move]
    spoken = re.findall(r"Rock (\d+), Paper (\d+), Scissors (\d+)", view.accessibleName())
    assert [int(count) for row in spoken for count in row] == marks
    assert [count for _y, _x, count in sorted(painted)] == marks


def test_on_the_later_pages_the_lit_row_is_named_after_the_last_round(loser):
    loser.play("WWW")
    for outcome, label in (("W", "After you won"), ("T", "After a tie"), ("L", "After you lost")):
        loser.play(outcome)
        assert loser.is_shown(f"{label}, the lit row")
    loser.play("WWWW")
    for _ in range(3):
        its_move = autoplay.sealed_move(loser.window)
        loser.play("W")
        assert loser.is_shown(f"After its {its_move.label}, the lit row")


def test_the_strongest_circle_is_painted_around_the_move_that_it_then_beats(loser):
    loser.press("R")
    for _ in range(3):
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


def test_the_second_page_has_no_circles_and_after_one_look_mist_covers_the_lit_row(loser):
    loser.play("WWW")
    assert notebook(loser).accessibleName().count("is circled.") == 3
    loser.play("W")
    view = notebook(loser)
    assert (loser.is_shown("Page 2 of 3"), loser.is_shown("is circled")) == (True, False)
    assert (spots(view, LIGHT.red_ink), loser.is_shown("hidden by mist")) == ([], False)
    loser.play("W")
    heights = [y for _x, y in spots(view, LIGHT.highlighter)]
    lit = range(min(heights) + 1, max(heights))
    assert len([y for _x, y in spots(view, LIGHT.mist) if y in lit]) > 2000
    assert len([it for it in loser.painted_on(view) if str(it.what).isdigit()]) == 6


def test_the_notebook_waits_for_the_clash(loser):
    loser.play("WWW")
    loser.window.controller.preferences.change(animation="full")
    loser.play("W")
    assert loser.is_shown("Page 1 of 3")
    loser.wait_until(lambda: loser.is_shown("Page 2 of 3"))


def wears_the_crown(person):
    faces = [it.what[0] for it in person.painted() if it.kind == "face"]
    return any(face.crowned for face in faces if not isinstance(face, str))


def test_the_ending_crowns_the_champion_and_leads_to_the_true_mind_reader(loser):
    assert not wears_the_crown(loser)
    loser.play("W" * 12)
    loser.press("Esc")
    assert (loser.sees("The crown is yours!"), loser.focus) == (True, "Next: Mind Reader")
    assert wears_the_crown(loser)
    loser.press("Return")
    assert {"First to 10", "Mind Reader"} <= set(loser.reads())
    assert not loser.shown(NotebookView)


def test_the_ending_does_not_abandon_an_unfinished_match_unasked(ann):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    begin(ann, rungs.setup_for("open-book"))
    autoplay.play(ann.window, "W" * 12)
    ann.press("Esc")
    ann.click("Next: Mind Reader")
    assert "First to 5" in ann.question


def test_under_the_older_rule_the_notebook_turns_at_three_ahead_and_keeps_its_circles(ann):
    begin(ann, Setup("open-book", TenAhead(), mode=Mode.LADDER))
    ann.play("WWW")
    assert ann.is_shown("Page 2 of 3")
    assert notebook(ann).accessibleName().count("is circled.") == 3


def test_an_unfinished_old_final_is_finished_in_the_window(loser):
    loser.press("Ctrl+L")
    loser.type("Almost")
    loser.press("Return", "Ctrl+G", "Return")
    assert (loser.sees("Mind Reader"), loser.shown(NotebookView)) == (True, [])
    loser.press("R", "R", "Esc")
    assert loser.sees("Almost is a champion!")
    loser.click("Play Again")
    assert loser.is_shown("Page 1 of 3")
