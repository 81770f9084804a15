"""A bot's own process: its prints, its imports, and the same moves for the same seed."""

from tests.helpers import P, R, S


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
