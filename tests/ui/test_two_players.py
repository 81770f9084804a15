import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from rps_gui import Users
from tests.helpers import add_player, counts, locked, names, query
from tests.ui.friends import from_left_to_right, offer, play


@pytest.fixture
def pair(start):
    """Ann and Bo, about to press Play."""
    person = start()
    person.two_players("Ann", "Bo")
    return person


@pytest.fixture
def announced(monkeypatch):
    """What a screen reader is told."""
    said = []
    monkeypatch.setattr(
        "rps_gui.ui.game.game_page.announce", lambda _widget, text: said.append(text)
    )
    return said


def all_that_can_be_seen(person):
    spoken = [(it.accessibleName(), it.accessibleDescription()) for it in person.shown(QWidget)]
    return person.window.grab().toImage(), spoken, person.focus, list(person.heard), QCursor.pos()


@pytest.mark.parametrize(
    ("kind", "length", "rounds", "verdict"),
    [
        ("First to 5", None, "WTLWWWW", "Ann wins"),
        ("First to 5", 2, "LWL", "Bo wins"),
        ("10 rounds", 3, "TWT", "Ann wins"),
        ("10 rounds", 3, "WLL", "Bo wins"),
        ("10 rounds", 3, "WLT", "tie"),
        ("Free play", None, "W", "Ann wins"),
        ("Free play", None, "L", "Bo wins"),
        ("Free play", None, "T", "tie"),
    ],
)
def test_each_format_reaches_each_verdict(pair, save, kind, length, rounds, verdict):
    pair.click(kind)
    if length:
        pair.press("Tab", "Ctrl+A")
        pair.type(str(length))
    pair.click("Play")
    play(pair, rounds)
    assert not any("you" in text.lower().split() for text in pair.reads())
    assert not any("loss" in sound for sound in pair.heard)
    if kind == "Free play":
        pair.click("Finish")
    else:
        pair.press("Esc")
    assert (pair.page_name, pair.sees(verdict)) == ("RESULT", True)
    wins, ties, losses = map(rounds.count, "WTL")
    stored = query(save, "SELECT wins, ties, losses FROM matches ORDER BY side")
    assert stored == [(wins, ties, losses), (losses, ties, wins)]
    assert counts(save, "Ann") == counts(save, "Bo") == (0, 0, 0)


@pytest.mark.parametrize(("keys", "name"), [("ASD", "Ann"), ("JKL", "Bo")])
def test_nothing_tells_a_secret_pick(pair, announced, keys, name):
    pair.press("Return")
    waiting, seen = all_that_can_be_seen(pair), []
    for key in keys:
        announced.clear()
        pair.press(key)
        seen.append((all_that_can_be_seen(pair), list(announced)))
    assert seen[0] == seen[1] == seen[2]
    assert seen[0][0][0] != waiting[0]
    assert announced[0].startswith(f"{name} is ready.")


def test_a_pick_can_be_changed_and_keys_may_overlap(pair):
    pair.press("Return", "A", "D")
    handle = pair.window.windowHandle()
    QTest.keyPress(handle, Qt.Key.Key_S)
    QTest.keyPress(handle, Qt.Key.Key_L)
    QTest.keyRelease(handle, Qt.Key.Key_S)
    QTest.keyRelease(handle, Qt.Key.Key_L)
    assert {"Scissors cut Paper. Bo wins!", "0 : 1"} <= set(pair.reads())


def test_the_first_click_is_a_move_and_nothing_slides_under_the_second(pair):
    def positions():
        return {name: it.mapTo(pair.window, QPoint()) for name, it in pair.buttons().items()}

    pair.click("Play")
    before = positions()
    pair.click("Ann: Paper")
    assert (pair.sees("Ann is ready. Your move, Bo."), positions()) == (True, before)
    pair.click("Bo: Paper")
    assert (pair.sees("Paper meets Paper."), positions()) == (True, before)


@pytest.mark.parametrize("single_keys", [True, False])
@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_a_click_leaves_no_trace(start, single_keys, name):
    pair = start(single_keys=single_keys)
    pair.two_players("Ann", "Bo")
    pair.click("Play")
    seen = []
    for move in ("Rock", "Paper", "Scissors"):
        pair.press("F1", "Esc")  # Leaving the page takes the move back.
        assert not pair.sees("is ready")
        pair.click(f"{name}: {move}")
        assert pair.sees(f"{name} is ready.")
        seen.append(all_that_can_be_seen(pair))
    assert seen[0] == seen[1] == seen[2]


def test_a_double_click_plays_one_round(pair):
    pair.click("Play")
    pair.click("Ann: Paper", double=True)
    pair.click("Bo: Rock", double=True)
    assert (pair.sees("1 : 0"), pair.sees("is ready")) == (True, False)


def test_the_result_says_how_two_people_stand(pair):
    pair.click("First to 5")
    pair.press("Tab", "Ctrl+A")
    pair.type("1")
    pair.click("Play")
    for outcome, standing in (
        ("L", []),
        ("W", ["Ann and Bo have won 1 match each."]),
        ("L", ["Bo leads Ann by 2 matches to 1."]),
    ):
        play(pair, outcome)
        pair.press("Esc")
        assert [text for text in pair.reads() if " by " in text or "each" in text] == standing
        pair.click("Rematch")


def test_the_result_tells_the_habit_of_whoever_sits_on_the_right(pair):
    pair.click("Free play")
    pair.click("Play")
    for key in random.Random(1).choices("ASD", k=24):
        pair.press(key, "J")
    pair.click("Finish")
    [habit] = [text for text in pair.reads() if "Rock" in text and ("Ann" in text or "Bo" in text)]
    assert "Bo" in habit


def test_without_single_keys_they_take_turns_by_keyboard(start):
    pair = start(single_keys=False)
    pair.two_players("Ann", "Bo")
    pair.press("Return", "A", "J")
    assert (pair.sees("Choose in secret."), pair.focus) == (True, "Ann: Rock")
    pair.press("Tab", "Space")
    assert (pair.sees("Your move, Bo."), pair.focus) == (True, "Bo: Rock")
    pair.press("Space")
    assert pair.sees("Paper wraps Rock. Ann wins!")


def test_a_match_is_resumed_and_abandons_none_against_the_computer(ann, start, save):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    ann.two_players("Bo", "ann")
    ann.press("Return")
    play(ann, "WWL")
    ann.exit()
    later = start()
    assert offer(later) == "First to 5 against Bo · 1 : 2"
    later.press("Return")
    assert (from_left_to_right(later, "Ann", "Bo"), later.sees("2 : 1")) == (["Bo", "Ann"], True)
    later.press("Ctrl+J")
    assert later.typed_names() == ["Bo", "Ann"]
    later.press("Return", "Return", "Return")
    play(later, "WWW")
    later.press("Esc", "Esc")
    assert offer(later) == "First to 5 against Random · 1 : 0"
    assert len(names(Users(save))) == 2


def test_a_renaming_shows_at_once_and_a_deletion_ends_the_match_until_undo(pair):
    pair.press("Return")
    play(pair, "W")

    def select_bo():
        pair.press("Ctrl+L")
        pair.type("Bo")

    select_bo()
    pair.press("F2")
    pair.type("Bob")
    pair.press("Return", "Esc", "Return")
    assert (pair.page_name, pair.sees("Bob")) == ("GAME", True)
    select_bo()
    pair.click("Delete")
    assert "Recently Deleted" in pair.notice
    pair.press("Esc")
    assert (pair.page_name, pair.sees("against Bob")) == ("MENU", False)
    pair.press("Ctrl+Z")
    assert offer(pair) == "First to 5 against Bob · 1 : 0"
    pair.click("Continue as Ann")
    play(pair, "L")
    assert pair.sees("1 : 1")


def test_an_unsaved_round_stays_hidden_until_retry(pair, save):
    pair.press("Return")
    with locked(save):
        play(pair, "L")
        pair.wait_for("This round was not saved.")
        assert not pair.sees("wins!")
    pair.click("Retry")
    assert pair.sees("Rock smashes Scissors. Bo wins!")
    assert query(save, "SELECT count(*) FROM rounds") == [(2,)]


def test_a_rival_deleted_in_another_copy_gives_a_message(start, save):
    add_player(save, "Bo")
    pair = start()
    pair.two_players("Ann", "Bo")
    pair.press("Return")
    play(pair, "W")
    assert Users(save).delete_user("Ann")
    play(pair, "W")
    assert (pair.page_name, pair.sees("another window")) == ("MENU", True)
    assert query(save, "SELECT wins, losses FROM matches") == [(1, 0), (0, 1)]


def test_a_pair_finds_its_match_after_others_have_played_and_after_a_renaming(pair, save):
    pair.press("Return")
    play(pair, "W")
    pair.press("Ctrl+L", "F2")
    pair.type("Anna")
    pair.press("Return", "Ctrl+J")
    assert pair.typed_names() == ["Anna", "Bo"]
    pair.two_players("Cy", "Di")
    pair.press("Return")
    pair.two_players("Bo", "Anna")
    assert "Resume Match" in pair.buttons()
    pair.press("Return")
    assert (from_left_to_right(pair, "Anna", "Bo"), pair.sees("1 : 0")) == (["Anna", "Bo"], True)


def test_a_match_against_a_deleted_player_is_among_the_past_ones(pair, save):
    pair.press("Return")
    play(pair, "W")
    Users(save).delete_user("Bo")
    pair.press("Ctrl+T")
    [row] = pair.rows()
    assert "against a deleted player" in " ".join(row)
