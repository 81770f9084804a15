"""Saves and backups of every released version."""

import shutil
import sqlite3
import subprocess
import sys

import pytest
from rps_gui.storage.safety import deletion, good_backups, recovery
from rps_gui.storage.safety.undo import undo

from rps_gui import SaveError, Users
from rps_gui.game.matches.match import Mode
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from rps_gui.storage.save import backups, connection, schema
from rps_gui.storage.transfer.importing import import_players
from tests.helpers import (
    ROOT,
    VERSION_1,
    VERSION_2,
    VERSION_3,
    R,
    add_player,
    career,
    counts,
    history,
    names,
    play,
    player,
    posix_only,
    query,
    ranking,
    rivals,
)

NOON = 1_700_000_000


def as_the_save(save, released):
    shutil.copy(released, save.path)


def as_a_backup(save, released):
    (save.path.parent / "backups").mkdir(exist_ok=True)
    shutil.copy(released, save.path.parent / "backups" / "rps-20231114T120000.000000-daily.dat")
    return good_backups.find_latest(save.path)


def recovered(save, released):
    save.path.write_bytes(b"")
    recovery.recover(save, as_a_backup(save, released).backup)


def restored(save, released):
    add_player(save.path, "Ann")
    recovery.restore(save, as_a_backup(save, released).backup)


def brought_back(save, released):
    good = as_a_backup(save, released)
    for each in good.players:
        recovery.bring_back(save, good.backup, each.id)


def imported(save, released):
    import_players(save, released)


WAYS_IN = [as_the_save, recovered, restored, brought_back, imported]


@pytest.fixture
def version_1(save, folder):
    folder.mkdir()
    shutil.copy(VERSION_1, save)


@pytest.mark.parametrize("arrive", WAYS_IN)
def test_version_1_opens_whole_with_its_unfinished_match(save, folder, arrive):
    folder.mkdir()
    users = Users(save, clock=lambda: NOON + 57 * 3600)
    arrive(users.save, VERSION_1)
    assert [row.cells() for row in ranking(users)] == [
        (1, "ひらがな", "0.70", 7, 2, 1),
        (2, "Björn", "0.50", 2, 1, 1),
    ]
    backups.make(save, "daily", NOON)  # checks all of it against today's tables
    assert names(users)[0] == "Björn"  # who played last
    record = career(users, "Björn")
    assert (record.player.name, str(record.age)) == ("Björn", "Playing for 2 days")
    assert record.against == {"mind-reader": (2, 0, 1), "random": (0, 1, 0), "habit": (1, 1, 0)}
    assert len(record.recent_rounds) == 4
    table = Host(users, CATALOGUE).resume(player(users, "Björn"), Mode.COMPUTER)
    assert (table.match.setup.rule.length, table.match.score) == (10, (1, 1, 0))
    assert "from Rock to Paper to Scissors" in str(table.right.reveal().tell)
    play(table, *[R] * 8)
    assert table.match.is_over


@pytest.mark.parametrize("arrive", WAYS_IN)
def test_version_2_opens_whole_with_its_ladder_rivals_and_forecasts(save, folder, arrive):
    folder.mkdir()
    users = Users(save, clock=lambda: NOON)
    arrive(users.save, VERSION_2)
    assert [row.cells()[1:] for row in ranking(users)] == [
        ("Mira", "0.54", 7, 2, 4),
        ("Björn", "0.50", 2, 1, 1),
        ("ひらがな", "0.00", 0, 0, 0),
    ]
    bjorn = player(users, "Björn")
    assert history(users).ladder_progress(bjorn).best == {"boulder": (2, 19)}
    assert rivals(users, "Björn") == [
        ("ひらがな", (0, 0, 1), (0, 1, 4)),
        ("a deleted player", (1, 0, 0), (1, 0, 0)),
    ]
    [(read,)] = query(save, "SELECT id FROM matches WHERE opponent = 'mind-reader'")
    assert list(map(bool, history(users).stored_match(read).forecasts)) == [True] * 4
    modes = (Mode.COMPUTER, Mode.LADDER, Mode.TWO_PLAYERS)
    tables = {mode: Host(users, CATALOGUE).resume(bjorn, mode) for mode in modes}
    assert [table.match.score for table in tables.values()] == [(1, 0, 1), (2, 1, 0), (2, 1, 0)]
    assert "Rock to Scissors to Paper" in str(tables[Mode.LADDER].right.reveal().tell)
    assert tables[Mode.TWO_PLAYERS].left.user.get_username() == "ひらがな"
    (folder / "again.csv").write_text("Name,Wins,Ties,Losses\nMira,7,2,4\n")
    import_players(users.save, folder / "again.csv")
    assert len(names(users)) == 3


@pytest.mark.parametrize("arrive", WAYS_IN)
def test_version_3_opens_whole_with_its_faces_strangers_and_cups(save, folder, arrive):
    folder.mkdir()
    users = Users(save, clock=lambda: NOON)
    arrive(users.save, VERSION_3)
    host = Host(users, CATALOGUE)
    bjorn = player(users, "Björn")
    assert counts(save, "Björn") == (2, 1, 1)
    assert bjorn.face[:4] == (5, 2, 4, 2)
    assert history(users).ladder_progress(bjorn).best == {"boulder": (3, 10)}
    assert host.resume(bjorn, Mode.LADDER).match.score == (1, 1, 0)

    strangers = host.strangers.record(bjorn)
    assert strangers.days[20261225].rule.is_named
    assert strangers.days[20261225].hearts == 6
    assert (strangers.unfinished.number, strangers.unfinished.hearts) == (100001, 6)
    assert len(strangers.unfinished.rule.clues) == 1

    assert host.cups.cups_won(bjorn) == 1
    cup = host.cups.unfinished(player(users, "Mira"))
    assert [pairing.is_walkover for pairing in cup.pairings] == [False, True, False]
    final = host.play_in_cup(cup.next_match)
    assert [person.name for person in final.players] == ["Mira", "Zoë"]
    assert final.match.score == (1, 1, 0)


@pytest.mark.parametrize("released", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_undo_knows_an_old_match_again_in_a_backup_of_the_old_version(users, save, released):
    save.parent.mkdir()
    shutil.copy(released, save)
    before = career(users, "Björn")._replace(age=None)
    change = deletion.start_over(users.save, player(users, "Björn"))
    recovery.restore(users.save, backups.listed(save)[-1])
    assert not undo(users.save, change).was_needed
    assert career(users, "Björn")._replace(age=None) == before


@pytest.mark.usefixtures("version_1")
def test_a_migration_is_backed_up_first(save):
    assert counts(save, "Björn") == (2, 1, 1)
    [backup] = backups.listed(save)
    assert (backup.reason, contents(backup.path)) == ("migration", contents(VERSION_1))
    assert query(save, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


@pytest.mark.usefixtures("version_1")
def test_a_failed_migration_changes_nothing(save, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DROP TABLE rounds", "oops")])
    before = save.read_bytes()
    with pytest.raises((sqlite3.Error, SaveError)):
        Users(save).load_users()
    assert save.read_bytes() == before


def contents(path):
    """The version and every row, but for the id that a migration draws at random."""
    with connection.opened(path) as db:
        connection.verify(db, path)
        rows = [line for line in db.iterdump() if not line.startswith('INSERT INTO "save"')]
        return schema.version_of(db), rows


# Each child is killed one step later than the one before, until one gets through. With a cache of
# one page, SQLite has to write into the file long before the commit.
KILLER = """
import os, shutil, signal, sqlite3, sys
from rps_gui import Users

def connect(*arguments, _real=sqlite3.connect, **options):
    db = _real(*arguments, **options)
    if "mode=rw" in str(arguments[0]):
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(step)
    return db

def step(_statement):
    global steps_left
    steps_left -= 1
    if steps_left < 0:
        os.kill(os.getpid(), signal.SIGKILL)

sqlite3.connect = connect
for steps_left in range(1000):
    save = f"{sys.argv[2]}/{steps_left:03}/rps.dat"
    os.makedirs(os.path.dirname(save))
    shutil.copy(sys.argv[1], save)
    if os.fork() == 0:
        Users(save).load_users()
        os._exit(0)
    if os.wait()[1] != signal.SIGKILL:
        break
"""


@posix_only
@pytest.mark.parametrize("released", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_a_kill_at_any_step_of_the_migration_leaves_one_version_or_the_other(tmp_path, released):
    subprocess.run([sys.executable, "-c", KILLER, released, tmp_path], cwd=ROOT, check=True)
    *killed, finished = sorted(tmp_path.glob("*/rps.dat"))
    old = contents(released)
    new = contents(finished)
    assert new[0] == 3
    half_written = [
        save
        for save in killed
        if save.with_name("rps.dat-journal").exists() and save.read_bytes() != released.read_bytes()
    ]
    assert len(half_written) > 5
    left = [contents(save) for save in killed]
    assert old in left
    assert new in left
    assert all(found in (old, new) for found in left)
    for save in half_written:
        assert (counts(save, "Björn"), contents(save)) == ((2, 1, 1), new)
