import csv
import os
import pickle
import random
from collections import Counter, OrderedDict

import pytest

from rps_gui import Users
from rps_gui.storage.save import backups
from rps_gui.storage.save.copies import private_copy
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import TransferError
from tests.classic_files import SCORES, classic_bytes, mutated, object_bytes
from tests.helpers import (
    VERSION_1,
    R,
    S,
    add_player,
    counts,
    find,
    names,
    new_user,
    posix_only,
    query,
    rps,
)

ROUNDS_OF_FUZZ = int(os.environ.get("RPS_FUZZ", "1500"))
CLASSIC = [("John", 2, 1, 3, 1.4e9), ("Stephanie", 1, 0, 1, 1.5e9)]


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other.dat"


def rounds_of(users, beside):
    """The exported rounds, without the numbers of their matches, which differ between saves."""
    export(users.save, "rounds", beside.with_name("rounds.csv"))
    rows = csv.DictReader(beside.with_name("rounds.csv").read_text("utf-8-sig").splitlines())
    return [row | {"Match": None} for row in rows]


def test_a_classic_import_keeps_ages_renames_clashes_and_can_be_repeated(save, other):
    add_player(save, "john", 9)
    other.write_bytes(
        classic_bytes([*CLASSIC, ("x" * 40, 0, 0, 0, 1e9), ("\0\udcff", 1, 0, 0, 1e9)])
    )
    assert rps("import", other).stdout.splitlines() == [
        "Imported 4 players.",
        'Added "John" as John (2).',
        "Added Stephanie.",
        f'Added "{"x" * 40}" as {"x" * 30}.',
        'Added "??" as Player.',
    ]
    assert (counts(save, "John"), counts(save, "John (2)")) == ((9, 0, 0), (2, 1, 3))
    assert [backup.reason for backup in backups.listed(save)] == ["import"]
    users = Users(save, clock=lambda: 1.5e9 + 900)
    assert find(users, "Stephanie").get_age() == "15m"
    query(save, "UPDATE players SET name = 'Steph', name_key = 'steph' WHERE name = 'Stephanie'")
    assert rps("import", other).stdout.startswith("Imported 0 players and skipped 4 already here.")


def test_twins_in_one_file_both_arrive(users, other):
    other.write_bytes(classic_bytes([CLASSIC[0]] * 3))
    import_players(users.save, other)
    assert names(users) == ["John", "John (2)", "John (3)"]


def test_an_empty_list_is_no_error(other):
    other.write_bytes(classic_bytes([]))
    done = rps("import", other)
    assert (done.returncode, done.stdout) == (0, "Imported 0 players.\n")


def test_our_own_save_comes_with_its_history(users, save, other):
    add_player(save, "Here", 40)
    theirs = Users(other)
    for name in ("Ann", "Bob"):
        theirs.record_round(new_user(theirs, name), R, S)
    source = other.read_bytes()
    import_players(users.save, other)
    assert names(users) == ["Here", "Ann", "Bob"]
    assert rounds_of(users, other) == rounds_of(theirs, other) != []
    assert other.read_bytes() == source
    headline = import_players(users.save, save)[0]
    assert str(headline) == "Imported 0 players and skipped 3 already here."


def test_who_is_here_stays_as_they_are_and_who_was_deleted_is_back(users, save, other):
    for name in ("Ann", "Bob"):
        users.record_round(new_user(users, name), R, S)
    other.write_bytes(save.read_bytes())
    theirs = Users(other)
    for user in (find(theirs, "Ann"), find(theirs, "Bob"), new_user(theirs, "Cy")):
        theirs.record_round(user, S, R)
    users.delete_user("Bob")
    _headline, *lines = map(str, import_players(users.save, other))
    assert lines == ["Skipped Ann: already here.", "Bob is back.", "Added Cy."]
    assert [counts(save, name) for name in names(users)] == [(1, 0, 0), (1, 0, 0), (0, 0, 1)]


def test_a_classic_file_in_the_saves_place_is_converted_and_kept(save, folder):
    folder.mkdir()
    save.write_bytes(original := classic_bytes(CLASSIC))
    assert counts(save, "John") == (2, 1, 3)
    assert [kept.read_bytes() for kept in folder.glob("rps-classic-*.dat")] == [original]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "other.dat"),
        (b"", "empty"),
        (b"\xac\xed\x00\x05sr", "Java"),
        (classic_bytes(CLASSIC)[:-9], "cut short"),
        (b"cbuiltins\nprint\n(S'ran'\ntR.", "labels are missing from the file"),
    ],
    ids=["missing", "empty", "java", "cut", "code"],
)
def test_a_refused_import_names_the_cause_and_changes_nothing(save, other, content, cause):
    add_player(save, "Ann")
    before = save.read_bytes()
    if content is not None:
        other.write_bytes(content)
    done = rps("import", other)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
    assert (save.read_bytes(), backups.listed(save)) == (before, [])


def test_fuzzed_files_are_imported_cleanly_or_refused_cleanly(users, save, other):
    ours, rng, seen = VERSION_1.read_bytes(), random.Random(5), Counter()
    mira = {"Name": "Mira", "Wins": 7, "Draws": 2, "Losses": 4}
    files = [classic_bytes(CLASSIC, protocol=protocol) for protocol in range(6)]
    files += [object_bytes(mira, 0), pickle.dumps({1: mira}), pickle.dumps(OrderedDict(mira))]
    table = "Scores\n" + SCORES.replace("1234", '"1,234"')
    files += [table.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")]
    files += [SCORES.replace(",", ";").replace("1234", "1.234,0").encode()]
    used = [place for place, byte in enumerate(ours) if byte]  # most of a small save is padding
    for number in range(ROUNDS_OF_FUZZ):
        if number % 5:
            data = mutated(rng.choice(files), rng)
        else:
            data = bytearray(ours)
            data[rng.choice(used)] = rng.randrange(256)
        other.write_bytes(data)
        try:
            import_players(users.save, other)
        except TransferError as error:
            assert str(error).isprintable()
            assert not save.exists()
            seen["refused"] += 1
            continue
        seen["imported"] += 1
        if save.exists():
            with private_copy(save):  # checks every page and constraint
                export(users.save, "rounds", other.with_name("rounds.csv"))
            save.unlink()
    assert min(seen["imported"], seen["refused"]) > 100


@posix_only
def test_a_pipe_is_not_waited_for(users, other):
    os.mkfifo(other)
    with pytest.raises(TransferError, match="not an ordinary file"):
        import_players(users.save, other)
