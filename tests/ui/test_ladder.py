from PySide6.QtCore import QRectF

from rps_gui import Users
from rps_gui.game.ladder import rungs
from rps_gui.opponents import CATALOGUE
from rps_gui.storage.transfer.importing import import_players
from tests.helpers import counts, query
from tests.ui.test_stage import spots
from tools.tour.autoplay import climb, sealed_move

NAMES = [str(CATALOGUE[rung.opponent].name) for rung in rungs.RUNGS]
STAR = "#ffd04d"


def unlocked(person):
    return [name for name in NAMES if person.buttons()[name].isEnabled()]


def stars(person):
    """As they are painted on each step."""
    earned = []
    for name in NAMES:
        step = person.buttons()[name]
        block = QRectF(0, step.width(), step.width(), 3.2 * person.window.theme.unit)
        size = min(1.3 * person.window.theme.unit, step.width() / 3.6)
        earned.append(len({round(x / size) for x, _y in spots(step, STAR, block)}))
    return earned


def test_a_won_challenge_gives_stars_and_unlocks_the_next(ann, save):
    ann.press("Ctrl+G")
    assert (unlocked(ann), ann.focus) == (["Boulder"], "Challenge Boulder")
    ann.press("Return")
    ann.click("Hint")
    ann.play("L" + "T" * 7 + "W" * 10)
    assert {"9 ahead", "if you win by round 28", "Match point"} <= set(ann.reads())
    assert ann.sees("favourite move")  # the hint stays
    ann.play("W")
    ann.press("R", "Ctrl+G")
    assert (unlocked(ann), stars(ann)[:2]) == (["Boulder", "Clockwork"], [2, 0])
    assert ann.focus == "Challenge Clockwork"
    ann.click("Boulder")
    assert ann.sees("Best: 19 rounds")
    assert "Challenge Boulder" in ann.buttons()
    assert (counts(save, "Ann"), query(save, "SELECT * FROM totals")) == ((0, 0, 0), [])


def test_slips_are_told_of_before_the_first_round_and_the_new_habit_afterwards(ann):
    ann.press("Ctrl+G")
    assert ann.sees("slips now and then")
    ann.press("Return")
    assert ann.sees("slips now and then")
    ann.play("W" * 10)
    ann.press("Esc")
    ann.wait_for("a different habit")


def test_each_press_of_hint_gives_more(ann):
    ann.press("Ctrl+G", "Return")
    for words in ("its favourite move", "I know what I like", "Which move do I play most?"):
        assert not ann.sees(words)
        ann.click("Hint")
        assert ann.sees(words)


def test_the_classic_pages_do_not_seem_to_have_forgotten_the_ladder(ann):
    climb(ann.window, 1)
    ann.press("Ctrl+L")
    assert ann.page.list.accessibleDescription() == "3 stars"
    ann.press("Ctrl+H")
    ann.click("Win rate")
    assert ann.sees("Only classic matches against the computer")


def test_the_arrow_keys_walk_the_steps_that_are_unlocked(ann):
    climb(ann.window, 2)
    ann.press("Ctrl+G", "Shift+Tab")
    assert ann.focus == "Parrot"
    ann.press("Right")
    assert ann.focus == "Parrot"
    ann.press("Left", "Left", "Right", "Return")
    assert (ann.place, ann.sees("Clockwork")) == ("GAME", True)


def test_a_challenge_is_lost_as_soon_as_it_is_out_of_reach(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("L" * 15)
    assert ann.page.moves.isEnabled()
    ann.play("T")
    ann.wait_until(lambda: ann.place == "RESULT")
    ann.press("Ctrl+G")
    assert (unlocked(ann), sum(stars(ann))) == (["Boulder"], 0)


def test_a_challenge_is_resumed_and_leaves_another_match_alone(ann, start):
    ann.play_match("Random", "First to 5")
    ann.play("L")
    ann.press("Ctrl+G", "Return")
    ann.play("WWWL")
    coming = sealed_move(ann.window)
    ann.exit()
    later = start()
    assert later.sees("Ladder challenge against Boulder, at 3 : 1")
    later.press("Return", coming.counter.label[0])
    assert later.sees("3 ahead")
    later.press("Ctrl+N", "Return", "Return")
    assert {"First to 5", "0 : 1"} <= set(later.reads())


def test_all_eight_rungs_are_climbed_and_survive_undo_and_import(ann, start, save, tmp_path):
    for name in NAMES:
        ann.press("Ctrl+G")
        ann.click(f"Challenge {name}")
        ann.play("W" * 10)
    ann.press("Ctrl+G")
    assert stars(ann) == [3] * 8
    assert counts(save, "Ann") == (0, 0, 0)

    ann.press("Ctrl+L")
    ann.click("Delete")
    ann.wait_for("Ann was deleted.")
    ann.click("Undo")
    ann.wait_for("Ann is back.")
    ann.exit()
    moved = save.rename(tmp_path / "moved.dat")
    import_players(Users(save).save, moved)
    later = start()
    later.press("Ctrl+H")
    later.click("Ladder")
    assert later.page.table.board.row(0).cells == ("1", "Ann", "24", "8", "80")


def test_the_board_goes_by_stars_and_then_by_fewest_rounds(start):
    person = start()
    for name, ties in (("Slow", 19), ("Steady", 8), ("Quick", 1)):
        person.new_game(name)
        person.press("Ctrl+G", "Return")
        person.play("T" * ties + "W" * 10)
    person.press("Ctrl+H")
    person.click("Ladder")
    shown = [person.page.table.board.row(row).cells[1:] for row in range(3)]
    assert shown == [
        ("Quick", "3", "1", "11"),
        ("Steady", "3", "1", "18"),
        ("Slow", "1", "1", "29"),
    ]


def test_falling_behind_is_painted_and_the_last_chance_is_warned_of(ann):
    ann.press("Ctrl+G", "Return")
    pips = ann.page.parts.goal.pips
    red = ann.window.theme.colours.loss
    ann.play("T")
    assert not spots(pips, red)
    ann.play("L" * 13)
    assert spots(pips, red)
    assert not ann.sees("ends this try")
    ann.play("L")
    assert ann.sees("One more lost round ends this try.")
    ann.play("L")
    ann.press("Esc")
    assert ann.sees("Not this time")
