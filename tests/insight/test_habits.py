import math
import random

import pytest

from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.score import Score
from rps_gui.insight import statistics
from rps_gui.insight.chance import chance_of_at_least
from rps_gui.insight.habits import more_than_luck, strongest_habit

R, P, S = Move
WIN, TIE, LOSS = Round(R, S), Round(R, R), Round(R, P)


@pytest.mark.parametrize(("rounds", "players"), [(30, 1000), (200, 1000), (2000, 300)])
def test_few_random_players_are_told_anything(rounds, players):
    rng = random.Random(rounds)
    games = [rng.choices(ROUNDS, k=rounds) for _ in range(players)]
    habits = sum(strongest_habit(game).is_claim for game in games)
    lucky = sum(more_than_luck(Match(Setup(), rounds=game).score).is_claim for game in games)
    assert habits / players <= 0.05
    assert lucky / players <= 0.05 + 2 * math.sqrt(0.05 * 0.95 / players)  # two standard errors


def test_a_real_habit_is_named():
    rng, rounds = random.Random(1), [TIE]
    for _ in range(300):
        stays = rounds[-1].outcome is Outcome.WIN and rng.random() < 0.7
        move = rounds[-1].player if stays else rng.choice(list(Move))
        rounds.append(Round(move, rng.choice(list(Move))))
    assert strongest_habit(rounds).sentence.startswith("After a win, you repeat your move")


def test_too_few_rounds_prove_nothing():
    assert strongest_habit([WIN] * 29) == (
        False,
        "Too few rounds to read your habits: play 1 more round.",
    )
    assert more_than_luck(Score(29, 0, 0)) == (False, "Too few rounds to tell skill from luck.")


@pytest.mark.parametrize(
    ("score", "ending"),
    [
        ((70, 30, 30), "more than luck."),
        ((30, 30, 70), "more than bad luck."),
        ((55, 30, 45), "luck alone would give."),
        ((0, 50, 0), "luck alone would give."),
        ((10**14, 0, 10**14 + 5), "luck alone would give."),
    ],
)
def test_a_record_is_told_from_luck(score, ending):
    assert more_than_luck(Score(*score)).sentence.endswith(ending)


@pytest.mark.parametrize(("hits", "trials"), [(0, 9), (3, 9), (9, 9), (60, 100), (5100, 10_001)])
def test_the_chance_agrees_with_plain_counting(hits, trials):
    ways, term = 0, math.comb(trials, hits)
    for count in range(hits, trials + 1):
        ways, term = ways + term, term * (trials - count) // (count + 1)
    assert chance_of_at_least(hits, trials, 0.5) == pytest.approx(ways / 2**trials, rel=0.01)


def test_streaks_steps_and_trend():
    rounds = [WIN] * 3 + [LOSS] * 4 + [TIE, Round(P, R), Round(R, S)]
    assert statistics.streaks(rounds) == (2, 3, 4)
    assert statistics.move_mix(rounds) == [9, 1, 0]
    assert statistics.steps_after(rounds) == {
        Outcome.WIN: [3, 0, 1],
        Outcome.LOSS: [4, 0, 0],
        Outcome.TIE: [0, 1, 0],
    }
    assert statistics.win_rate_trend([*rounds, LOSS]) == (10, [0.5, 0.4])
