import pytest
from PySide6.QtCore import QTimer

from rps_gui import Users
from rps_gui.game.matches.match import Mode
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from rps_gui.storage.save import backups
from tests.helpers import (
    R,
    add_player,
    counts,
    full_disk,
    locked,
    play,
    player,
    posix_only,
    query,
    read_only,
    spoil_table,
)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        pytest.param(lambda _: full_disk(), "full", marks=posix_only),
        pytest.param(read_only, "read-only", marks=posix_only),
        (locked, "locked"),
    ],
)
def test_an_unsaved_round_stays_hidden_and_retry_saves_the_same_moves(ann, save, fault, cause):
    ann.click("Play")
    with fault(save):
        ann.play("W")
        ann.wait_for("This round was not saved.")
        ann.press("R", "P", "S")
        ann.click("Retry")
        ann.wait_for(cause)
        assert ann.sees("0 : 0")
        assert not ann.sees("You win!")
    assert ann.focus == "Retry"
    ann.press("Return")
    assert ann.sees("You win!")
    assert not ann.sees("not saved")
    ann.play("L")
    assert counts(save, "Ann") == (1, 0, 1)


def test_the_window_lives_on_while_it_waits_for_a_lock(ann, save):
    ann.click("Play")
    with locked(save) as db:
        QTimer.singleShot(0, db.rollback)  # comes only if the event loop still runs
        ann.press("R")
        ann.wait_until(lambda: ann.is_shown("Ann played"))
    assert sum(counts(save, "Ann")) == 1


@posix_only
def test_an_unsaved_round_can_be_left_behind(ann, save):
    ann.click("Play")
    with read_only(save):
        ann.play("W")
        ann.press("Ctrl+T", "Esc")
    ann.play("L")
    assert counts(save, "Ann") == (0, 0, 1)


def test_a_locked_save_at_the_start_offers_a_retry_not_a_recovery(start, save):
    add_player(save, "Ann")
    with locked(save):
        person = start()
        person.wait_until(lambda: "Retry" in person.buttons())
    assert person.place == "MENU"
    person.click("Retry")
    assert "Continue as Ann" in person.buttons()


def test_a_player_deleted_elsewhere_gives_a_message(ann, save):
    ann.click("Play")
    Users(save).delete_user("Ann")
    ann.click("Rock")
    assert (ann.place, ann.sees("deleted")) == ("MENU", True)
    assert "Continue as Ann" not in ann.buttons()


def test_a_match_advanced_elsewhere_gives_a_message_and_can_be_resumed(ann, save):
    ann.play_match("Random", "10 rounds")
    ann.click("Rock")
    other = Users(save)
    play(Host(other, CATALOGUE).resume(player(other, "Ann"), Mode.COMPUTER), R)
    ann.click("Rock")
    assert ann.sees("another window")
    ann.click("Continue as Ann")
    assert ann.sees("Round #3")


def test_a_save_cut_to_nothing_offers_the_backup_with_its_date(start, save, folder):
    add_player(save, "Ann", 3)
    backups.make(save, "daily", 1_700_000_000)
    save.write_bytes(b"")
    person = start()
    person.press("Ctrl+N", "Esc")
    assert (person.place, save.read_bytes()) == ("RECOVERY", b"")
    assert "November 2023" in person.page.backups.currentItem().text()
    person.press("Return")
    person.wait_for("The backup is restored")
    assert "Continue as Ann" in person.buttons()
    [kept] = folder.glob("rps-damaged-*")
    assert person.sees(str(kept))


def test_bad_pages_in_mid_game_lead_to_a_fresh_start(ann, save, folder):
    ann.click("Play")
    ann.play("W")
    spoil_table(save, "rounds")
    spoiled = save.read_bytes()
    ann.play("W")
    ann.wait_for("There is no good backup")
    assert ann.sees("This round was not saved.")
    ann.click("Start an Empty Save")
    ann.wait_for("new, empty save")
    assert [kept.read_bytes() for kept in folder.glob("rps-damaged-*")] == [spoiled]
    ann.new_game("Ann")
    assert ann.place == "SETUP"


def test_a_newer_save_is_refused_untouched(start, save):
    add_player(save, "Ann")
    query(save, "PRAGMA user_version = 99")
    before = save.read_bytes()
    person = start()
    person.new_game("Bob")
    assert person.sees("newer version")
    person.exit()
    assert save.read_bytes() == before


def test_the_first_day_is_backed_up_on_exit(ann, save):
    ann.press("Esc")
    ann.wait_for_jobs()
    ann.click("Continue as Ann")
    ann.play("W")
    ann.exit()
    assert [counts(backup.path, "Ann") for backup in backups.listed(save)] == [(1, 0, 0)]


def test_an_unexpected_exception_is_logged_and_told_calmly(ann, folder):
    ann.window.controller.report_crash(ZeroDivisionError("a bug"))
    assert ann.sees(str(folder / "rps.log"))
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
    ann.wait_for("Imported 1 player")
    assert counts(save, "Ann") == (1, 0, 0)


def test_a_locked_page_is_blank_not_stale_and_its_retry_does_not_linger(ann, save):
    ann.press("Ctrl+H", "Esc")
    with locked(save):
        ann.press("Ctrl+H")
        assert not ann.page.table.isVisible()
        ann.wait_for("locked")
    ann.press("Return")
    assert (ann.page.table.isVisible(), ann.focus) == (True, "Find a player")
    ann.press("Ctrl+L", "F2")
    ann.type("Anna")
    with locked(save):
        ann.press("Return")
        ann.wait_for("locked")
    ann.click("Save Name")
    assert (ann.sees("Ann is now Anna."), ann.sees("locked")) == (True, False)
