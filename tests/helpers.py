"""Saves, faults and child processes for the tests."""

import ctypes
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import pytest

from rps_gui import Move, Users
from rps_gui.game.moves import Round
from rps_gui.opponents import CATALOGUE
from rps_gui.storage.save.matches import MatchStore

ROOT = Path(__file__).parents[1]
RPS = [sys.executable, "-W", "error", str(ROOT / "main.py")]
VERSION_1 = ROOT / "tests" / "fixtures" / "save-v1.dat"  # None is ever regenerated.
VERSION_2 = ROOT / "tests" / "fixtures" / "save-v2.dat"
VERSION_3 = ROOT / "tests" / "fixtures" / "save-v3.dat"
VERSION_4 = ROOT / "tests" / "fixtures" / "save-v4.dat"
R, P, S = Move

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or modes")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def rps(*arguments, typed="", env=None, **options):
    """Run the real program to its end. The output comes back as text."""
    done = subprocess.run(
        [*RPS, *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        timeout=120,
        **options,
    )
    done.stdout, done.stderr = (
        stream.decode(errors="replace").replace("\r\n", "\n")
        for stream in (done.stdout, done.stderr)
    )
    return done


class Terminal:
    """A running `rps classic` to talk to."""

    def __init__(self, *answers):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*RPS, "classic"], stdin=pipe, stdout=pipe, stderr=pipe)
        self.read_question()
        self.answer(*answers)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.__exit__(None, None, None)

    def answer(self, *answers):
        """Type each answer, and return what was printed up to the last question."""
        said = ""
        for answer in answers:
            self.process.stdin.write(f"{answer}\n".encode())
            self.process.stdin.flush()
            said += self.read_question()
        return said

    def read_question(self):
        said = b""
        while not said.endswith(b"? ") and (more := self.process.stdout.read1()):
            said += more
        return said.decode()


def new_user(users, name):
    assert users.create_user(name)
    return find(users, name)


def find(users, name):
    """The User of that name, or None."""
    found = player(users, name)
    return found and users.user_for(found)


def player(users, name):
    return users.players.find(name)


def names(users):
    return [each.name for each in users.players.listed()]


def match_store(users):
    return MatchStore(users.save, CATALOGUE)


def play(running, *moves):
    """Play the person's moves against the computer, and return the rounds."""
    rounds = []
    for move in moves:
        rounds.append(Round(move, running.right.move))
        running.play(rounds[-1])
    return rounds


def add_player(save, name, wins=0, ties=0, losses=0):
    users = Users(save)
    user = new_user(users, name)
    user.set_user_wins(wins)
    user.set_user_ties(ties)
    user.set_user_losses(losses)
    users.save_users()


def counts(save, name):
    return tuple(find(Users(save), name).score)


def query(save, sql):
    with closing(sqlite3.connect(save)) as db, db:
        return db.execute(sql).fetchall()


def spoil_table(save, table):
    """Overwrite a table's first page, which leaves the rest of the file readable."""
    [(page,)] = query(save, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with save.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@contextmanager
def locked(save):
    with closing(sqlite3.connect(save, isolation_level=None, check_same_thread=False)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield db


@contextmanager
def full_disk():
    """A real write failure: no file of this process may reach beyond its first kilobyte."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only(save):
    save.chmod(0o444)
    try:
        with _bound_by_file_modes() if os.geteuid() == 0 else nullcontext():
            yield
    finally:
        save.chmod(0o644)


@contextmanager
def _bound_by_file_modes():
    """Root may write anything. On Linux, a thread can lay that right down for a while."""
    libc, header = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0)
    rights, dac_override = (ctypes.c_uint32 * 6)(), 1 << 1
    assert libc.capget(header, rights) == 0
    before = rights[0]
    rights[0] &= ~dac_override
    assert libc.capset(header, rights) == 0
    try:
        yield
    finally:
        rights[0] = before
        libc.capset(header, rights)
