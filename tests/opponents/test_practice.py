import collections
import hashlib
import itertools

import pytest

from rps_gui import Move
from rps_gui.game.moves import Outcome, Round
from rps_gui.opponents import create
from rps_gui.opponents.characters.grudge import CreatureOfHabit


def moves(opponent, count):
    letters = ""
    for _ in range(count):
        letters += opponent.choose().name[0]
        opponent.observe(opponent.choose(), Move.ROCK)
    return letters


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        (None, "RPSPSRR" * 3),
        (0, "RPPSSSSRRSSSSPSSPRSSPRSSSPRPRS"),
        (42, "SRRSRPSSPSSSRRSSRRPSSPSRSRPPPR"),
        (-7, "PRPRRSRRRPPSPPRRRRPPRRSPRRPPRP"),
        (2147483647, "RPRSSPSRPSSRRSPSRPPPSSRRSPRRSR"),
    ],
)
def test_predictable_plays_javas_sequences(seed, expected):
    assert moves(create("predictable", seed), len(expected)) == expected


def test_a_wrong_key_or_seed_is_named():
    with pytest.raises(ValueError, match="mind-reader"):
        create("chess")
    with pytest.raises(ValueError, match="2,147,483,647"):
        create("predictable", 2**31)


ADVICE = {
    "After it wins, play what beats its last move. Otherwise play what loses to it.": lambda last: (
        last.opponent.shifted(1 if last.outcome is Outcome.LOSS else -1)
    ),
    "Play what loses to its last move.": lambda last: last.opponent.shifted(-1),
    "Play the move that it just played.": lambda last: last.opponent,
    "Play what beats your own last move.": lambda last: last.player.counter,
    "Play what loses to your own last move.": lambda last: last.player.shifted(-1),
    "Play your own last move again.": lambda last: last.player,
    "Play what beats its last move.": lambda last: last.opponent.counter,
}


def test_following_the_revealed_advice_wins_four_rounds_in_five():
    seen = set()
    for seed in range(40):
        opponent, last, wins = create("habit", seed), Round(Move.ROCK, Move.ROCK), 0
        advice = str(opponent.reveal().advice).removeprefix("To beat it: ")
        seen.add(advice)
        for _ in range(500):
            last = Round(ADVICE[advice](last), opponent.choose())
            opponent.observe(last.opponent, last.player)
            wins += last.outcome is Outcome.WIN
        assert wins / 500 == pytest.approx(0.8, abs=0.07), advice
    assert len(seen) == len(CreatureOfHabit.habits) >= 6


def test_creature_of_habit_plays_as_in_saves_of_version_1():
    """A stored match holds only the seed. The digest is of the moves that release 1 makes."""
    letters = ""
    for seed in range(200):
        opponent = create("habit", seed)
        for number in range(100):
            letters += opponent.choose().name[0]
            opponent.observe(opponent.choose(), Move(number * number // 7 % 3))
    digest = hashlib.sha256(letters.encode()).hexdigest()
    assert digest == "3f242995452086f8a1f4d636c09d570cea44cf03a110ba2f27e09daf6f9bb407"


def test_creature_of_habit_marks_the_rounds_in_which_the_advice_wins():
    for seed in range(20):
        opponent, last, won = create("habit", seed), Round(Move.ROCK, Move.ROCK), set()
        advice = str(opponent.reveal().advice).removeprefix("To beat it: ")
        for index in range(30):
            last = Round(ADVICE[advice](last), opponent.choose())
            opponent.observe(last.opponent, last.player)
            if index > 0 and last.outcome is Outcome.WIN:
                won.add(index)
        assert opponent.reveal().held == won


def test_random_plays_each_move_after_each_move_equally_often():
    opponent, moves = create("random", 1), []
    for _ in range(9000):
        moves.append(opponent.choose())
        opponent.observe(moves[-1], Move.ROCK)
    pairs = collections.Counter(itertools.pairwise(moves))
    assert len(pairs) == 9
    assert all(900 < count < 1100 for count in pairs.values())
