"""The forms in which a bot may be written."""

import pytest

from tests.helpers import P, R, S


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


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_files_as_windows_writes_them(play, encoding):
    assert play("def choose(mine, theirs): return 'P'  # é", [R], encoding=encoding) == [P]
