"""Backups, and the way out of a damaged save, from the window."""

import pytest
from PySide6.QtCore import QPoint

from rps_gui import Users
from rps_gui.storage.save import backups, connection
from tests.helpers import R, S, add_player, counts, find, names, query, spoil_table

NOVEMBER_2023 = 1_700_000_000
YEAR = 365 * 24 * 3600


def open_backups(person):
    person.wait_for_jobs()
    person.press("Ctrl+,")
    person.click("Backups")


def restore(person):
    person.click("Restore")
    person.click("Yes, Restore")
    person.wait_for_jobs()


def test_the_daily_backup_is_made_at_the_start_and_only_once(start, save):
    add_player(save, "Ann", 3)
    person = start()
    person.wait_until(lambda: backups.listed(save))
    person.exit()
    assert [counts(backup.path, "Ann") for backup in backups.listed(save)] == [(3, 0, 0)]


def test_the_first_day_is_backed_up_on_exit(ann, save):
    ann.click("Play")
    ann.play("W")
    ann.exit()
    assert [counts(backup.path, "Ann") for backup in backups.listed(save)] == [(1, 0, 0)]


def test_a_new_folder_has_no_backups_until_one_is_asked_for(start, save):
    person = start()
    open_backups(person)
    assert (person.sees("No backups yet."), "Restore" in person.buttons()) == (True, False)
    person.press("Return")
    assert person.notice == "There is nothing to back up yet."
    person.new_game("Ann")
    person.click("Play")
    person.play("WW")
    open_backups(person)
    for how_many in (1, 2):
        person.click("Back Up Now")
        person.wait_for_jobs()
        assert person.notice == "The backup is made."
        assert [cells[1] for cells in person.rows()] == ["Made by you"] * how_many
    assert counts(backups.listed(save)[0].path, "Ann") == (2, 0, 0)


def test_the_list_comes_at_once_because_only_the_chosen_backup_is_opened(ann, save, monkeypatch):
    made = [backups.make(save, "manual", NOVEMBER_2023 + day * 86400) for day in range(5)]
    opened = set()
    real = connection.opened
    monkeypatch.setattr(connection, "opened", lambda path: opened.add(path) or real(path))
    open_backups(ann)
    assert (len(ann.rows()), opened - {save}) == (5, {made[-1].path})
    assert ann.sees("Players in this backup: Ann")


@pytest.mark.parametrize(
    ("why", "players"), [("Before an import", ["Bo"]), ("Made by you", ["Cy"])]
)
def test_missing_players_come_from_the_chosen_backup(start, save, why, players):
    for day, (reason, name) in enumerate([("import", "Bo"), ("manual", "Cy")]):
        add_player(save, name)
        backups.make(save, reason, NOVEMBER_2023 + day * 86400)
        query(save, "DELETE FROM players")
    person = start()
    open_backups(person)
    person.click_row(why)
    assert person.sees(f"Players in this backup: {players[0]}")
    person.click("Add Missing Players")
    person.wait_for_jobs()
    assert names(Users(save)) == players


def test_a_restore_can_be_taken_back_by_restoring_the_save_that_it_replaced(ann, save):
    backups.make(save, "import", NOVEMBER_2023)
    ann.click("Play")
    ann.play("WW")
    for wins, why in ((0, "Before an import"), (2, "Before a restore")):
        open_backups(ann)
        ann.click_row(why)
        restore(ann)
        assert (ann.page_name, ann.notice) == ("MENU", "The backup is restored.")
        assert counts(save, "Ann") == (wins, 0, 0)
    ann.click("Continue as Ann")
    ann.play("T")
    assert counts(save, "Ann") == (2, 1, 0)


def test_a_backup_that_cannot_be_read_says_so_and_changes_nothing(ann, save):
    backups.make(save, "manual", NOVEMBER_2023).path.write_bytes(b"rubbish")
    open_backups(ann)
    assert ann.sees("This backup cannot be read.")
    restore(ann)
    assert ann.notice.startswith("Nothing was changed.")
    assert (ann.sees("Your save cannot be read"), counts(save, "Ann")) == (False, (0, 0, 0))


def test_missing_players_are_added_and_the_notice_moves_nothing(ann, users, save):
    def places():
        buttons = ann.buttons()
        return [buttons[name].mapTo(ann.window, QPoint()) for name in ("Restore", "Back Up Now")]

    add_player(save, "Bo", 3)
    backups.make(save, "manual", NOVEMBER_2023)
    bo = users.players.find("Bo")
    users.delete(bo)
    users.players.delete_for_good(bo)
    users.record_round(find(users, "Ann"), R, S)
    open_backups(ann)
    before = places()
    ann.click("Add Missing Players")
    ann.wait_for_jobs()
    assert ("1 player" in ann.notice, places()) == (True, before)
    ann.click_again()
    ann.wait_for_jobs()
    assert (ann.question, sorted(names(users))) == ("", ["Ann", "Bo"])
    assert (counts(save, "Ann"), counts(save, "Bo")) == ((1, 0, 0), (3, 0, 0))


@pytest.mark.parametrize(("year", "players"), [("2023", ["Bo", "Ann"]), ("2024", ["Ann"])])
def test_a_damaged_save_offers_the_backups_latest_first(start, users, save, folder, year, players):
    add_player(save, "Ann", 5)
    backups.make(save, "daily", NOVEMBER_2023 + YEAR)
    add_player(save, "Bo")
    backups.make(save, "daily", NOVEMBER_2023)  # The clock was set back.
    save.write_bytes(b"")
    person = start()
    person.press("Ctrl+N", "Esc")
    assert (person.sees("Your save cannot be read"), save.read_bytes()) == (True, b"")
    assert "November 2023" in person.chosen_rows()[0][0]
    person.click_row(year)
    restore(person)
    (kept,) = folder.glob("rps-damaged-*")
    assert (person.page_name, names(users)) == ("MENU", players)
    assert str(kept) in person.notice


def test_bad_pages_in_mid_game_lead_to_a_fresh_start(ann, save, folder):
    ann.click("Play")
    ann.play("W")
    spoil_table(save, "rounds")
    spoiled = save.read_bytes()
    ann.play("W")
    assert (ann.sees("This round was not saved."), ann.sees("No backups yet.")) == (True, True)
    ann.click("Start an Empty Save")
    ann.click("Yes, Start Again")
    ann.wait_for("new, empty save")
    assert [kept.read_bytes() for kept in folder.glob("rps-damaged-*")] == [spoiled]
    ann.new_game("Ann")
    assert ann.sees("Hello Ann.")
