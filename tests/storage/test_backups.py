import shutil
import sqlite3

import pytest

from rps_gui import SaveError, Users
from rps_gui.game.match import Mode
from rps_gui.opponents import CATALOGUE
from rps_gui.play.host import Host
from rps_gui.storage.safety import backups, deletion
from rps_gui.storage.save import schema
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveDamaged
from tests.helpers import (
    VERSION_1,
    R,
    S,
    add_player,
    career,
    counts,
    find,
    names,
    new_user,
    player,
    query,
    ranking,
    spoil_table,
)
from tools import sample_save

DAY = 24 * 3600
NOON = 1_700_000_000


def reasons(save):
    return [backup.reason for backup in backups.listed(save)]


def test_one_backup_a_day_and_the_last_few_kept(users, save):
    add_player(save, "Ann")
    for day in range(8):
        backups.make_daily(save, NOON + day * DAY)
        backups.make_daily(save, NOON + day * DAY + 1)
    for number in range(7):
        users.create_user(f"Player {number}")
        users.delete_user(f"Player {number}")
    assert sorted(reasons(save)) == ["daily"] * 5 + ["deletion"] * 5
    days = [b.made.timestamp() for b in backups.listed(save) if b.reason == "daily"]
    assert days == [NOON + day * DAY for day in (7, 6, 5, 4, 3)]


def test_damage_is_not_backed_up_and_a_bad_backup_is_passed_over(save):
    add_player(save, "Ann")
    for day in range(2):
        backups.make_daily(save, NOON + day * DAY)
    newer, older = backups.listed(save)
    spoil_table(newer.path, "rounds")
    spoil_table(save, "rounds")
    with pytest.raises(SaveDamaged):
        backups.make_daily(save, NOON + 2 * DAY)
    assert backups.listed(save) == [newer, older]
    assert backups.newest_good(save) == older


def test_a_round_can_be_saved_in_the_middle_of_a_backup(users, save):
    sample_save.build(save, [("Ann", 30_000)])
    users.save = users.save._replace(timeout=0)
    ann, shares = find(users, "Ann"), []

    def play_once(done):
        shares.append(done)
        if len(shares) == 1:
            users.record_round(ann, R, S)

    backups.make(save, "daily", NOON, play_once)
    assert shares[0] < 0.5  # the copying is the first half
    assert sum(counts(backups.listed(save)[0].path, "Ann")) == 30_001


def test_undo_brings_everything_back(users, save):
    sample_save.build(save, [("Ann", 60), ("Bob", 0), ("Cy", 0)])
    before = career(users, "Ann"), list(ranking(users))
    removed = [deletion.delete_player(users.save, player(users, name)) for name in ("Bob", "Ann")]
    assert query(save, "SELECT count(*) FROM rounds") == [(0,)]
    assert [deletion.bring_back(users.save, record) for record in removed] == ["Bob", "Ann"]
    assert (career(users, "Ann"), list(ranking(users))) == before


def test_undo_does_not_replace_a_new_namesake(users, save):
    add_player(save, "Ann", 5)
    record = deletion.delete_player(users.save, player(users, "Ann"))
    add_player(save, "ann", 1)
    assert deletion.bring_back(users.save, record) == "Ann (2)"
    assert (counts(save, "Ann"), counts(save, "Ann (2)")) == ((1, 0, 0), (5, 0, 0))


def test_undo_is_not_fooled_by_an_older_copy_of_the_player(users, save):
    ann = new_user(users, "Ann")
    backups.make(save, "daily", NOON)
    users.record_round(ann, R, S)
    record = deletion.delete_player(users.save, player(users, "Ann"))
    import_players(users.save, backups.listed(save)[-1].path)
    assert counts(save, deletion.bring_back(users.save, record)) == (1, 0, 0)


@pytest.fixture
def version_1(save, folder):
    """A save as version 1 of the format has it."""
    folder.mkdir()
    shutil.copy(VERSION_1, save)


@pytest.mark.usefixtures("version_1")
def test_a_version_1_save_opens_whole(save):
    users = Users(save, clock=lambda: NOON + 57 * 3600)
    backups.make(save, "daily", NOON)  # checks all of it against today's tables
    assert [row.cells() for row in ranking(users)] == [
        (1, "ひらがな", "0.70", 7, 2, 1),
        (2, "Björn", "0.50", 2, 1, 1),
    ]
    assert names(users)[0][0] == "Björn"  # who played last
    record, game = (
        career(users, "Björn"),
        Host(users, CATALOGUE).resume(player(users, "Björn"), Mode.COMPUTER),
    )
    assert (record.name, record.age, record.matches) == ("Björn", "57h", (1, 0, 0))
    assert record.against == {"mind-reader": (2, 0, 1), "random": (0, 1, 0), "habit": (1, 1, 0)}
    assert len(record.recent_rounds) == 4
    assert (game.match.setup.format.label, game.match.score) == ("10 rounds", (1, 1, 0))
    assert "cycles Rock, Paper, Scissors" in str(game.right.reveal().tell)


@pytest.mark.usefixtures("version_1")
def test_a_migration_is_backed_up_first(save, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE new (a)",)])
    assert counts(save, "Björn") == (2, 1, 1)
    assert schema_version(save) == len(schema.MIGRATIONS)
    assert (reasons(save), schema_version(backups.listed(save)[0].path)) == (["migration"], 1)


@pytest.mark.usefixtures("version_1")
def test_a_failed_migration_changes_nothing(save, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DROP TABLE rounds", "oops")])
    before = save.read_bytes()
    with pytest.raises((sqlite3.Error, SaveError)):
        Users(save).load_users()
    assert save.read_bytes() == before


def schema_version(path):
    return query(path, "PRAGMA user_version")[0][0]
