import random
import subprocess
import sys
import threading

import pytest

from rps_gui import SaveError, Users
from rps_gui.storage.save import backups, restoring
from rps_gui.system.errors import SaveBusy, SaveDamaged, SaveTooNew
from tests.helpers import (
    ROOT,
    R,
    S,
    add_player,
    counts,
    find,
    full_disk,
    locked,
    new_user,
    posix_only,
    query,
    read_only,
    rps,
    spoil_table,
)
from tools.benchmarks import soak


def foreign_database(save):
    save.unlink()
    query(save, "CREATE TABLE recipes (name)")


DAMAGE = {
    "emptied": lambda save: save.write_bytes(b""),
    "one byte": lambda save: save.write_bytes(b"S"),
    "cut at a page": lambda save: save.write_bytes(save.read_bytes()[:8192]),
    "cut by a byte": lambda save: save.write_bytes(save.read_bytes()[:-1]),
    "garbage": lambda save: save.write_bytes(random.Random(1).randbytes(9000)),
    "another program's": foreign_database,
    "a bad page": lambda save: spoil_table(save, "players"),
    "a table dropped": lambda save: query(save, "DROP TABLE players"),
}


@pytest.fixture(params=DAMAGE)
def damaged(request, save):
    add_player(save, "Ann", 3)
    backups.make(save, "daily", 1e9)
    DAMAGE[request.param](save)
    return save.read_bytes()


def test_a_damaged_save_is_reported_and_left_alone(damaged, users, save):
    with pytest.raises(SaveDamaged):
        users.create_user("Bob")
    done = rps("scores")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "is damaged" in done.stderr
    assert str(backups.listed(save)[0].path) in done.stderr
    assert save.read_bytes() == damaged


def test_recovery_restores_the_backup_and_keeps_the_damaged_file(damaged, users, save):
    kept = restoring.recover(users.save, backups.latest_good(save))
    assert kept.read_bytes() == damaged
    assert counts(save, "Ann") == (3, 0, 0)


def test_a_fresh_start_keeps_the_journal_and_every_earlier_damaged_file(users, save, folder):
    folder.mkdir()
    kept = []
    for garbage in (b"first" * 200, b"second" * 200):
        save.write_bytes(garbage)
        (folder / "rps.dat-journal").write_bytes(garbage[::-1])
        with pytest.raises(SaveDamaged):
            users.load_users()
        kept.append((restoring.recover(users.save, None), garbage))
    for path, garbage in kept:
        assert path.read_bytes() == garbage
        assert path.with_name(path.name + "-journal").read_bytes() == garbage[::-1]
    assert users.create_user("Ann")


def test_recovery_spares_a_save_that_another_copy_has_mended(users, save):
    add_player(save, "Ann", 3)
    assert restoring.recover(users.save, None) is None
    assert counts(save, "Ann") == (3, 0, 0)


def test_a_newer_save_is_refused_untouched(users, save):
    add_player(save, "Ann")
    query(save, "PRAGMA user_version = 99")
    before = save.read_bytes()
    with pytest.raises(SaveTooNew):
        users.create_user("Bob")
    assert "newer version" in rps("classic").stderr
    assert save.read_bytes() == before


@posix_only
@pytest.mark.parametrize(
    ("fault", "cause"), [(lambda _: full_disk(), "full"), (read_only, "read-only")]
)
def test_a_failed_write_changes_nothing_and_works_later(users, save, fault, cause):
    ann = new_user(users, "Ann")
    with fault(save), pytest.raises(SaveError, match=cause) as caught:
        users.record_round(ann, R, S)
    assert not isinstance(caught.value, SaveDamaged)
    assert ann.score == counts(save, "Ann") == (0, 0, 0)
    users.record_round(ann, R, S)
    assert counts(save, "Ann") == (1, 0, 0)


@posix_only
def test_a_full_disk_at_the_first_start_leaves_no_half_save(users, save):
    with full_disk(), pytest.raises(SaveError, match="full"):
        users.create_user("Ann")
    assert not save.exists()
    assert users.create_user("Ann")


def test_a_short_lock_is_waited_out(users, save):
    ann = new_user(users, "Ann")
    with locked(save) as db:
        release = threading.Timer(0.3, db.rollback)
        release.start()
        users.record_round(ann, R, S)
        release.join()
    assert counts(save, "Ann") == (1, 0, 0)


def test_a_long_lock_is_never_taken_for_damage(users, save):
    add_player(save, "Ann")
    with locked(save):
        with pytest.raises(SaveBusy):
            find(users, "Ann")
        done = rps("scores")
    assert done.returncode == 1
    assert "locked" in done.stderr


def test_a_folder_in_the_saves_place_is_named(users, save):
    save.mkdir(parents=True)
    with pytest.raises(SaveError, match="not a file"):
        users.load_users()


def test_copies_that_start_together_share_one_save(save):
    script = (
        "from rps_gui import Users\n"
        "users = Users(report=len); users.create_user('Ann'); ann = users.read_user('Ann')[1]\n"
        "for _ in range(20): users.record_round(ann, 0, 2)\n"
        "users.save_users()"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script], cwd=ROOT) for _ in range(3)]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert counts(save, "Ann") == (60, 0, 0)


@posix_only
def test_a_kill_in_mid_commit_is_rolled_back(save, folder):
    add_player(save, "Ann", 3)
    script = (
        "import os; from rps_gui import Users\n"
        "with Users().save.writing(create=True) as db:\n"
        "    db.execute('PRAGMA cache_size = 1')\n"
        "    db.execute('UPDATE players SET wins = 99, original_name = zeroblob(900000)')\n"
        "    os.kill(os.getpid(), 9)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT)
    assert (folder / "rps.dat-journal").exists()
    assert find(Users(save), "Ann").score == (3, 0, 0)


@posix_only
def test_random_kills_lose_nothing(tmp_path):
    assert soak.run(kills=12, seed=1, folder=tmp_path).problems == []
