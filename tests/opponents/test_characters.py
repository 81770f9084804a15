"""The characters: on the ladder, where they never slip, and anywhere else."""

import hashlib
import random
import re
from functools import cache
from itertools import takewhile

import pytest

from rps_gui import Move
from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.moves import Outcome, Round, net_win
from rps_gui.opponents import CATALOGUE, create
from rps_gui.opponents.characters.chameleon import KINDS
from tools.benchmarks.ladder import loop_share, share_won
from tools.benchmarks.ladder_players import attempt, dice, loops, opponent_on, reader

each_rung = pytest.mark.parametrize("key", RUNGS)
each_character = pytest.mark.parametrize("key", RUNGS[:-1])

# These are digests of the moves that the released opponents make.
RELEASED = {
    "boulder": "9ed83e954290ce8c",
    "clockwork": "81239afb7a280be9",
    "parrot": "00abcb56279507b4",
    "grudge": "06ab4387f2d1c994",
    "drummer": "8603b68083959f8a",
    "accountant": "a5115d4281d27370",
    "chameleon": "e081176da453e273",
    "open-book": "47e2a284d1ac3071",
    "habit": "9726df6d3e70bef3",
}


@pytest.mark.parametrize("key", RELEASED)
def test_what_it_plays_off_the_ladder_never_changes(key):
    letters = ""
    for seed in range(-20, 20):
        opponent = create(key, seed)
        draw = random.Random(seed).random
        for _ in range(60):
            move = opponent.choose()
            letters += move.name[0]
            opponent.observe(move, move.shifted((1, 1, 1, 0, 2)[int(draw() * 5)]))
    assert hashlib.sha256(letters.encode()).hexdigest()[:16] == RELEASED[key]


@each_rung
def test_a_reader_always_earns_three_stars(key):
    for seed in range(40):
        opponent = opponent_on(key, seed)
        assert attempt(opponent, reader(key, opponent, seed)).tally.stars == 3


@each_rung
def test_dice_and_short_loops_seldom_win(key):
    assert share_won(key, range(200), dice) <= 0.07
    assert max(loop_share(key, range(15), loop) for loop in loops(3)) <= 0.07


def after(opponent, outcomes):
    for outcome in outcomes:
        opponent.observe(opponent.choose(), opponent.choose().shifted("TWL".index(outcome)))
    return opponent


@each_rung
def test_each_knockdown_brings_a_habit_that_has_not_come_before(key):
    for seed in range(40):
        bouts = after(opponent_on(key, seed), "WWWLWWWWTWWWWWWWW").bouts()
        assert [bout.start for bout in bouts] == [0, 8, 13]
        assert len({bout.habit for bout in bouts}) == 3


def said_move(words, rounds, bout):
    """The move that a character's own words name, going by their English alone."""
    last = rounds[-1]
    is_pink = len(rounds) in bout.pink
    if halves := re.fullmatch(r"(?:Green: )?(.*) (?:Pink|After I lose \d in a row): (.*)", words):
        return said_move(halves[2 if is_pink else 1], rounds, bout)
    since = rounds[bout.start :]
    named = moves_in(words)
    if "When I win, I start it again" in words:
        since = list(takewhile(lambda it: it.outcome is not Outcome.LOSS, reversed(since)))
    if "I go from" in words:
        return named[(named.index(last.opponent) + 1) % 3]
    if "twice" in words:
        return named[len(since) // 2 % 3]
    if named:
        beat = named + named[::-1] if "backwards" in words else named
        return beat[len(since) % len(beat)]
    if "pink rounds" in words:
        pink = [rounds[index].player for index in sorted(bout.pink)]
        move = [it for it in pink if pink.count(it) == max(map(pink.count, Move))][-1]
    elif "two rounds ago" in words:
        move = rounds[-2].player
    else:
        move = last.player if "your" in words else last.opponent
    return move.shifted(("beat" in words) - ("loses to" in words))


@each_character
def test_it_does_just_what_it_says_and_the_old_answer_fails_after_a_knockdown(key):
    for seed in range(30):
        opponent = opponent_on(key, seed)
        rounds = []
        for outcome in "LTWWLWWWW" * 2 + "LTWWWLWWW":
            *ended, bout = opponent.bouts()
            move = opponent.choose()
            assert bout.winning_move is move.counter
            if rounds:
                assert said_move(str(bout.habit), rounds, bout) is move
            if ended and bout.start == len(rounds):
                assert said_move(str(ended[-1].habit), rounds, ended[-1]) is not move
            rounds.append(Round(move.shifted("TWL".index(outcome)), move))
            opponent.observe(move, rounds[-1].player)


@pytest.mark.parametrize(
    ("key", "outcomes", "pink"),
    [
        ("grudge", "LW", set()),
        ("grudge", "LWW", {3}),
        ("grudge", "LWWLT", {3}),
        ("grudge", "W" * 11, {2, 3, 6, 7, 11}),
        ("chameleon", "T" * 6, {2, 3, 6}),
        ("chameleon", "W" * 11, {2, 3, 6, 7, 9, 11}),
        ("accountant", "TTTT", {1, 2, 3}),
        ("accountant", "TTWWWW", {1, 2, 3, 4, 5}),
        ("accountant", "W" * 8, {3, 4, 5}),
    ],
)
def test_the_pink_rounds(key, outcomes, pink):
    assert after(opponent_on(key, 1), outcomes).bouts()[-1].pink == pink


def play(opponent, player, count):
    rounds = []
    for _ in range(count):
        rounds.append(Round(player(rounds), opponent.choose()))
        opponent.observe(rounds[-1].opponent, rounds[-1].player)
    return rounds


def moves_in(text):
    return [Move[word.upper()] for word in re.findall("Rock|Paper|Scissors", text)]


def commonest(rounds, text):
    recent = [played.player for played in rounds[-int(re.search(r"last (\d)", text)[1]) :]]
    most = max(map(recent.count, Move))
    return [move for move in recent if recent.count(move) == most][-1]


def the_part_that_applies(text, rounds):
    if text.startswith("After it wins"):
        return text.splitlines()[0 if rounds[-1].outcome is Outcome.LOSS else 1]
    return text


def move_meant(sentence, rounds, habit):
    """The move that a habit or a piece of advice names, going by its English words alone."""
    sentence, last = the_part_that_applies(sentence, rounds), rounds[-1]
    if named := moves_in(sentence):
        if "goes from" in sentence:
            return named[named.index(last.opponent) + 1]
        return named[len(rounds) % len(named)]
    if "that move" in sentence:
        move = commonest(rounds, habit)
    else:
        move = last.player if "your" in sentence else last.opponent
    return move.shifted(("what beats" in sentence) - ("what loses to" in sentence))


@cache
def a_seed_for_each_variant(key):
    return {str(create(key, seed).reveal().habit): seed for seed in range(1500)}


@each_character
def test_seeds_draw_every_variant(key):
    assert len(a_seed_for_each_variant(key)) == len(CATALOGUE[key].create.habits) > 1


@each_character
def test_following_the_revealed_advice_passes(key):
    for seed in a_seed_for_each_variant(key).values():
        opponent = create(key, seed)

        def follower(rounds, opponent=opponent):
            habit, advice, _ = opponent.reveal()
            return move_meant(str(advice), rounds, str(habit)) if rounds else Move.ROCK

        assert sum(net_win(*played) for played in play(opponent, follower, 40)) >= 10, seed


def habit_in_force(text, index):
    phases = re.findall(r"From round (\d+): (.*)", text)
    return [habit for start, habit in phases if int(start) <= index + 1][-1] if phases else text


@each_character
def test_the_marked_rounds_are_those_that_fit_the_habit_in_words(key):
    marked = 0
    for seed in range(60):
        opponent = create(key, seed)
        rounds = play(opponent, dice(seed), 40)
        habit, _, held = opponent.reveal()
        for index in range(1, 40):
            words = habit_in_force(str(habit), index)
            fits = move_meant(words, rounds[:index], words) == rounds[index].opponent
            assert (index in held) == fits, (seed, index)
        marked += len(held - {0})
    assert 0.75 <= marked / (60 * 39) <= 0.9


@pytest.mark.parametrize(("key", "marked"), [("boulder", True), ("parrot", False)])
def test_the_first_round_is_marked_only_for_a_habit_that_needs_no_past(key, marked):
    opponents = [create(key, seed) for seed in range(20)]
    for opponent in opponents:
        opponent.observe(opponent.choose(), Move.ROCK)
    assert any(opponent.reveal().held for opponent in opponents) == marked


def chameleon_after(results, seed=1):
    """Its habits, as (first round, words), after rounds that the player won, tied or lost."""
    opponent = create("chameleon", seed)
    for result in results:
        opponent.observe(opponent.choose(), opponent.choose().shifted("TWL".index(result)))
    phases = re.findall(r"From round ([\d,]+): (.*)", str(opponent.reveal().habit))
    return [(int(start.replace(",", "")), words) for start, words in phases]


@pytest.mark.parametrize(
    ("results", "starts"),
    [
        ("", [1]),
        ("WWWTWWWLWWWT", [1]),
        ("WWWW", [1]),
        ("LWWWWT", [1, 6]),
        ("W" * 40, list(range(1, 40, 4))),
        ("W" * 5000, list(range(4961, 5000, 4))),
    ],
    ids=["unplayed", "broken streaks", "not yet seen", "once", "every time", "long match"],
)
def test_chameleon_changes_after_four_wins_in_a_row(results, starts):
    assert [start for start, _ in chameleon_after(results)] == starts


def test_chameleon_changes_to_another_kind():
    kind_of = {str(habit.does): number for number, kind in enumerate(KINDS) for habit in kind}
    changes = {
        tuple(kind_of[words] for _, words in chameleon_after("WWWWT", seed)) for seed in range(60)
    }
    assert changes == {(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)}
