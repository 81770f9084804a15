"""Pickles and tables are taken by their labels, and nobody in them is added twice."""

import json
import pickle
import time
from collections import OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from datetime import date, datetime
from types import SimpleNamespace

import pytest

from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import TransferError
from tests.classic_files import SCORES, classic_bytes, object_bytes
from tests.helpers import R, S, add_player, counts, find, new_user, query, rps

MIRA = {"name": "Mira", "wins": 7, "ties": 2, "losses": 4}
HEADER = "Name,Wins,Ties,Losses\n"
ADVICE = "Name,Wins,Ties,Losses on top, in your file's order"
Unlabelled = namedtuple("Unlabelled", MIRA)


@dataclass(slots=True)
class WithSlots:
    name: str
    wins: int
    ties: int
    losses: int


@pytest.fixture
def file(tmp_path):
    return tmp_path / "theirs"


@pytest.fixture
def load(users, save, file):
    """Imports a file, and gives everybody who is then in the save."""

    def load(content):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        import_players(users.save, file)
        return query(save, "SELECT name, wins, ties, losses FROM players ORDER BY created, id")

    return load


PICKLES = {
    "public attributes": object_bytes(MIRA),
    "private, with no time": object_bytes({f"_User__{key}": it for key, it in MIRA.items()}),
    "one object": object_bytes({f"_{key}": it for key, it in MIRA.items()}, wrap=lambda it: it),
    "one object, protocol 0": object_bytes(MIRA, 0, wrap=lambda it: it),
    "a dict of objects": object_bytes(MIRA, wrap=lambda it: {"key": it}),
    "one dict": pickle.dumps({"Name": "Mira", "Wins": 7, "Losses": 4, "Ties": 2, "Rounds": 14}),
    "other words": pickle.dumps({"USER_NAME": "Mira", "wins": 7, "Draws": 2, "losses": 4}, 1),
    "player": pickle.dumps([{"player": "Mira", "wins": 7, "ties": 2, "losses": 4}], 0),
    "a number as player": pickle.dumps(MIRA | {"player": 1}),
    "by number": pickle.dumps({1: MIRA}),
    "by name alone": pickle.dumps({"Mira": {"wins": 7, "ties": 2, "losses": 4}}),
    "ordered": pickle.dumps(OrderedDict(MIRA)),
    "default": pickle.dumps(defaultdict(dict, Mira=MIRA)),
    "queue": pickle.dumps(deque([SimpleNamespace(**MIRA)])),
    "slots": pickle.dumps((WithSlots(**MIRA),)),
    **{
        f"created {created}": pickle.dumps(MIRA | {"created": created})
        for created in (None, "01/02/2020", "2020-02-01 10:00", date(2020, 2, 1))
    },
}


@pytest.mark.parametrize("shape", PICKLES)
def test_a_pickle_is_taken_by_its_labels_and_only_once(load, shape):
    assert load(PICKLES[shape]) == load(PICKLES[shape]) == [("Mira", 7, 2, 4)]


TABLES = {
    "ours": "\ufeffRank,Name,Win%,Wins,Ties,Losses\r\n1,Mira,0.54,7,2,4\r\n2,Björn,1.00,1234,0,1",
    "semicolons": SCORES.replace(",", ";"),
    "tabs in UTF-16": SCORES.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a mark": SCORES.encode("utf-16-be"),
    "Windows": SCORES.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": SCORES.replace("\n", "\r"),
    "any order": 'LOSSES, Note, Draws, User Name, wins\n4, "a, b", 2, Mira, 7\n1,,0, Björn ,1234,',
    "titles": '(c) "Our club, 2020\n\nsep=,\n' + SCORES.replace("\n", "\n,,,\n\n"),
    "a total": SCORES + "Total,1241,2,5\n",
    "a second table": SCORES + "\nMatch History\nRound,Court,Team A,Team B,Winner\n1,1,Al,Bo,Al",
    "a second table in another order": SCORES + ",,,\nName,Losses,Ties,Wins\nAl,1,2,3",
    "two groups": SCORES.replace("Björn", "\nClass 2\nBjörn") + "\nPrinted on 1 May",
    "two pages": SCORES.replace("Björn", HEADER + "Björn"),
}


@pytest.mark.parametrize("shape", TABLES)
def test_every_way_to_save_a_table_gives_the_same_players(load, shape):
    assert load(TABLES[shape]) == load(SCORES) == [("Mira", 7, 2, 4), ("Björn", 1234, 0, 1)]


@pytest.mark.parametrize(
    ("cells", "wins"),
    [
        *((f"{it};0;0;", 1234) for it in ("1,234", "1.234", "1\u202f234", "1'234", "1.234,00")),
        *((f"{it};0;0;", 7) for it in ("7.0", "7,00", "007", "７", "7.0000", "7.00E+00")),
        ("1,234E+03;0;0;", 1234),
        ("1,23,456;0;0;", 123_456),
        ("1.000.000;0;0;", 1_000_000),
        ("1.000;2.345;0;", 1000),
        ("1.000;0;0;0,54", 1000),
    ],
)
def test_numbers_are_read_where_they_can_mean_one_thing(load, cells, wins):
    assert load(f"Name;Wins;Ties;Losses;Win%\nMira;{cells}")[0][1] == wins


REFUSED = {
    "a list": (pickle.dumps(["Mira", 7, 4, 2]), "without labels"),
    "lists": (pickle.dumps({"Mira": [7, 4, 2]}), "without labels"),
    "a named tuple": (pickle.dumps([Unlabelled(**MIRA)]), "without labels"),
    "lines": ("cleo\n7\n4\n2\n", "without labels"),
    "pickles in a row": (b"".join(map(pickle.dumps, ("Mira", 13, 7, 4, 2))), "without labels"),
    "no header": ("Mira,7,4,2\r\nTobin,1,0,0\r\n", "without labels"),
    "a log": ("Time,Mine,Theirs,Winner\r\n10:00:00,rock,rock,-", "file: Name, Wins, Ties, Losses"),
    "columns that change places": (SCORES + "Name,Losses,Ties,Wins\nAl,1,2,3", "Row 4 has"),
    "JSON": (json.dumps([MIRA]), "JSON"),
    "JSON rows": (json.dumps([list(MIRA), list(MIRA.values())], indent=1), "JSON"),
    "a workbook": (b"PK\x03\x04" + bytes(40), "Excel"),
    "prose": ("Dear Mira", "not a saved game"),
    "no ties": ("Name,Wins,Losses\nMira,7,4", "labels are missing from the file: Ties"),
    "ties twice": ("Name,Wins,Ties,Draws,Losses\nMira,7,2,3,4", "more than one label"),
    "no name": (SCORES + ",1,2,3", "Row 4 has no name"),
    "a bare comma": (SCORES + "Cy,1,234,0,0", "Row 4 has more cells"),
    "an open quote": ('Name,Wins,Ties,Losses,Note\nAl,1,2,3,"x\nBo,1,2,3,', "Row 2 has a stray"),
    "a short row": (SCORES + "Cy,1,2", 'Row 4 has "" under Losses'),
    "one or a thousand": (HEADER + "Mira,1.000,2,4", 'Row 2 has "1.000" .* two ways'),
    **{
        cell: (f"Title\n\n{SCORES}Cy,1,{cell},3", f'Row 6 has "{cell}" under Ties')
        for cell in ("many", "-1", "7.5", "0.123", "1.23E3", "1.5E0", "9" * 16)
    },
    "too many": (HEADER + "A,0,0,0\n" * 20_001, "more than 20,000 players"),
    "too large": (HEADER + " " * 2**22, "larger than 4 MB"),
}


@pytest.mark.parametrize("shape", REFUSED)
def test_a_refusal_names_the_cause_and_the_csv_that_works(load, save, shape):
    content, cause = REFUSED[shape]
    with pytest.raises(TransferError, match=f"Nothing was imported.*{cause}.*{ADVICE}"):
        load(content)
    assert not save.exists()


def test_our_rounds_export_is_called_so(users, file):
    users.record_round(new_user(users, "Ann"), R, S)
    export(users.save, "rounds", file)
    with pytest.raises(TransferError, match="export of rounds"):
        import_players(users.save, file)


def test_a_player_without_a_time_is_known_after_more_rounds_and_a_new_name(load, users, save):
    load(SCORES)
    users.record_round(find(users, "Mira"), R, S)
    query(save, "UPDATE players SET name = 'M', name_key = 'm' WHERE name = 'Mira'")
    assert load(SCORES) == [("M", 8, 2, 4), ("Björn", 1234, 0, 1)]


def test_a_player_called_total_is_not_taken_for_a_sum(load):
    assert len(load("Rank,Name,Wins,Ties,Losses\n1,Mira,1,0,0\n2,Total,1,0,0")) == 2


def test_another_mira_is_another_player(load):
    load(HEADER + "Mira,7,2,4")
    assert load(HEADER + "Mira,1,0,0") == [("Mira", 7, 2, 4), ("Mira (2)", 1, 0, 0)]


def test_our_own_export_adds_nobody_to_the_save_that_it_came_from(load, users, save, file):
    add_player(save, "Mira", 7, 2, 4)
    export(users.save, "scores", file)
    assert load(file.read_bytes()) == [("Mira", 7, 2, 4)]
    users.record_round(find(users, "Mira"), R, S)
    assert load(file.read_bytes()) == [("Mira", 8, 2, 4)]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
def test_another_time_zone_adds_nobody(save, file):
    file.write_bytes(classic_bytes([("Ann", 1, 2, 3, datetime(2015, 3, 4, 5, 6, 7, 891))]))
    assert rps("import", file, env={"TZ": "PST8"}).stdout.startswith("Imported 1 player.")
    assert "Skipped Ann" in rps("import", file, env={"TZ": "NPT-5:45"}).stdout


def test_a_namesake_created_an_hour_later_is_somebody_else(load):
    load(classic_bytes([("Ann", 1, 2, 3, datetime(2015, 3, 4, 5))]))
    assert len(load(classic_bytes([("Ann", 1, 2, 3, datetime(2015, 3, 4, 6))]))) == 2


def test_a_labelled_pickle_in_the_saves_place_is_converted_and_then_known(load, save):
    save.parent.mkdir()
    save.write_bytes(object_bytes(MIRA))
    assert counts(save, "Mira") == (7, 2, 4)
    assert len(load(object_bytes(MIRA))) == 1
