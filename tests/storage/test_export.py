import csv
import os
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rps_gui import Users
from rps_gui.game.match import PERSON, Match, Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import FirstTo
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import MatchStarter
from rps_gui.storage.transfer.exporting import export, export_rows, guarded, unguarded
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import TransferError
from tests.helpers import (
    RPS,
    R,
    S,
    add_player,
    full_disk,
    new_user,
    posix_only,
    query,
    rps,
)

PLAIN = ["ひらがな", 'A,"B"', "3rd", "May", "Player 2", "P1", "'Tis", "Ann - Bob"]
RISKY = ["=1+1", "+x", "-x", "@x", "＝x", "007", "'007", "May 5", "5 PM", "5-Mar", "1月5日", "€5"]
SPLIT = ["a;=1+1;", "5;x", 'b;"=1";', "c =1+1"]
SCORES = "Rank,Name,Win%,Wins,Ties,Losses\r\n1,Ann,0.00,0,0,0\r\n"


@pytest.fixture
def out(tmp_path, save):
    add_player(save, "Ann")
    return tmp_path / "out.csv"


def rows_of(path, separator=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def test_names_stay_text_and_come_back_as_they_were(users, out, tmp_path):
    for name in PLAIN + RISKY + SPLIT:
        users.create_user(name)
    export(users.save, "scores", out)
    header, _ann, *rows = rows_of(out)
    assert header == ["Rank", "Name", "Win%", "Wins", "Ties", "Losses"]
    assert [row[1] for row in rows[: -len(SPLIT)]] == [*PLAIN, *(f"'{name}" for name in RISKY)]
    assert "\"a;'=1+1;'\"" in out.read_text("utf-8")  # quoted, for those that split on both
    for separator in ",; \t":
        assert not [it for row in rows_of(out, separator) for it in row if it.startswith("=")]
    import_players(Users(tmp_path / "new.dat").save, out)
    names = query(tmp_path / "new.dat", "SELECT name FROM players ORDER BY id")
    assert [name for (name,) in names] == ["Ann", *PLAIN, *RISKY, *SPLIT]


@given(st.text("';= a1-"))
def test_guarding_can_always_be_undone(name):
    assert unguarded(guarded(name)) == name


def test_rounds_are_exported_with_both_moves(users, out):
    users.record_round(new_user(users, "=Ann"), R, S)
    assert rps("export", "rounds", out).returncode == 0
    header, row = rows_of(out)
    expected = {"Name": "'=Ann", "Round": "1", "Player": "Rock", "Computer": "Scissors"}
    assert dict(zip(header, row, strict=True)).items() >= (expected | {"Outcome": "Win"}).items()


def meet(users, *names):
    left, right = (Side.of(users.players.create(name)) for name in names)
    running = MatchStarter(users, CATALOGUE).start(
        Match(Setup(PERSON, FirstTo(1), mode=Mode.FRIENDS), left, right)
    )
    running.play(Round(R, S))


@pytest.mark.parametrize("table", ["scores", "rounds"])
def test_a_deleted_player_is_in_no_export(users, out, table):
    meet(users, "Bodo", "Cyra")
    users.delete_user("Cyra")
    export(users.save, table, out)
    assert "Bodo" in out.read_text("utf-8")
    assert "Cyra" not in out.read_text("utf-8")


def test_a_name_with_a_semicolon_is_quoted_in_the_rounds_of_both_rivals(users, out):
    meet(users, "Bo", "Cy;Di")
    export(users.save, "rounds", out)
    _header, of_bo, of_the_rival = out.read_text("utf-8-sig").splitlines()
    assert ',"person:Cy;\'Di",' in of_bo
    assert of_the_rival.startswith('"Cy;\'Di",')


@pytest.mark.parametrize(
    "target", ["rps.dat", "other.dat.", "OTHER.DAT ", "rps.dat-journal", "no/such/folder.csv", "."]
)
def test_a_bad_target_is_refused(users, out, folder, target):
    (folder / "other.dat").write_text("mine")
    with pytest.raises(TransferError):
        export(users.save, "scores", folder / target)
    assert query(users.save.path, "SELECT name FROM players") == [("Ann",)]
    assert (folder / "other.dat").read_text() == "mine"


@posix_only
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_link_to_the_save_is_refused(users, save, out, link):
    link(save, out)
    with pytest.raises(TransferError, match="name of a save"):
        export(users.save, "scores", out)


@posix_only
def test_a_symbolic_link_leads_to_its_file(users, out, tmp_path):
    out.write_text("old")
    (tmp_path / "link.csv").symlink_to(out)
    export(users.save, "scores", tmp_path / "link.csv")
    assert out.read_bytes().decode("utf-8-sig") == SCORES


@posix_only
def test_a_pipe_is_written_into_and_not_replaced(users, out):
    os.mkfifo(out)
    with os.fdopen(os.open(out, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        export(users.save, "scores", out)
        assert pipe.read().decode("utf-8-sig") == SCORES


def test_a_dash_is_standard_output(out, tmp_path):
    done = rps("export", "scores", "-", cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("\ufeff" + SCORES.replace("\r", ""), "")


@posix_only
@pytest.mark.parametrize("target", ["-", "/dev/stdout", "/dev/fd/1"])
def test_a_redirect_appends(out, target):
    out.write_text("earlier\n")
    with out.open("ab") as file:
        subprocess.run([*RPS, "export", "scores", target], stdout=file, check=True)
    assert out.read_bytes().decode() == "earlier\n" + SCORES


def test_a_read_only_file_is_left_alone(users, out):
    out.write_text("mine")
    out.chmod(0o444)
    with pytest.raises(TransferError, match="read-only"):
        export(users.save, "scores", out)
    assert out.read_text() == "mine"


@posix_only
def test_a_private_file_stays_private(users, out):
    out.touch(0o600)
    export(users.save, "scores", out)
    assert (out.stat().st_mode & 0o777, len(rows_of(out))) == (0o600, 2)


@posix_only
def test_a_full_disk_leaves_the_old_file_and_no_draft(save, out):
    out.write_text("mine")
    with full_disk(), pytest.raises(TransferError, match="Cannot write"):
        export_rows(["Name"], [["x" * 2000]], out, save)
    assert (out.read_text(), list(out.parent.glob(".*"))) == ("mine", [])
