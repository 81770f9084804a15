"""A person plays a bot in the terminal."""

import time

from rps_gui.opponents.bots import process
from tests.helpers import rps
from tests.terminal.arena.steps import ROCK, write


def test_one_function_of_a_file_plays_a_person():
    write("two.py", "def stone(last): return 'R'\ndef shears(last): return 'S'")
    done = rps("tournament", "--wins", 1, "--opponent", "two.py:shears", typed="r\n")
    assert done.stdout.startswith("First to 1 against shears.")
    assert "You won: 1" in done.stdout


def test_a_person_plays_a_bot_until_it_fails(folder):
    write("short.py", "def choose(mine, theirs): return ['rock', 'paper'][len(mine)]")
    done = rps("series", "--opponent", "short.py", typed="Ann\n2\np\ns\n")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Ann is the better player!")
    done = rps("tournament", "--opponent", "short.py", typed="p\ns\n")
    assert done.stdout.startswith("First to 5 against short.")
    assert (done.returncode, done.stdout.count("You Win!")) == (1, 2)
    assert done.stderr.startswith("short cannot play on.\nIn round 3 it raised IndexError")
    assert not folder.exists()


def test_the_time_of_a_person_does_not_count_against_the_bot(run, monkeypatch):
    write("rock.py", ROCK)
    monkeypatch.setattr(process, "SECONDS_TO_MOVE", 0.3)
    answers = iter("rp")
    monkeypatch.setattr(
        "rps_gui.terminal.asking._read_line", lambda: time.sleep(0.9) or next(answers)
    )
    assert "You won: 1" in run("tournament --wins 1 --opponent rock.py")
