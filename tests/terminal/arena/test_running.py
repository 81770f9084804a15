"""The arena as a running program: its signals, its progress and what it loads."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.helpers import ROOT, RPS, linux_only, posix_only
from tests.terminal.arena.steps import ROCK, table, write


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def as_in_a_terminal():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A job in the background ignores Ctrl+C.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@linux_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_closed_terminal_leaves_no_process_behind(name):
    os.mkfifo("started")
    code = """
import os, subprocess, time
helper = subprocess.Popen(["sleep", "60"])
with open("started", "w") as started:
    print(os.getpid(), helper.pid, file=started)
time.sleep(60)
"""
    write("slow.py", code)
    command, pipe = [*RPS, "arena", "slow.py", "random"], subprocess.PIPE
    options = {"start_new_session": True, "preexec_fn": as_in_a_terminal}
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, **options) as game:
        bot, helper = Path("started").read_text().split()
        os.killpg(game.pid, getattr(signal, name))
        said = game.communicate()[1]
    if name == "SIGINT":
        assert (said, game.returncode) == (b"The arena was interrupted.\n", 1)
    deadline = time.monotonic() + 8  # The game cannot wait for a process that is not its child.
    while is_running(bot) or is_running(helper):
        assert time.monotonic() < deadline


@posix_only
def test_under_nohup_a_closed_terminal_costs_no_bot_its_grade():
    os.mkfifo("started")
    os.mkfifo("closed")
    write("slow.py", f"open('started', 'w').close()\nopen('closed').read()\n{ROCK}")
    command = ["nohup", *RPS, "arena", "slow.py", "random", "--rounds", "3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as game:
        Path("started").read_text()
        os.killpg(game.pid, signal.SIGHUP)
        Path("closed").write_text("")
        assert len(table(game.communicate()[0].decode())) == 2


@posix_only
def test_progress_shows_on_a_terminal_and_is_wiped():
    screen, terminal = os.openpty()
    command = [*RPS, "arena", "random", "boulder", "parrot", "--rounds", "10000"]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal)
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert re.fullmatch(rb"(Playing: +\d+%\r)+ +\rend", shown)


def test_opening_the_window_does_not_load_the_arena():
    script = "import sys, rps_gui.cli, rps_gui.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([RPS[0], "-c", script], cwd=ROOT, text=True)
    assert re.findall(r"rps_gui\S*(?:arena|bots|entrants)", loaded) == []
