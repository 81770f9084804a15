import subprocess
import sys
from contextlib import closing

import platformdirs
import pytest

from rps_gui.opponents.bots import process
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.failure import write_report
from rps_gui.opponents.bots.process import BotError, IdleProcesses
from rps_gui.play.entrants import Entrant
from tests.helpers import P, R, S, posix_only


@pytest.fixture(scope="module")
def idle():
    with closing(IdleProcesses()) as idle:
        yield idle


@pytest.fixture
def start(tmp_path, idle):
    def start(code, length=4, seed=1, encoding="utf-8", function="", idle=idle):
        file = BotFile(tmp_path / "bot é.py", function)
        file.path.write_text(code, encoding=encoding)
        return Entrant("bot", file).start(seed, length, idle)

    return start


@pytest.fixture
def play(start):
    def play(code, against=(R, P, S, S), **options):
        """The bot's moves in one match."""
        moves = []
        with start(code, len(against), **options) as bot:
            for move in against:
                moves.append(bot.choose())
                bot.observe(bot.choose(), move)
        return moves

    return play


@pytest.fixture
def failure(play):
    def failure(code, **options):
        """What is said about a bot that fails."""
        with pytest.raises(BotError) as caught:
            play(code, **options)
        return str(caught.value)

    return failure


def test_choose_gets_copies_of_both_lists_and_may_answer_in_any_way(play):
    code = """
from rps_gui import Move
ANSWERS = [Move.PAPER, "Scissors", "r", 2, " PAPER"]
def choose(mine, theirs):
    assert mine == [1, 2, 0, 2][:len(mine)] and theirs == [Move.ROCK] * len(mine)
    assert all(isinstance(move, Move) for move in mine + theirs)
    theirs.append("spoilt")
    return ANSWERS[count(mine)]
def count(moves):
    return len(moves)
if __name__ == "__main__":
    input()
"""
    assert play(code, [R] * 5) == [P, S, R, S, P]


def test_freecodecamps_form(play):
    code = """
def player(prev_play, seen=[]):
    seen.append(prev_play)
    assert seen == ["", "R", "P", "S"][:len(seen)]
    return choose(prev_play)
def choose(letter):
    return letter or "S"
"""
    assert play(code) == [S, R, P, S]


def test_kaggles_form(play):
    code = """
def choose(step):
    return [1, 2, 1, 0][step]
def last_one(observation, configuration):
    step = observation.step
    assert (configuration.signs, configuration["episodeSteps"]) == (3, 4)
    assert observation["reward"] == observation.reward == [0, 1, 2, 1][step]
    assert observation.get("lastOpponentAction") == [None, 0, 1, 2][step]
    assert hasattr(observation, "lastOpponentAction") == (step > 0)
    return choose(observation["step"])
from random import choice
"""
    assert play(code) == [P, S, P, R]


COPIES = "(o.lastOpponentAction if o.step else 2)"  # Each of these bots begins with Scissors.
COPYCATS = {
    "an agent of one argument": f"def act(o): return {COPIES}",
    "an agent whose helper looks": f"def look(o): return {COPIES}\ndef act(x): return look(x)",
    "a partial": f"""
from functools import partial
def copy(step, o, c): return {COPIES} + step
last = partial(copy, 0)""",
    "an object": f"""
class Copy:
    def __call__(self, o, c): return {COPIES}
last = Copy()""",
    "a method": f"""
class Copy:
    def act(self, o): return {COPIES}
last = Copy().act""",
    "a decorated agent": f"""
def plain(function): return lambda *arguments: function(*arguments)
@plain
def act(o, c): return {COPIES}""",
    "an agent with a helper named choose": f"""
def choose(mine, theirs): return theirs
def act(o, c): return choose(0, {COPIES})""",
    "choose with a helper like an agent": """
def choose(me, them): return update_agent(me, them)
def update_agent(me, them): return them[-1] if them else 2""",
    "player with a helper named choose": """
def choose(one, other): return one or other
def player(prev_play): return choose(prev_play, "S")""",
    "choose with a driver": """
def choose(me, them): return them[-1] if them else 2
def compare(one, other): choose(one, other)""",
    "one argument of any name": "def copy(last, memory=[]): return last or 'S'",
    "one argument, and named agent": "def agent(last): return last or 'S'",
    "one argument, with a helper and a driver": """
def copy(last): return same(last)
def same(letter): return letter or "S"
def main(): input()""",
}


@pytest.mark.parametrize("kind", COPYCATS)
def test_the_bot_is_found_and_called_in_its_form(play, kind):
    assert play(COPYCATS[kind]) == [S, R, P, S]


@pytest.mark.parametrize("function", ["letters", "kaggles", "lists"])
def test_a_named_function_is_called_in_its_own_form(play, function):
    code = f"""
def choose(mine, theirs): return 0
def letters(o): return o or "S"
def kaggles(o): return {COPIES}
def lists(me, them): return them[-1] if them else 2
"""
    assert play(code, function=function) == [S, R, P, S]


def test_a_file_without_one_bot_lists_its_functions(failure):
    code = "from random import choice\ndef stone(last): return 'R'\ndef shears(last): return 'S'"
    assert failure(code).endswith("as in bot é.py:stone. It has: stone, shears")
    assert failure(code, function="ston").startswith("It has no function ston\nTo enter one")


def test_no_answer_is_rock_only_for_an_agent(play, failure):
    assert play("def act(o, c):\n  if o.step: return 1") == [R, P, P, P]
    assert play("def agent(): pass", [S]) == [R]
    assert "returned None" in failure("def compare(one, other): pass")


def test_kaggles_other_fields_its_helper_and_relative_imports(play, tmp_path):
    (tmp_path / "shared.py").write_text("MOVE = 1")
    code = """
from kaggle_environments.envs.rps.utils import get_score
from .shared import MOVE
def agent(obs, conf):
    assert [get_score(1, other) for other in range(3)] == [1, 0, -1]
    assert (obs.remainingOverageTime, conf.actTimeout, conf.tieRewardThreshold) == (60, 1, 20)
    return MOVE
"""
    assert play(code, [R]) == [P]


@pytest.mark.parametrize("spoil", ["theirs.reverse()", "theirs[:1] = [2]", "mine.clear()", "pass"])
def test_the_lists_stay_right_in_a_long_match_even_if_the_bot_changes_them(play, spoil):
    code = f"""
played = []
def choose(mine, theirs):
    assert theirs == played and mine == [0] * len(played)
    played.append(len(played) % 3)
    {spoil}
    return 0
"""
    assert play(code, [R, P, S] * 340) == [R] * 1020


def test_long_lists_are_not_copied_for_a_bot_that_leaves_them_alone(play):
    code = """
seen = [None]
def choose(mine, theirs):
    seen.append(theirs)
    return "paper" if seen[-1] is seen[-2] else "rock"
"""
    assert play(code, [R] * 1003)[-4:] == [R, R, P, P]


def test_prints_are_limited_and_harmless(start):
    code = """
import sys
print("loading")
def choose(mine, theirs):
    if mine:
        print(*range(100), sep="\\n")
    else:
        print("\\x1b[2J\\u202e", file=sys.stderr)
        print("é" * 500, end="")
    return 1
"""
    with start(code) as bot:
        bot.choose()
        assert bot.printed == ["loading", "?[2J?", "é" * 300, "é" * 200]
        bot.observe(P, P)
        bot.choose()
        assert " ".join(bot.printed[13:]) == "13 14 [... and 80 more ...] 95 96 97 98 99"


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


def test_a_new_process_plays_the_same_moves_as_a_used_one(play):
    code = "import random\ndef player(last): return (random.randrange(3) + hash(last)) % 3"
    first = play(code, [R, P] * 15, idle=None)
    assert play(code, [R, P] * 15) == play(code, [R, P] * 15) == first


def test_a_bot_may_print_and_import_the_game_and_its_neighbours(play, tmp_path):
    (tmp_path / "tools.py").write_text("SEED = 42")
    code = """
import os, tools
from rps_gui import Users
from rps_gui.opponents import create
inner = create("predictable", tools.SEED)
def choose(mine, theirs):
    print("✊" * 100_000, flush=True)
    os.write(1, b"111")
    if mine:
        inner.observe(mine[-1], theirs[-1])
    return inner.choose()
"""
    assert play(code) == [S, R, R, S]
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_files_as_windows_writes_them(play, encoding):
    assert play("def choose(mine, theirs): return 'P'  # é", [R], encoding=encoding) == [P]


def test_nothing_is_kept_from_one_match_to_the_next(play):
    code = """
import sys
sys.matches = getattr(sys, "matches", 0) + 1
def choose(mine, theirs): return sys.matches
"""
    assert play(code, [R]) == play(code, [R]) == [P]


def test_a_seed_repeats_every_use_of_random_and_the_order_of_sets(play):
    code = """
import random
own, first = random.Random(), random.randrange(3)
random.seed()
def choose(mine, theirs):
    return (first + own.randrange(3) + random.randrange(3) + hash(f"{len(mine)}")) % 3
"""
    assert play(code, [R] * 30) == play(code, [R] * 30) != play(code, [R] * 30, seed=2)


IN_ROUND_3 = """import os, sys
def choose(mine, theirs):
    if len(mine) == 2:
        {}
    return 0
"""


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
def test_a_fault_in_a_round_is_explained(play, line, reason, is_quoted):
    with pytest.raises(BotError) as caught:
        play(IN_ROUND_3.format(line))
    said = str(caught.value)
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
def test_a_file_that_cannot_begin_is_explained(play, code, words):
    with pytest.raises(BotError) as caught:
        play(code)
    assert [word for word in words if word not in str(caught.value)] == []


def test_only_the_lines_of_its_own_file_are_quoted(play):
    code = "import random\ndef pick():\n  random.choice([])\ndef choose(mine, theirs):\n  pick()"
    with pytest.raises(BotError) as caught:
        play(code)
    assert str(caught.value).splitlines()[2::2] == ["    pick()", "    random.choice([])"]
    assert str(caught.value).count("File") == 2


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
