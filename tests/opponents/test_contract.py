"""What holds for every opponent in the table."""

import random

import pytest

from rps_gui import Move
from rps_gui.opponents import CATALOGUE, create

pytestmark = pytest.mark.parametrize("key", CATALOGUE)


def play(opponent, rounds=120):
    rng, history = random.Random(3), []
    for _ in range(rounds):
        history.append((opponent.choose(), Move(rng.choice((0, 0, 1, 2)))))
        opponent.observe(*history[-1])
    return history


def test_its_moves_are_legal(key):
    assert all(type(own) is Move for own, _ in play(create(key, seed=1)))
    assert type(create(key).choose()) is Move


def test_the_same_seed_gives_the_same_play(key):
    assert play(create(key, seed=7)) == play(create(key, seed=7)) != play(create(key, seed=8))


def test_asking_twice_changes_nothing(key):
    opponent = create(key, seed=7)
    play(opponent)
    assert len({opponent.choose() for _ in range(20)}) == 1


def test_replaying_rounds_without_choosing_resumes_it(key):
    live, replayed = create(key, seed=7), create(key, seed=7)
    for own, player in play(live):
        replayed.observe(own, player)
    assert play(replayed, 30) == play(live, 30)


def test_it_can_observe_a_move_that_it_did_not_choose(key):
    opponent = create(key, seed=7)
    for _ in range(50):
        opponent.observe(opponent.choose().counter, Move.ROCK)
    assert opponent.choose() in Move


def test_if_its_moves_can_be_looked_up_it_is_not_scored(key):
    assert not (CATALOGUE[key].stores_seed and CATALOGUE[key].scored)
