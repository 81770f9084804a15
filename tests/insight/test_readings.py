import random

import pytest

from rps_gui.game.forecast import Forecast
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.rules import FirstTo, Series
from rps_gui.insight.review import read
from rps_gui.opponents import CATALOGUE

R, P, S = Move


def reading_of(rounds, stored=()):
    return read(rounds, CATALOGUE, stored)


@pytest.mark.parametrize(
    ("rule", "matches"),
    [
        (FirstTo(5), 100),
        (Series(40), 150),
        (Series(100), 40),
    ],
)
def test_a_random_player_is_told_of_any_weakness_in_one_match_of_twenty_at_most(rule, matches):
    rng, claims = random.Random(rule.length), 0
    for _ in range(matches):
        match = Match(Setup(rule=rule))
        while not match.is_over:
            match.add(rng.choice(ROUNDS))
        claims += not str(reading_of(match.rounds).finding()).startswith("Nothing stands out")
    assert claims <= 0.05 * matches


def test_a_short_match_is_called_too_short_and_a_long_one_is_not():
    rounds = random.Random(2).choices(ROUNDS, k=20)
    assert "too few rounds" in str(reading_of(rounds[:19]).finding())
    assert "look like chance" in str(reading_of(rounds).finding())


def test_a_pattern_without_a_name_is_still_noticed():
    rng = random.Random(1)
    rounds = [Round(move, rng.choice((R, P, S))) for move in [R, R, P, S, P, R, S, S, P] * 4]
    assert str(reading_of(rounds).finding()).startswith("No single habit stands out, but")


def test_stored_forecasts_are_counted_and_gaps_are_replayed():
    rounds, rock = [Round(R, R), Round(P, R), Round(R, R)], Forecast((0.8, 0.1, 0.1))
    assert list(map(str, reading_of(rounds, [rock] * 3).readability())) == [
        "Mind Reader read you in 2 of 3 rounds.",
        "Chance would be about 1.",
    ]
    resumed = reading_of(rounds, [None, rock, rock])  # begun in a save that kept no forecasts
    assert resumed.forecasts[1:] == [rock, rock]
    assert str(resumed.readability("Bo")[0]) == "Mind Reader would have read Bo in 1 of 3 rounds."
