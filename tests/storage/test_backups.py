"""Which backups are made, which are kept, and which one is the latest."""

import shutil
import time
from contextlib import suppress
from datetime import datetime

import pytest

from rps_gui import SaveError, Users
from rps_gui.storage.safety import deletion, good_backups, recovery
from rps_gui.storage.save import backups
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveBusy, SaveDamaged, TransferError
from tests.helpers import (
    VERSION_1,
    R,
    S,
    Terminal,
    add_player,
    counts,
    find,
    full_disk,
    locked,
    names,
    new_user,
    player,
    posix_only,
    query,
    rps,
    spoil_table,
)
from tools.tour import sample_save

DAY = 24 * 3600
NOON = 1_700_000_000


def reasons(save):
    return [backup.reason for backup in backups.listed(save)]


def backed_up_names(save):
    return {player.name for good in good_backups.find_all(save) for player in good.players}


def play_days(users, name, days):
    for day in days:
        users.record_round(find(users, name), R, S)
        backups.make_daily(users.save.path, NOON + day * DAY)


def test_one_backup_a_day_and_the_last_five_kept(users, save):
    add_player(save, "Ann")
    for day in range(8):
        play_days(users, "Ann", [day, day])
    days = [backup.made.timestamp() for backup in backups.listed(save)]
    assert days == [NOON + day * DAY for day in (7, 6, 5, 4, 3)]


@pytest.mark.parametrize("reason", sorted(set(backups.KEPT) - {"daily"}))
def test_no_other_backup_stands_in_for_the_daily_one(save, reason):
    add_player(save, "Ann")
    backups.make(save, reason, NOON)
    backups.make_daily(save, NOON)
    assert reasons(save) == ["daily", reason]


@pytest.mark.parametrize("days", [[365, 0, 1, 2], [365, *range(10)], [9, 8, 7, 6, 5, 4, 3]])
def test_the_latest_state_is_restored_whatever_the_clock_said(users, save, days):
    add_player(save, "Ann")
    play_days(users, "Ann", days)
    save.write_bytes(b"")
    found = good_backups.find_all(save)
    assert [good.rounds for good in found] == list(range(len(days), 0, -1))[:5]
    recovery.recover(users.save, found[0].backup)
    assert counts(save, "Ann") == (len(days), 0, 0)


def test_backups_of_the_first_release_are_ordered_by_what_they_hold(users, save, folder):
    (folder / "backups").mkdir(parents=True)
    ahead = folder / "backups" / "rps-20991231T120000.000001-daily.dat"
    latest = folder / "backups" / "rps-20231114T120000.000002-daily.dat"
    for path in (ahead, latest, folder / "backups" / "rps-20239999T120000.000003-daily.dat"):
        shutil.copy(VERSION_1, path)
    query(latest, "UPDATE players SET wins = wins + 1")
    save.write_bytes(b"")
    found = good_backups.find_all(save)
    assert [good.backup.path for good in found] == [latest, ahead]
    assert found[0].backup.made == datetime(2023, 11, 14, 12)
    assert str(latest) in rps("scores").stderr

    recovery.recover(users.save, found[0].backup)
    assert counts(save, "Björn") == (3, 1, 1)
    play_days(users, "Björn", range(7))
    assert [good.backup.path for good in good_backups.find_all(save)][5:] == [latest, ahead]


def test_a_backup_is_listed_with_its_players_and_rounds(users, save):
    sample_save.build(save, [("Ann", 60), ("Zoe", 7)])
    add_player(save, "Bob", 2, 1, 0)
    users.delete_user("Zoe")
    [good] = good_backups.find_all(save)
    assert good.rounds == 70
    assert [it[1:] for it in good.players] == [
        ("Zoe", 7, True),
        ("Ann", 60, False),
        ("Bob", 3, False),
    ]


def test_a_failed_change_leaves_the_backups_as_they_were(users, save):
    for name in ("Ann", "Bob", "Cy"):
        add_player(save, name, 1)
    users.delete_user("Bob")
    before, hasty = backups.listed(save), users.save._replace(timeout=0)
    for _ in range(backups.KEPT["deletion"] + 1):
        users.record_round(find(users, "Ann"), R, S)
        cy = player(users, "Cy")
        with locked(save) as db:
            db.executescript("BEGIN IMMEDIATE")  # can be copied, but not written
            for change in (deletion.delete_player, deletion.start_over):
                with pytest.raises(SaveBusy):
                    change(hasty, cy)
            with pytest.raises(SaveBusy):
                import_players(hasty, VERSION_1)
            with pytest.raises(SaveBusy):
                recovery.restore(hasty, before[0])
    assert backups.listed(save) == before


def test_a_row_of_deletions_of_any_length_shares_one_backup(users, save):
    everybody = [f"Player {number}" for number in range(backups.KEPT["deletion"] + 5)]
    for name in everybody:
        users.create_user(name)
    for name in everybody:
        users.delete_user(name)
    for day in range(6):
        backups.make_daily(save, NOON + day * DAY)
    assert (reasons(save), backed_up_names(save)) == (["deletion"], set(everybody))


def test_a_deletion_gets_its_own_backup_after_a_round_or_if_the_last_is_damaged(users, save):
    for name in ("Ann", "Bob", "Cy"):
        add_player(save, name)
    users.delete_user("Ann")
    users.record_round(find(users, "Bob"), R, S)
    users.delete_user("Bob")
    assert counts(backups.listed(save)[0].path, "Bob") == (1, 0, 0)
    spoil_table(backups.listed(save)[0].path, "rounds")
    users.delete_user("Cy")
    assert [it.name for it in good_backups.find_latest(save).players] == ["Cy"]


def test_separate_deletions_are_bounded_and_push_out_no_other_backup(users, save):
    add_player(save, "Ann")
    play_days(users, "Ann", range(5))
    for number in range(22):
        users.create_user(f"Player {number}")
        users.delete_user(f"Player {number}")
    assert reasons(save) == ["deletion"] * 20 + ["daily"] * 5
    assert backed_up_names(save) == {"Ann", *(f"Player {number}" for number in range(2, 22))}


@pytest.mark.parametrize("loss", ["removed", "damaged"])
def test_a_new_save_never_pushes_out_the_backups_of_a_lost_one(users, save, loss):
    add_player(save, "Ann")
    play_days(users, "Ann", range(3))
    of_the_lost = backups.listed(save)
    if loss == "removed":
        save.unlink()
    else:
        save.write_bytes(b"")
        recovery.recover(users.save, None)
    add_player(save, "Bob")
    play_days(users, "Bob", range(3, 12))
    assert backups.listed(save)[5:] == of_the_lost


def test_damage_is_not_backed_up_and_a_bad_backup_is_passed_over(users, save):
    add_player(save, "Ann")
    play_days(users, "Ann", range(2))
    newer, older = backups.listed(save)
    spoil_table(newer.path, "rounds")
    with pytest.raises(TransferError, match="can no longer be read"):
        recovery.restore(users.save, newer)
    spoil_table(save, "rounds")
    with pytest.raises(SaveDamaged):
        backups.make_daily(save, NOON + 2 * DAY)
    assert backups.listed(save) == [newer, older]
    assert [good.backup for good in good_backups.find_all(save)] == [older]


def test_a_round_can_be_saved_in_the_middle_of_a_backup(users, save):
    sample_save.build(save, [("Ann", 30_000)])
    users.save = users.save._replace(timeout=0)
    ann, shares = find(users, "Ann"), []

    def play_once(done):
        shares.append(done)
        if len(shares) == 1:
            users.record_round(ann, R, S)

    backup = backups.make(save, "daily", NOON, play_once)
    assert shares[0] < 0.5  # the copying is the first half
    assert sum(counts(backup.path, "Ann")) == 30_001


def test_the_classic_game_makes_the_daily_backup_at_its_start(save):
    add_player(save, "Ann", 3)
    with Terminal():
        give_up = time.monotonic() + 20
        while not backups.listed(save) and time.monotonic() < give_up:
            time.sleep(0.01)
    assert counts(backups.listed(save)[0].path, "Ann") == (3, 0, 0)


def test_restoring_keeps_the_save_that_it_replaces(users, save, folder):
    add_player(save, "Ann")
    play_days(users, "Ann", [0, 0, 0])
    assert recovery.restore(users.save, backups.listed(save)[0])
    assert (counts(save, "Ann"), reasons(save)) == ((1, 0, 0), ["restore", "daily"])
    recovery.restore(users.save, backups.listed(save)[0])
    assert counts(save, "Ann") == (3, 0, 0)
    assert sorted(path.name for path in folder.iterdir()) == ["backups", "rps.dat"]


def test_a_restore_gives_way_to_a_round_that_its_backup_missed(users, save):
    ann = new_user(users, "Ann")
    backup = backups.make(save, "daily", NOON)

    def play_at_the_end(done):
        if done == 1:
            users.record_round(ann, R, S)

    with pytest.raises(SaveBusy):
        recovery.restore(users.save, backup, play_at_the_end)
    assert (counts(save, "Ann"), backups.listed(save)) == ((1, 0, 0), [backup])


@posix_only
def test_a_restore_on_a_full_disk_changes_nothing(users, save):
    add_player(save, "Ann")
    play_days(users, "Ann", [0, 0])
    before = save.read_bytes(), backups.listed(save)
    with full_disk(), pytest.raises(SaveError, match="full"):
        recovery.restore(users.save, before[1][0])
    assert (save.read_bytes(), backups.listed(save)) == before


def test_a_lost_save_can_be_restored(users, save):
    add_player(save, "Ann", 3)
    backup = backups.make(save, "daily", NOON)
    save.unlink()
    assert not recovery.restore(users.save, backup)
    assert (counts(save, "Ann"), backups.listed(save)) == ((3, 0, 0), [backup])


@posix_only
@pytest.mark.parametrize("linked", ["the save", "its folder"])
def test_a_link_to_a_drive_that_is_away_is_told_and_never_replaced(save, tmp_path, linked):
    drive = tmp_path / "drive"
    add_player(drive / "rps.dat", "Ann", 3)
    link, target = (save, drive / "rps.dat") if linked == "the save" else (save.parent, drive)
    link.parent.mkdir(exist_ok=True)
    link.symlink_to(target)
    drive.rename(tmp_path / "away")
    done = rps("classic", typed="1\nBob\n")
    assert done.returncode == 1
    assert f"{link} is a link to {target}, which is not there" in done.stderr
    with pytest.raises(SaveError, match="link"):
        Users(save).create_user("Bob")
    with suppress(SaveError):
        recovery.recover(Users(save).save, None)
    (tmp_path / "away").rename(drive)
    assert (link.readlink(), names(Users(save))) == (target, ["Ann"])


@posix_only
def test_recovery_and_restoring_write_through_a_link(users, save, folder, tmp_path):
    real = tmp_path / "drive" / "rps.dat"
    add_player(real, "Ann", 3)
    folder.mkdir()
    save.symlink_to(real)
    backup = backups.make(save, "daily", NOON)
    real.write_bytes(b"spoiled")
    assert recovery.recover(users.save, backup).read_bytes() == b"spoiled"
    add_player(save, "Bob")
    recovery.restore(users.save, backup)
    assert (save.readlink(), names(Users(real))) == (real, ["Ann"])
