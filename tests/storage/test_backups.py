"""Which backups are made, which are kept, and which one is the latest."""

import shutil
import time
from contextlib import suppress
from datetime import datetime

import pytest

from rps_gui import SaveError, Users
from rps_gui.storage.save import backups, connection, restoring, schema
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
    posix_only,
    query,
    rps,
    spoil_table,
)

DAY = 24 * 3600
NOON = 1_700_000_000


def reasons(save):
    return [backup.reason for backup in backups.listed(save)]


def after_the_copy(monkeypatch, action):
    """Let another window act once a backup has been copied, and before it is put in its place."""
    id_of = schema.id_of

    def act_first(copy):
        action()
        return id_of(copy)

    monkeypatch.setattr(schema, "id_of", act_first)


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
    wins = [query(each.path, "SELECT wins FROM players")[0][0] for each in backups.listed(save)]
    assert wins == list(range(len(days), 0, -1))[:5]
    restoring.recover(users.save, backups.latest_good(save))
    assert counts(save, "Ann") == (len(days), 0, 0)


def test_backups_of_earlier_releases_are_listed_and_never_removed(users, save, folder):
    (folder / "backups").mkdir(parents=True)
    deletion = folder / "backups" / "rps-0001-00000000-20231115T120000-deletion.dat"
    unnumbered = folder / "backups" / "rps-20231114T120000.000002-daily.dat"
    for path in (deletion, unnumbered, folder / "backups" / "rps-20239999T120000.000003-daily.dat"):
        shutil.copy(VERSION_1, path)
    save.write_bytes(b"")
    found = backups.listed(save)
    assert [backup.path for backup in found] == [deletion, unnumbered]
    assert found[1].made == datetime(2023, 11, 14, 12)
    assert backups.names_in(found[1]) == ["Björn", "ひらがな"]
    assert str(deletion) in rps("scores").stderr

    restoring.recover(users.save, found[1])
    play_days(users, "Björn", range(7))
    assert backups.listed(save)[5:] == found


def test_a_failed_change_leaves_the_backups_as_they_were(users, save, monkeypatch):
    monkeypatch.setattr(connection, "TIMEOUT", 0)
    add_player(save, "Ann")
    for _ in range(backups.KEPT["import"]):
        import_players(users.save, VERSION_1)
    before = backups.listed(save)
    with locked(save) as db:
        db.executescript("BEGIN IMMEDIATE")  # Now it can be copied, but not written.
        with pytest.raises(SaveBusy):
            import_players(users.save, VERSION_1)
        with pytest.raises(SaveBusy):
            restoring.restore(users.save, before[0])
    assert backups.listed(save) == before


def test_manual_backups_are_bounded_and_push_out_no_other_backup(users, save):
    add_player(save, "Ann")
    play_days(users, "Ann", range(5))
    for _ in range(12):
        backups.make_manual(save, NOON)
    assert reasons(save) == ["manual"] * 10 + ["daily"] * 5


@pytest.mark.parametrize("loss", ["removed", "damaged"])
def test_a_new_save_never_pushes_out_the_backups_of_a_lost_one(users, save, loss):
    add_player(save, "Ann")
    play_days(users, "Ann", range(3))
    of_the_lost = backups.listed(save)
    if loss == "removed":
        save.unlink()
    else:
        save.write_bytes(b"")
        restoring.recover(users.save, None)
    add_player(save, "Bob")
    play_days(users, "Bob", range(3, 12))
    assert backups.listed(save)[5:] == of_the_lost


def test_damage_is_not_backed_up_and_a_bad_backup_is_passed_over(users, save):
    add_player(save, "Ann")
    play_days(users, "Ann", range(2))
    newer, older = backups.listed(save)
    spoil_table(newer.path, "rounds")
    with pytest.raises(TransferError, match="Choose another"):
        restoring.restore(users.save, newer)
    spoil_table(save, "rounds")
    with pytest.raises(SaveDamaged):
        backups.make_daily(save, NOON + 2 * DAY)
    assert backups.listed(save) == [newer, older]
    assert backups.latest_good(save) == older


def test_a_round_can_be_saved_while_a_backup_is_being_finished(users, save, monkeypatch):
    ann = new_user(users, "Ann")
    after_the_copy(monkeypatch, lambda: users.record_round(ann, R, S))
    backup = backups.make(save, "daily", NOON)
    assert (counts(save, "Ann"), counts(backup.path, "Ann")) == ((1, 0, 0), (0, 0, 0))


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
    restoring.restore(users.save, backups.listed(save)[0])
    assert (counts(save, "Ann"), reasons(save)) == ((1, 0, 0), ["restore", "daily"])
    restoring.restore(users.save, backups.listed(save)[0])
    assert counts(save, "Ann") == (3, 0, 0)
    assert sorted(path.name for path in folder.iterdir()) == ["backups", "rps.dat"]


def test_a_restore_gives_way_to_a_round_that_its_backup_missed(users, save, monkeypatch):
    ann = new_user(users, "Ann")
    backup = backups.make(save, "daily", NOON)
    after_the_copy(monkeypatch, lambda: users.record_round(ann, R, S))
    with pytest.raises(SaveBusy):
        restoring.restore(users.save, backup)
    assert (counts(save, "Ann"), backups.listed(save)) == ((1, 0, 0), [backup])


@posix_only
def test_a_restore_on_a_full_disk_changes_nothing(users, save):
    add_player(save, "Ann")
    play_days(users, "Ann", [0, 0])
    before = save.read_bytes(), backups.listed(save)
    with full_disk(), pytest.raises(SaveError, match="full"):
        restoring.restore(users.save, before[1][0])
    assert (save.read_bytes(), backups.listed(save)) == before


def test_a_lost_save_can_be_restored(users, save):
    add_player(save, "Ann", 3)
    backup = backups.make(save, "daily", NOON)
    save.unlink()
    restoring.restore(users.save, backup)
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
        restoring.recover(Users(save).save, None)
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
    assert restoring.recover(users.save, backup).read_bytes() == b"spoiled"
    add_player(save, "Bob")
    restoring.restore(users.save, backup)
    assert (save.readlink(), names(Users(real))) == (real, ["Ann"])
