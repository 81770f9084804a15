"""Importing a save of ours: crafted ones, large ones, and matches between two people."""

import shutil
import subprocess
import sys

import pytest

from rps_gui import Users
from rps_gui.game.matches.match import Match, Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.rules.older import Challenge
from rps_gui.storage.save import matches
from rps_gui.storage.transfer import other_saves
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveDamaged, TransferError
from tests.helpers import (
    ROOT,
    VERSION_1,
    R,
    S,
    add_player,
    career,
    history,
    linux_only,
    player,
    query,
    rivals,
    unfinished,
)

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


def play(users, setup, rounds, name, rival=None):
    """`name` wins every round."""
    own, other, match = player(users, name), rival and player(users, rival), Match(setup)
    with users.save.writing() as db:
        if other:
            matches.start_shared(db, own.id, other.id, match, 1e9)
        else:
            matches.start(db, own.id, match, 1e9)
        for _ in range(rounds):
            matches.add_round(db, own.id, match, Round(R, S), None, 1e9)
            match.add(Round(R, S))


FIRST_TO_5 = Setup.for_two(FirstTo(5))


@pytest.mark.parametrize("here", ["Ann", "Bob"])
@pytest.mark.parametrize("since", ["never", "after the match"])
def test_a_match_between_two_people_arrives_whole_and_once(users, save, theirs, here, since):
    def bring_one():
        import_players(users.save, theirs.save.path)
        with users.save.writing() as db:
            db.execute("DELETE FROM players WHERE name != ?", (here,))

    for name in ("Ann", "Bob"):
        theirs.create_user(name)
    play(theirs, FIRST_TO_5, 5, "Ann", "Bob")
    play(theirs, FIRST_TO_5, 2, "Bob", "Ann")
    if since == "after the match":
        bring_one()
    for _twice in range(2):
        import_players(users.save, theirs.save.path)
        assert query(save, "SELECT count(*) FROM rounds") == [(14,)]
        for name in ("Ann", "Bob"):
            assert rivals(users, name) == rivals(theirs, name) != []
            assert unfinished(users, name) == unfinished(theirs, name) != {}


def test_a_player_who_is_skipped_keeps_their_matches_as_they_are(users, save, theirs):
    theirs.create_user("Ann")
    import_players(users.save, theirs.save.path)
    users.create_user("Cy")
    play(users, FIRST_TO_5, 1, "Ann", "Cy")
    theirs.create_user("Bob")
    play(theirs, FIRST_TO_5, 2, "Ann", "Bob")
    import_players(users.save, theirs.save.path)
    assert [match.score for match in career(users, "Bob").past_matches] == [(0, 0, 2)]
    assert career(users, "Ann").past_matches == []
    states = query(save, "SELECT state, wins + losses FROM matches ORDER BY id")
    assert states[:2] == [("open", 1)] * 2


def test_progress_on_the_ladder_survives(users, theirs):
    theirs.create_user("Ann")
    play(theirs, Setup("boulder", Challenge(50), mode=Mode.LADDER), 10, "Ann")
    import_players(users.save, theirs.save.path)
    assert history(users).ladder_board() == history(theirs).ladder_board() != []


def test_a_round_between_two_people_is_exported_for_each(users, save, tmp_path):
    for name in ("Ann", "Bob"):
        users.create_user(name)
    play(users, FIRST_TO_5, 1, "Ann", "Bob")
    query(save, "UPDATE players SET name = 'Rob', name_key = 'rob' WHERE name = 'Bob'")
    export(users.save, "rounds", tmp_path / "out.csv")
    rows = [line.split(",") for line in (tmp_path / "out.csv").read_text("utf-8").splitlines()]
    assert [(row[0], row[3], *row[7:]) for row in rows[1:]] == [
        ("Ann", "person:Rob", "Rock", "Scissors", "Win"),
        ("Rob", "person:Ann", "Scissors", "Rock", "Loss"),
    ]
