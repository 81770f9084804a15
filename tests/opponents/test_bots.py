import pytest

from rps_gui.opponents.bots import process
from rps_gui.opponents.bots.process import BotError
from rps_gui.play.entrants import Entrant
from tests.helpers import P, R, S


@pytest.fixture
def play(tmp_path):
    def play(code, against=(R, P, S, S), seed=1, encoding="utf-8"):
        """The bot's moves in one match."""
        (tmp_path / "bot é.py").write_text(code, encoding=encoding)
        moves = []
        with Entrant("bot", tmp_path / "bot é.py").start(seed, len(against)) as bot:
            for move in against:
                moves.append(bot.choose())
                bot.observe(bot.choose(), move)
        return moves

    return play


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
        ("os._exit(3)", "exited or crashed", False),
        ("input('Your move? ')", "asked for input", True),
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
        ("def choose(): return 0", ["TypeError", "2 were given"]),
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
