import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView, QWidget

from rps_gui import Users
from tests.helpers import add_player, counts, locked, names, query
from tests.ui.looking_back import open_result

KEYS = {"W": ("S", "J"), "T": ("A", "J"), "L": ("D", "J")}  # for the left player, against Rock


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


def play(person, outcomes):
    for outcome in outcomes:
        person.press(*KEYS[outcome])


def all_that_can_be_seen(person):
    spoken = [(it.accessibleName(), it.accessibleDescription()) for it in person.shown(QWidget)]
    return person.window.grab().toImage(), spoken, person.focus, list(person.heard)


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
    assert (pair.place, pair.sees(verdict)) == ("RESULT", True)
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


def test_with_the_mouse_they_take_turns_and_leave_no_trace(pair, save):
    pair.click("Play")
    pair.click("Paper: key S")  # a click in plain sight picks nothing
    assert pair.sees("Your move, Ann. Look away, Bo!")
    seen = []
    for move in ("Rock", "Paper", "Scissors"):
        pair.press("F1", "Esc")  # Leaving the page takes the move back.
        pair.click(move)
        assert (pair.sees("Keep looking away, Bo."), "Rock" in pair.buttons()) == (True, False)
        pair.click("Hand Over")
        assert pair.sees("Your move, Bo. Look away, Ann!")
        assert not any(button.underMouse() for button in pair.page.two.moves.buttons.values())
        seen.append(all_that_can_be_seen(pair))
    assert seen[0] == seen[1] == seen[2]
    pair.click("Paper")
    assert pair.sees("Scissors cut Paper. Ann wins!")
    assert pair.sees("Your move, Ann. Look away, Bo!")


def test_the_mouse_has_to_be_handed_over_in_every_round(pair):
    pair.click("Play")
    pair.click("Take turns")
    for _ in range(2):
        pair.click("Paper")
        assert (pair.sees("Keep looking away, Bo."), "Rock" in pair.buttons()) == (True, False)
        pair.click("Hand Over")
        pair.click("Rock")
    assert pair.sees("2 : 0")


def test_the_result_tells_the_winners_run_when_they_sit_on_the_right(pair):
    pair.press("Return")
    # Bo wins one round, Ann three and Bo four. The moves vary, or a habit would be told instead.
    pair.press(*"AK", *"DK", *"SJ", *"AL", *"AK", *"DJ", *"SL", *"SL")
    open_result(pair)
    assert "Bo won 4 rounds in a row." in pair.reads()


def test_without_single_keys_they_take_turns_by_keyboard(start):
    pair = start(single_keys=False)
    pair.two_players("Ann", "Bo")
    pair.press("Return", "A", "J")
    assert pair.sees("Your move, Ann.")
    pair.press("Tab", "Space", "Space")
    assert (pair.sees("Your move, Bo."), pair.focus) == (True, "Rock")
    pair.press("Space")
    assert pair.sees("Paper wraps Rock. Ann wins!")


@pytest.mark.parametrize(("right", "reason"), [(" ANN", "themselves"), ("x" * 31, "at most 30")])
def test_a_bad_pair_is_refused_and_makes_nobody(start, save, right, reason):
    person = start()
    person.two_players("Ann", right)
    person.press("Return")
    assert (person.place, person.sees(reason), save.exists()) == ("FRIENDS", True, False)


def test_a_match_is_resumed_and_abandons_none_against_the_computer(ann, start, save):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    ann.two_players("Bo", "ann")
    ann.press("Return")
    play(ann, "WWL")
    ann.exit()
    later = start()
    assert later.sees("First to 5 against Bo, at 1 : 2")
    later.press("Return")
    assert (later.page.scene.names[0].text(), later.sees("2 : 1")) == ("Bo", True)
    later.press("Ctrl+J")
    assert later.typed_names() == ["Bo", "Ann"]
    later.press("Return", "Return", "Return")
    play(later, "WWW")
    later.press("Esc", "Esc")
    assert later.sees("First to 5 against Random, at 1 : 0")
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
    assert (pair.place, pair.page.scene.names[1].text()) == ("GAME", "Bob")
    select_bo()
    pair.click("Delete")
    pair.wait_for("Bob was deleted.")
    pair.press("Esc")
    assert (pair.place, pair.sees("against Bob")) == ("MENU", False)
    pair.press("Ctrl+Z")
    pair.wait_for("First to 5 against Bob, at 1 : 0")
    pair.click("Continue as Ann")
    play(pair, "L")
    assert pair.sees("1 : 1")


def test_an_unsaved_round_stays_hidden_until_retry(pair, save):
    pair.press("Return")
    with locked(save):
        play(pair, "L")
        pair.wait_for("This round was not saved.")
        pair.press("A", "L")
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
    assert (pair.place, pair.sees("another window")) == ("MENU", True)
    assert query(save, "SELECT losses FROM matches") == [(1,)]


def test_enter_does_not_hand_over_while_the_pointer_is_on_the_pick(pair):
    pair.click("Play")
    pair.click("Take turns")
    pair.click("Paper")
    pair.press("Return")
    assert pair.sees("Keep looking away, Bo.")


def test_two_spellings_of_one_player_are_refused(start):
    person = start()
    person.two_players("Işık", "IŞIK")
    person.press("Return")
    assert (person.place, person.sees("themselves")) == ("FRIENDS", True)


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
    assert (pair.page.scene.names[0].text(), pair.sees("1 : 0")) == ("Anna", True)


def test_a_match_against_a_deleted_player_is_among_the_past_ones(pair, save):
    pair.press("Return")
    play(pair, "W")
    Users(save).delete_user("Bo")
    pair.press("Ctrl+T")
    [model] = [view.model() for view in pair.shown(QTableView)]
    assert "against a deleted player" in model.index(0, 2).data()


def test_in_arabic_the_score_to_resume_reads_as_the_two_sit(start):
    person = start(language="ar")
    person.two_players("Ann", "Bo")
    person.press("Return", "S", "J", "Ctrl+K")
    # With no right-to-left mark after the isolate, Ann's number is on the left, like her card.
    assert person.sees("\N{FIRST STRONG ISOLATE}1 : 0")
