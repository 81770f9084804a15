"""Only fair attempts are dealt."""

import random
from functools import cache

import pytest

from rps_gui import Move
from rps_gui.game.matches.match import SEEDS
from rps_gui.game.moves import Round
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.characters.boulder import Boulder
from rps_gui.opponents.characters.chameleon import Chameleon
from rps_gui.opponents.dealing import deal, is_fair
from rps_gui.opponents.simulated_reader import SimulatedReader
from tools.benchmarks.ladder_players import attempt, dice, looping

KEYS = ["boulder", "clockwork", "parrot", "grudge", "drummer", "accountant", "chameleon"]


@cache
def dealt(character):
    return [deal(character.profile(), seed) for seed in random.Random(1).sample(SEEDS, 60)]


@pytest.fixture(params=KEYS)
def character(request):
    return CATALOGUE[request.param].create


def unlucky_reader(opponent):
    return SimulatedReader(type(opponent), [opponent.choose().shifted(-1)]).choose


def test_nobody_slips_in_the_first_three_rounds_whatever_the_player_does(character):
    for seed in dealt(character):
        opponent = character(seed)
        roll = dice(seed)
        rounds = []
        for _ in range(3):
            if rounds or not opponent.tell.looks_back:
                assert opponent.choose() is opponent.tell.next_move(rounds)
            rounds.append(Round(roll(rounds), opponent.choose()))
            opponent.observe(rounds[-1].opponent, rounds[-1].player)


@pytest.mark.parametrize("key", KEYS[:-1])  # Chameleon's slips depend on when it changes.
def test_nobody_slips_three_times_running_whatever_the_player_does(key):
    character = CATALOGUE[key].create
    for seed in dealt(character):
        opponent = character(seed)
        roll = dice(seed)
        for _ in range(40):
            opponent.observe(opponent.choose(), roll([]))
        held = opponent.reveal().held
        assert "sss" not in "".join("." if index in held else "s" for index in range(40))


def test_a_reader_earns_three_stars_even_after_losing_the_first_round(character):
    opponents = map(character, dealt(character))
    assert {attempt(it, unlucky_reader(it)) for it in opponents} == {3}


@pytest.mark.parametrize("key", KEYS[3:])
def test_from_the_fourth_rung_up_no_single_key_passes(key):
    character = CATALOGUE[key].create
    for seed in dealt(character):
        assert not any(attempt(character(seed), looping([move])) for move in Move)


def test_each_change_of_chameleons_spoils_what_the_reader_was_winning_with():
    changes = 0
    for seed in dealt(Chameleon):
        opponent = Chameleon(seed)
        read = unlucky_reader(opponent)
        tells = [opponent.tell]

        def watch(rounds, opponent=opponent, read=read, tells=tells):
            if opponent.tell is not tells[-1]:
                assert opponent.tell.next_move(rounds) is not tells[-1].next_move(rounds)
                tells.append(opponent.tell)
            return read(rounds)

        attempt(opponent, watch)
        changes += len(tells) - 1
    assert changes >= 60


def test_the_habit_still_differs_from_one_attempt_to_the_next(character):
    tells = {character(seed).tell for seed in dealt(character)}
    assert len(tells) >= min(len(character.tells), 4)


def test_dealing_counts_on_from_the_last_seed_to_the_first():
    unfair = next(
        it for it in (CATALOGUE[key].create for key in KEYS) if not is_fair(it, SEEDS[-1])
    )
    assert deal(unfair.profile(), SEEDS[-1]) in SEEDS[:100]


def test_a_fair_seed_is_kept():
    assert [deal(Boulder.profile(), seed) for seed in dealt(Boulder)] == dealt(Boulder)
