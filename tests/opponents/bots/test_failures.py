"""What is said about a bot that fails."""

import subprocess
import sys

import platformdirs
import pytest

from rps_gui.opponents.bots import process
from rps_gui.opponents.bots.failure import write_report
from rps_gui.opponents.bots.process import BotError
from tests.helpers import posix_only

IN_ROUND_3 = """import os, sys
def choose(mine, theirs):
    if len(mine) == 2:
        {}
    return 0
"""


@pytest.mark.parametrize("end", ["1 / 0", "os._exit(1)", "sum(range(10**15))"])
def test_a_failure_shows_the_last_prints(failure, monkeypatch, end):
    monkeypatch.setattr(process, "SECONDS_TO_MOVE", 0.3 if "sum" in end else 2)
    code = f"""import os
def choose(mine, theirs):
    print(*"abcdef", sep="\\n")
    return {end} if len(mine) == 2 else 0"""
    prints = failure(code).partition("The last that it printed:\n")[2].splitlines()
    assert (len(prints), prints[0], prints[-1]) == (10, "  round 2: c", "  round 3: f")


def test_a_missing_package_or_data_file_comes_with_advice(failure, tmp_path, monkeypatch):
    advice = failure("import no_such.part").splitlines()[-1]
    assert sys.executable in advice and advice.endswith(" no_such")
    assert failure("import kaggle_environments.envs.rps.agents").endswith(" kaggle-environments")
    assert "install" not in failure("from random import nothing")
    (tmp_path / "moves.txt").touch()
    assert "open(Path(__file__).parent / 'moves.txt')" in failure("open('moves.txt')")
    assert "beside" not in failure("open('gone.txt')")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "download cannot install no_such" in write_report(
        ImportError(name="no_such"), "", tmp_path
    )


@posix_only
@pytest.mark.parametrize("has_pip", [True, False])
def test_the_advice_names_pip_only_where_there_is_one(failure, tmp_path, monkeypatch, has_pip):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    [packages] = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "platformdirs").symlink_to(platformdirs.__path__[0])
    if has_pip:
        (packages / "pip.py").touch()
    python = str(tmp_path / "venv" / "bin" / "python")
    monkeypatch.setattr(sys, "executable", python)
    command = f"{python} -m pip install" if has_pip else f"uv pip install -p {python}"
    assert failure("import no_such", idle=None).endswith(f": {command} no_such")


@posix_only
def test_a_bot_that_stops_itself_is_not_waited_for(failure):
    code = IN_ROUND_3.format("os.kill(os.getpid(), __import__('signal').SIGSTOP)")
    assert failure(code) == "In round 3 it exited, stopped or crashed"


@pytest.mark.parametrize(
    ("line", "reason", "is_quoted"),
    [
        ("theirs[5]", "raised IndexError: list index out of range", True),
        ("raise ValueError('a\\n\\x1b[2J' * 999)", "raised ValueError: a ?[2Ja", True),
        ("choose(mine, theirs)", "raised RecursionError", True),
        ("sys.exit(0)", "exited", True),
        ("os._exit(3)", "exited, stopped or crashed", False),
        ("input()", "asked for input", True),
        ("sys.stdin.read()", "asked for input", True),
        ("return", "returned None, not rock, paper or scissors", False),
        ("return 'lizard'", "returned 'lizard'", False),
        ("return 3", "returned 3", False),
        ("return True", "returned True", False),
        ("return [0]", "returned [0]", False),
    ],
)
def test_a_fault_in_a_round_is_explained(failure, line, reason, is_quoted):
    said = failure(IN_ROUND_3.format(line))
    assert said.startswith(f"In round 3 it {reason}")
    assert said.endswith(f'bot é.py", line 4, in choose\n    {line}') == is_quoted
    assert said.count("File") == is_quoted
    assert len(said) < 700


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("\ndef choose(mine, theirs)\n", ["to import, with SyntaxError", "line 2", "def choose("]),
        ("import nothing", ["to import, with ModuleNotFoundError", "line 1", "import nothing"]),
        ("\0", ["failed to import", "null bytes"]),
        ("", ["has no function choose"]),
        ("def chose(mine, theirs): return 0", ["has no function choose"]),
        ("def choose(mine): return 0", ["TypeError", "2 were given"]),
        ("def player(prev_play, history): return 0", ["TypeError", "'history'"]),
        ("def agent(obs, _): return obs.lastOpponentAction", ["no 'lastOpponentAction' in this"]),
    ],
)
def test_a_file_that_cannot_begin_is_explained(failure, code, words):
    said = failure(code)
    assert [word for word in words if word not in said] == []


def test_only_the_lines_of_its_own_file_are_quoted(failure):
    code = "import random\ndef pick():\n  random.choice([])\ndef choose(mine, theirs):\n  pick()"
    said = failure(code)
    assert said.splitlines()[2::2] == ["    pick()", "    random.choice([])"]
    assert said.count("File") == 2


@pytest.mark.parametrize(
    ("limit", "code", "line"),
    [
        ("SECONDS_TO_MOVE", IN_ROUND_3, "__import__('time').sleep(99)"),
        ("SECONDS_TO_MOVE", IN_ROUND_3, "sum(range(10**15))"),  # lets no other thread run
        ("SECONDS_TO_LOAD", "{}", "sum(range(10**15))"),
    ],
    ids=["waiting", "calculating", "importing"],
)
def test_a_bot_that_takes_too_long_is_stopped(play, monkeypatch, limit, code, line):
    monkeypatch.setattr(process, limit, 0.5)
    with pytest.raises(BotError, match=r"took too long: the limit is .*0\.5") as caught:
        play(code.format(line))
    assert str(caught.value).endswith(line)
