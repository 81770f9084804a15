"""The ladder's characters can be read, and cannot be beaten without reading them."""

import re
from functools import cache

import pytest

from rps_gui import Move
from rps_gui.game.ladder import rungs
from rps_gui.game.moves import Outcome, Round, net_win
from rps_gui.opponents import CATALOGUE, create
from rps_gui.opponents.characters.chameleon import KINDS
from tools.benchmarks.ladder_players import attempt, looping, loops, reader

KEYS = [rung.opponent for rung in rungs.RUNGS if rung.opponent != "open-book"]
each_character = pytest.mark.parametrize("key", KEYS)


def reader_rate(key, watches, attempts):
    character = CATALOGUE[key].create
    stars = [attempt(character(seed), reader(character, seed, watches)) for seed in range(attempts)]
    return sum(map(bool, stars)) / attempts


def loop_rate(key, loop, attempts):
    return sum(attempt(create(key, seed), looping(loop)) > 0 for seed in range(attempts)) / attempts


@each_character
def test_a_player_who_knows_the_kind_of_habit_passes(key):
    assert reader_rate(key, watches=1, attempts=100) >= 0.95


@each_character
def test_a_player_who_first_watches_15_rounds_mostly_passes(key):
    assert reader_rate(key, watches=15, attempts=100) >= 0.75


@each_character
def test_no_short_loop_of_moves_passes_reliably(key):
    assert max(loop_rate(key, loop, attempts=60) for loop in loops(3)) <= 0.6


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


def move_meant(sentence, rounds, tell):
    """The move that a tell or a piece of advice names, going by its English words alone."""
    sentence, last = the_part_that_applies(sentence, rounds), rounds[-1]
    if named := moves_in(sentence):
        if "goes from" in sentence:
            return named[named.index(last.opponent) + 1]
        return named[len(rounds) % len(named)]
    if "that move" in sentence:
        move = commonest(rounds, tell)
    else:
        move = last.player if "your" in sentence else last.opponent
    return move.shifted(("what beats" in sentence) - ("what loses to" in sentence))


@cache
def a_seed_for_each_variant(key):
    return {str(create(key, seed).reveal().tell): seed for seed in range(1500)}


@each_character
def test_seeds_draw_every_variant(key):
    assert len(a_seed_for_each_variant(key)) == len(CATALOGUE[key].create.tells) > 1


@each_character
def test_following_the_revealed_advice_passes(key):
    for seed in a_seed_for_each_variant(key).values():
        opponent = create(key, seed)

        def follower(rounds, opponent=opponent):
            tell, advice, _ = opponent.reveal()
            return move_meant(str(advice), rounds, str(tell)) if rounds else Move.ROCK

        assert sum(net_win(*played) for played in play(opponent, follower, 40)) >= 10, seed


def tell_in_force(text, index):
    phases = re.findall(r"From round (\d+): (.*)", text)
    return [tell for start, tell in phases if int(start) <= index + 1][-1] if phases else text


@each_character
def test_the_marked_rounds_are_those_that_fit_the_tell_in_words(key):
    marked = 0
    for seed in range(60):
        opponent = create(key, seed)
        rounds = play(opponent, reader(type(opponent), seed, watches=15), 40)
        tell, _, held = opponent.reveal()
        for index in range(1, 40):
            words = tell_in_force(str(tell), index)
            fits = move_meant(words, rounds[:index], words) == rounds[index].opponent
            assert (index in held) == fits, (seed, index)
        marked += len(held - {0})
    assert 0.75 <= marked / (60 * 39) <= 0.9


@pytest.mark.parametrize(("key", "marked"), [("boulder", True), ("parrot", False)])
def test_the_first_round_is_marked_only_for_a_tell_that_needs_no_past(key, marked):
    opponents = [create(key, seed) for seed in range(20)]
    for opponent in opponents:
        opponent.observe(opponent.choose(), Move.ROCK)
    assert any(opponent.reveal().held for opponent in opponents) == marked


def chameleon_after(results, seed=1):
    """Its tells, as (first round, words), after rounds that the player won, tied or lost."""
    opponent = create("chameleon", seed)
    for result in results:
        opponent.observe(opponent.choose(), opponent.choose().shifted("TWL".index(result)))
    phases = re.findall(r"From round ([\d,]+): (.*)", str(opponent.reveal().tell))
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
    kind_of = {str(tell.does): number for number, kind in enumerate(KINDS) for tell in kind}
    changes = {
        tuple(kind_of[words] for _, words in chameleon_after("WWWWT", seed)) for seed in range(60)
    }
    assert changes == {(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)}
