"""A save that is locked, full, read-only or gone, and one that another window uses too."""

import threading
from contextlib import contextmanager

import pytest

from rps_gui import Users
from rps_gui.storage.save import backups
from tests.helpers import (
    VERSION_1,
    add_player,
    counts,
    full_disk,
    locked,
    names,
    player,
    posix_only,
    query,
    read_only,
)


@contextmanager
def locked_briefly(save, seconds=0.1):
    with locked(save) as db:
        release = threading.Timer(seconds, db.rollback)
        release.start()
        yield
        release.join()


@pytest.fixture
def choosing_ann(start, save):
    """Bo played last, and Ann is chosen in the list."""
    add_player(save, "Ann")
    add_player(save, "Bo")
    person = start()
    person.click("Load a Game")
    person.click_row("Ann")
    return person


def test_a_short_lock_is_waited_out_and_the_last_player_is_stored(choosing_ann, start, save):
    with locked_briefly(save):
        choosing_ann.click("Play")
    assert (choosing_ann.sees("Welcome back Ann."), choosing_ann.notice) == (True, "")
    assert "Ann: change player or face" in start().buttons()


def test_a_short_lock_loses_neither_a_match_nor_a_round(ann, save):
    for button in ("Play", "Rock"):
        with locked_briefly(save):
            ann.click(button)
        assert ann.notice == ""
    assert sum(counts(save, "Ann")) == 1


def test_a_short_lock_after_a_change_of_face_loses_no_match_between_friends(start, save):
    pair = start()
    pair.two_players("Ann", "Bo")
    face = next(paint for paint in pair.painted() if paint.kind == "face")
    pair.click_at(pair.window, face.box.center().toPoint())
    pair.click("Glasses")
    pair.click("Done")
    with locked_briefly(save, 0.2):
        pair.click("Play")
    assert (pair.page_name, pair.notice) == ("GAME", "")
    assert {"Ann", "Bo"} <= set(pair.reads())


def rename(person):
    person.click("Rename")
    person.type("Anna")
    return "Save Name", lambda users: "Anna" in names(users)


def create(person):
    person.press("Ctrl+N")
    person.type("Cy")
    return "New Player", lambda users: "Cy" in names(users)


def load(person):
    return "Play", lambda users: names(users) == ["Ann", "Bo"]


def delete(person):
    return "Delete", lambda users: names(users) == ["Bo"]


def undo(person):
    person.click("Delete")
    return "Undo", lambda users: "Ann" in names(users)


def delete_for_good(person):
    person.click("Delete")
    person.click("Recently Deleted")
    person.click("Delete For Good")
    return "Yes, Delete For Good", lambda users: not users.players.listed(deleted=True)


def change_face(person):
    person.click("Face")
    return "Glasses", lambda users: player(users, "Ann").face.eyes == 4


def start_match(person):
    person.click("Play")
    return "Play", lambda users: person.page_name == "GAME"


def open_board(person):
    person.click("Menu")
    return "High Scores", lambda users: len(person.rows()) == 2


def back_up(person):
    person.press("Ctrl+,")
    person.click("Backups")
    return "Back Up Now", lambda users: backups.listed(users.save.path)[0].reason == "manual"


def restore(person):
    back_up(person)
    person.click("Restore")
    return "Yes, Restore", lambda users: backups.listed(users.save.path)[0].reason == "restore"


@pytest.mark.parametrize(
    "prepare",
    [
        rename,
        create,
        load,
        delete,
        undo,
        delete_for_good,
        change_face,
        start_match,
        open_board,
        back_up,
        restore,
    ],
)
def test_a_long_lock_is_told_once_and_retry_does_it(choosing_ann, users, save, impatient, prepare):
    person = choosing_ann
    button, is_done = prepare(person)
    person.wait_for_jobs()
    told = []
    person.window.controller.notices.posted.connect(lambda notice: told.append(notice.is_error))
    with locked(save):
        person.click(button)
        person.wait_for_jobs()
    assert ("locked" in person.notice, sum(told), person.focus) == (True, 1, "Retry")
    assert not is_done(users)
    person.press("Return")
    person.wait_for_jobs()
    assert (is_done(users), "locked" in person.notice, sum(told)) == (True, False, 1)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        pytest.param(lambda _: full_disk(), "full", marks=posix_only),
        pytest.param(read_only, "read-only", marks=posix_only),
        (locked, "locked"),
    ],
)
def test_an_unsaved_round_stays_hidden_and_retry_saves_it(ann, save, impatient, fault, cause):
    ann.click("Play")
    with fault(save):
        ann.play("W")
        ann.click("Retry")
        assert ann.notice.startswith("This round was not saved.")
        assert (cause in ann.notice, ann.sees("0 : 0"), ann.sees("You win!")) == (True, True, False)
    ann.press("Return")
    assert (ann.sees("You win!"), ann.notice) == (True, "")
    ann.play("L")
    assert counts(save, "Ann") == (1, 0, 1)


@pytest.mark.parametrize("keys", [(), ("Ctrl+T", "Esc")])
def test_a_new_move_replaces_an_unsaved_round(ann, save, impatient, keys):
    ann.click("Play")
    with locked(save):
        ann.play("W")
    ann.press(*keys)
    ann.play("L")
    assert (counts(save, "Ann"), ann.notice) == ((0, 0, 1), "")


def test_a_locked_save_at_the_start_offers_a_retry_and_no_recovery(start, save, impatient):
    add_player(save, "Ann")
    with locked(save):
        person = start()
    assert (person.page_name, person.focus) == ("MENU", "Retry")
    person.click("Retry")
    assert "Ann: change player or face" in person.buttons()


def test_a_locked_page_is_blank_and_not_stale(ann, save, impatient):
    ann.press("Ctrl+H", "Esc")
    with locked(save):
        ann.press("Ctrl+H")
    assert (ann.rows(), "locked" in ann.notice) == ([], True)


def test_two_windows_share_their_players_and_the_rounds_add_up(ann, start, save):
    ann.click("Play")
    other = start()
    other.click("Continue as Ann")
    other.play("WT")
    ann.play("L")
    other.play("W")
    assert (counts(save, "Ann"), other.sees("Round #5")) == ((2, 1, 1), True)


def test_a_stale_round_is_refused_and_the_match_can_be_resumed(ann, start):
    ann.play_match("Random", "10 rounds")
    ann.click("Rock")
    other = start()
    other.click("Continue as Ann")
    other.click("Rock")
    ann.click("Rock")
    assert ann.notice == "This round was not saved. This match has changed in another window."
    ann.click("Continue as Ann")
    assert ann.sees("Round #3")


def test_a_player_deleted_elsewhere_gives_a_message(ann, save):
    ann.click("Play")
    Users(save).delete_user("Ann")
    ann.click("Rock")
    assert (ann.page_name, "deleted" in ann.notice) == ("MENU", True)
    assert "Continue as Ann" not in ann.buttons()


def test_a_newer_save_is_refused_untouched(start, save):
    add_player(save, "Ann")
    query(save, "PRAGMA user_version = 99")
    before = save.read_bytes()
    person = start()
    person.new_game("Bo")
    assert "newer version" in person.notice
    person.exit()
    assert save.read_bytes() == before


def test_an_unexpected_exception_is_logged_and_told_calmly(ann, folder):
    ann.window.controller.report_crash(ZeroDivisionError("a bug"))
    assert str(folder / "rps.log") in ann.notice
    assert "a bug" in (folder / "rps.log").read_text()


def test_a_vanished_save_is_not_replaced_in_silence(ann, save):
    ann.click("Play")
    ann.play("W")
    backups.make(save, "daily", 1_700_000_000)
    save.unlink()
    ann.click("Rock")
    ann.wait_for("there is a backup")
    assert not save.exists()
    ann.click("Import It")
    ann.wait_for("1 player")
    assert counts(save, "Ann") == (1, 0, 0)


@posix_only
def test_a_link_to_a_drive_that_is_away_is_told_until_the_drive_is_back(start, save, tmp_path):
    save.parent.mkdir()
    save.symlink_to(tmp_path / "drive.dat")
    person = start()
    assert "which is not there" in person.notice
    person.new_game("Bo")
    assert ("which is not there" in person.notice, save.exists()) == (True, False)
    (tmp_path / "drive.dat").write_bytes(VERSION_1.read_bytes())
    person.click("Retry")
    assert (person.notice, save.is_symlink(), counts(save, "Björn")) == ("", True, (2, 1, 1))
