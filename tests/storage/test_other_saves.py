"""Importing a save of ours: crafted ones, large ones, and matches between two people."""

import shutil
import subprocess
import sys

import pytest

from rps_gui import Users
from rps_gui.game.match import Mode
from rps_gui.game.rules.classic import FirstTo
from rps_gui.storage.transfer import other_saves
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveDamaged, TransferError
from tests.helpers import ROOT, VERSION_1, VERSION_3, R, S, add_player, linux_only, player, query
from tests.storage.running_copy import RunningCopy, get

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
TRAPS = {
    "view": [
        "DROP TABLE players",
        f"""CREATE VIEW players AS {ENDLESS}
            SELECT i AS id, i AS name, i AS name_key, i AS original_name, i AS opponent FROM n""",
    ],
    "trigger": [
        f"CREATE TRIGGER trap AFTER UPDATE ON players BEGIN {ENDLESS} SELECT max(i) FROM n; END"
    ],
}


@pytest.fixture
def theirs(tmp_path):
    return Users(tmp_path / "theirs" / "rps.dat")


@pytest.mark.timeout(30)
@pytest.mark.parametrize("trap", TRAPS)
def test_no_view_or_trigger_of_a_file_runs(users, theirs, trap):
    theirs.save.path.parent.mkdir()
    shutil.copyfile(VERSION_1, theirs.save.path)
    for statement in TRAPS[trap]:
        query(theirs.save.path, statement)
    with pytest.raises(TransferError, match="damaged"):
        import_players(users.save, theirs.save.path)
    with pytest.raises(SaveDamaged):
        theirs.load_users()


def test_a_view_of_a_learners_own_does_no_harm(users, theirs):
    add_player(theirs.save.path, "Ann")
    query(theirs.save.path, f"CREATE VIEW mine AS {ENDLESS} SELECT i FROM n")
    import_players(users.save, theirs.save.path)
    assert player(users, "Ann")


def test_a_save_beyond_the_limit_is_not_opened(users, theirs):
    add_player(theirs.save.path, "Ann")
    with theirs.save.path.open("rb+") as file:
        file.truncate(other_saves.MAX_BYTES + 4096)
    with pytest.raises(TransferError, match="larger than 500 MB"):
        import_players(users.save, theirs.save.path)


@linux_only
def test_memory_does_not_grow_with_a_players_rounds(theirs, save):
    theirs.create_user("Ann")
    theirs.record_round(theirs.read_user("Ann")[1], R, S)
    program = "import sys, rps_gui.cli as c; c.main(); print(open('/proc/self/status').read())"

    def peak_in_kb():
        save.unlink(missing_ok=True)
        command = [sys.executable, "-c", program, "import", theirs.save.path]
        output = subprocess.check_output(command, cwd=ROOT, text=True)
        assert "Added Ann." in output
        return int(output.partition("VmHWM:")[2].split()[0])

    small = peak_in_kb()
    more = f"INSERT INTO rounds {ENDLESS} SELECT 1, i + 1, 1e9, 0, 2 FROM n LIMIT 200000"
    query(theirs.save.path, more)
    assert peak_in_kb() - small < 12_000  # as a list, these rounds take twice as much


@pytest.fixture
def here(save):
    return RunningCopy(save)


@pytest.fixture
def there(theirs):
    return RunningCopy(theirs.save.path)


def test_every_row_of_every_table_is_carried(here, there, save):
    """A new table fails here until the other save has a row in it, and the import carries it."""
    there.save.path.parent.mkdir()
    shutil.copy(VERSION_3, there.save.path)
    there.save.check()
    query(there.save.path, "INSERT INTO fingerprints VALUES (1, x'07')")
    import_players(here.save, there.save.path)
    tables = query(save, "SELECT name FROM sqlite_master WHERE type = 'table'")
    of_one_save = {"id", "player_id", "match_id", "visit", "last_match"}
    for table in {name for (name,) in tables} - {"save", "sqlite_sequence"}:
        columns = {
            name for (name,) in query(save, f"SELECT name FROM pragma_table_info('{table}')")
        }
        listed = ", ".join(columns - of_one_save)
        everything = f"SELECT {listed} FROM {table} ORDER BY {listed}"
        assert query(save, everything) == query(there.save.path, everything) != [], table


@pytest.mark.parametrize("missing", [["Ann"], ["Bob"], ["Ann", "Bob"]], ids=" and ".join)
def test_a_match_between_two_people_arrives_whole_and_once(here, there, save, missing):
    there.create("Ann", "Bob")
    get(there.start_two("Ann", "Bob", FirstTo(5)), "WWWWW")
    get(there.start_two("Bob", "Ann", FirstTo(5)), "WW")
    import_players(here.save, there.save.path)
    for gone in map(here.player, missing):
        here.users.delete(gone)
        here.players.delete_for_good(gone)
    for _twice in range(2):
        import_players(here.save, there.save.path)
        assert query(save, "SELECT count(*) FROM rounds") == [(14,)]
    assert get(here.resume("Ann", Mode.FRIENDS), "WWW").match.score == (5, 0, 0)
    assert here.results.between(here.player("Ann"), here.player("Bob")) == (1, 0, 1)


def test_a_player_who_is_skipped_keeps_their_matches_as_they_are(here, there):
    there.create("Ann")
    import_players(here.save, there.save.path)
    here.create("Cy")
    get(here.start_two("Ann", "Cy", FirstTo(5)), "W")
    there.create("Bob")
    get(there.start_two("Ann", "Bob", FirstTo(5)), "WW")
    import_players(here.save, there.save.path)
    assert [match.score for match in here.past("Bob")] == [(0, 0, 2)]
    assert here.past("Ann") == []
    assert [match.right.name for match in here.unfinished("Ann")] == ["Cy"]


@pytest.mark.parametrize("in_ours", ["", "WL", "LW"])
def test_a_match_goes_on_only_if_both_sides_have_the_same_rounds(here, there, in_ours):
    there.create("Ann", "Bob")
    running = get(there.start_two("Ann", "Bob", FirstTo(5)), "T")
    import_players(here.save, there.save.path)
    get(running, "WL")
    get(here.resume("Ann", Mode.FRIENDS), in_ours)
    bob = here.player("Bob")
    here.users.delete(bob)
    here.players.delete_for_good(bob)
    import_players(here.save, there.save.path)
    for name in ("Ann", "Bob"):
        found = len(here.unfinished(name)), len(here.past(name))
        assert found == ((1, 0) if in_ours == "WL" else (0, 1))


def test_a_round_between_two_people_is_exported_for_each(here, tmp_path):
    _ann, bob = here.create("Ann", "Bob")
    get(here.start_two("Ann", "Bob", FirstTo(5)), "W")
    here.players.rename(bob, "Rob")
    export(here.save, "rounds", tmp_path / "out.csv")
    rows = [line.split(",") for line in (tmp_path / "out.csv").read_text("utf-8").splitlines()]
    assert [(row[0], row[3], *row[7:]) for row in rows[1:]] == [
        ("Ann", "person:Rob", "Paper", "Rock", "Win"),
        ("Rob", "person:Ann", "Rock", "Paper", "Loss"),
    ]
