"""Backups, restoring and Undo, from the window."""

from rps_gui import Users
from rps_gui.storage.save import backups, players
from tests.helpers import VERSION_1, R, S, add_player, counts, find, names, player, posix_only

NOVEMBER_2023, YEAR = 1_700_000_000, 365 * 24 * 3600


def listed(person):
    rows = person.page.backups
    return [rows.item(row).text() for row in range(rows.count())]


def open_backups(person):
    person.wait_for_jobs()
    person.press("Ctrl+,")
    person.page.scroller.ensureWidgetVisible(person.buttons()["Backups"])
    person.click("Backups")
    person.wait_for_jobs()


def delete_the_first(person, name):
    person.press("Ctrl+L")
    person.click("Delete")
    person.wait_for(f"{name} was deleted.")


def current_after_a_restart(person, start):
    person.exit()
    return start().window.controller.players.name


def test_the_daily_backup_is_made_at_the_start_and_only_once(start, save):
    add_player(save, "Ann", 3)
    person = start()
    person.wait_until(lambda: backups.listed(save))
    person.exit()
    assert [counts(backup.path, "Ann") for backup in backups.listed(save)] == [(3, 0, 0)]


def test_recovery_lists_the_latest_state_first_and_restores_the_chosen_one(start, users, save):
    add_player(save, "Ann", 5)
    backups.make(save, "daily", NOVEMBER_2023 + YEAR)
    add_player(save, "Bob", 201)
    backups.make(save, "daily", NOVEMBER_2023)
    save.write_bytes(b"")
    person = start()
    latest, older = listed(person)
    assert ("2023" in latest, latest.endswith("2 players · 206 rounds")) == (True, True)
    assert ("2024" in older, older.endswith("1 player · 5 rounds")) == (True, True)
    assert person.page.backups.currentRow() == 0
    person.press("Down")
    person.click("Restore This Backup")
    person.wait_for("The backup is restored.")
    assert names(users) == ["Ann"]


def test_settings_restore_a_backup_and_then_the_save_that_it_replaced(ann, save):
    backups.make(save, "import", NOVEMBER_2023)
    ann.click("Play")
    ann.play("WW")
    for wins, why in ((0, "before an import"), (2, "before a backup was restored")):
        open_backups(ann)
        assert why in listed(ann)[0]
        ann.click("Restore This Backup")
        ann.wait_for("The backup is restored.")
        assert (ann.place, counts(save, "Ann")) == ("MENU", (wins, 0, 0))


def test_one_player_comes_back_from_a_backup_and_undo_adds_no_second(start, users, save):
    add_player(save, "Ann")
    add_player(save, "Bob", 3)
    person = start()
    delete_the_first(person, "Bob")
    users.record_round(find(users, "Ann"), R, S)
    open_backups(person)
    assert listed(person)[0].endswith("No longer in your save: Bob")
    assert person.page.players.currentText() == "Bob, 3 rounds"
    person.click("Bring Back Player")
    person.wait_for("Bob is back.")
    person.wait_for_jobs()
    assert "Bob" not in listed(person)[0]
    person.press("Ctrl+Z")
    person.wait_for("Bob is already here")
    assert (len(names(users)), counts(save, "Ann"), counts(save, "Bob")) == (
        2,
        (1, 0, 0),
        (3, 0, 0),
    )


def test_a_new_folder_has_no_backups_until_one_is_asked_for(start, save):
    person = start()
    open_backups(person)
    person.press("Return")
    person.wait_for("There is nothing to back up yet.")
    person.wait_for_jobs()
    person.new_game("Ann")
    person.click("Play")
    person.play("WW")
    open_backups(person)
    assert person.sees("No backups yet")
    for how_many in (1, 2):
        person.click("Back Up Now")
        person.wait_for_jobs()
        assert person.sees("The backup is made.")
        assert len(listed(person)) == how_many
    assert listed(person)[0].endswith("(made by you)\n1 player · 2 rounds")
    assert counts(backups.listed(save)[0].path, "Ann") == (2, 0, 0)


def test_bring_back_asks_before_it_replaces_a_record_and_can_be_undone(ann, save):
    ann.click("Play")
    ann.play("W")
    backups.make(save, "daily", NOVEMBER_2023)
    ann.play("WL")
    open_backups(ann)
    ann.click("Bring Back Player")
    ann.wait_for("Rounds now: 3. Rounds in the backup: 1.")
    assert (counts(save, "Ann"), len(backups.listed(save))) == ((2, 0, 1), 1)
    ann.click("Replace the Scores")
    ann.wait_for("Ann has the scores from the backup now.")
    ann.wait_for_jobs()
    assert counts(save, "Ann") == (1, 0, 0)
    assert listed(ann)[0].endswith("(before Bring Back Player)\n1 player · 3 rounds")
    ann.click("Undo")
    ann.wait_for("The scores of Ann are back.")
    assert counts(save, "Ann") == (2, 0, 1)


def test_bring_back_has_nothing_to_ask_if_the_record_is_the_same(ann, save):
    backups.make(save, "daily", NOVEMBER_2023)
    open_backups(ann)
    ann.click("Bring Back Player")
    ann.wait_for("Ann is already here")
    assert "Replace the Scores" not in ann.buttons()


def test_undo_leaves_the_current_player_as_the_one_to_continue_as(start, save):
    for name in ("Ann", "Bob"):
        add_player(save, name)
    with Users(save).save.writing() as db:
        for _ in range(3):
            players.note_visit(db, players.by_name(db, "Bob").id)
    person = start()
    delete_the_first(person, "Bob")
    person.press("Esc", "Return")
    person.play("W")
    person.press("Esc", "Ctrl+Z")
    person.wait_for("Bob is back.")
    person.press("Return")
    person.play("W")
    assert (current_after_a_restart(person, start), counts(save, "Ann")) == ("Ann", (2, 0, 0))


def test_the_listed_player_is_deleted_and_not_a_new_one_of_that_name(start, users, save):
    add_player(save, "Ann", 3)
    person = start()
    person.press("Ctrl+L")
    old = player(users, "Ann")
    with users.save.writing() as db:
        players.rename(db, old.id, "Anna")
    add_player(save, "Ann", 1)
    person.click("Delete")
    person.wait_for("Anna was deleted.")
    assert (names(users), counts(save, "Ann")) == (["Ann"], (1, 0, 0))


@posix_only
def test_a_link_to_a_drive_that_is_away_is_told_until_the_drive_is_back(start, save, tmp_path):
    save.parent.mkdir()
    save.symlink_to(tmp_path / "drive.dat")
    person = start()
    assert person.sees("which is not there")
    person.new_game("Bob")
    assert (person.sees("which is not there"), save.exists()) == (True, False)
    (tmp_path / "drive.dat").write_bytes(VERSION_1.read_bytes())
    person.click("Retry")
    assert not person.sees("which is not there")
    assert (save.is_symlink(), counts(save, "Björn")) == (True, (2, 1, 1))


def start_over(person):
    person.press("Ctrl+T")
    button = person.buttons()["Start Over"]
    person.wait_for_jobs()
    person.page.scroller.ensureWidgetVisible(button)
    person.click("Start Over")
    person.wait_for("The scores and stars of Ann were cleared.")


def shown_wins(person):
    return person.page.classic.figures.labels[0].text()


def test_start_over_clears_the_stats_and_undo_brings_them_back(ann, save):
    ann.click("Play")
    ann.play("WWL")
    start_over(ann)
    assert (ann.place, shown_wins(ann), counts(save, "Ann")) == ("STATS", "0", (0, 0, 0))
    ann.click("Undo")
    ann.wait_for("The scores of Ann are back.")
    assert (shown_wins(ann), counts(save, "Ann")) == ("2", (2, 0, 1))


def test_start_over_ends_the_match_on_show_and_undo_keeps_later_rounds(ann, save):
    ann.click("Play")
    ann.play("WW")
    start_over(ann)
    ann.press("Esc")
    assert ann.place == "MENU"
    ann.press("Return")
    ann.play("L")
    ann.press("Esc", "Ctrl+Z")
    ann.wait_for("The scores of Ann are back.")
    ann.press("Return")
    ann.play("T")
    assert counts(save, "Ann") == (2, 1, 1)
