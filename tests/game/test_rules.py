import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rps_gui.game.matches.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.rules.classic import FirstTo, FreePlay, Series
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.rules.older import Challenge, Final
from rps_gui.game.score import Score
from rps_gui.game.strangers.naming import Naming

some_rounds = st.lists(st.sampled_from(ROUNDS), max_size=40)


def endless(rounds):
    return itertools.cycle([*rounds, Round(Move.ROCK, Move.PAPER)])


@given(st.integers(1, 99), some_rounds)
def test_a_tournament_ends_exactly_at_n_wins(wins, rounds):
    match = Match(Setup(rule=FirstTo(wins)))
    for played in endless(rounds):
        assert max(match.score.wins, match.score.losses) < wins
        match.add(played)
        if match.is_over:
            break
    assert max(match.score.wins, match.score.losses) == wins
    with pytest.raises(ValueError, match="over"):
        match.add(played)


@given(st.integers(1, 1000), some_rounds)
def test_a_series_ends_exactly_at_n_rounds(length, rounds):
    match, supply = Match(Setup(rule=Series(length))), endless(rounds)
    while not match.is_over:
        match.add(next(supply))
    assert len(match.rounds) == match.score.rounds == length


@pytest.mark.parametrize(
    ("rule", "score", "left", "right"),
    [
        (FirstTo(5), (4, 0, 0), True, False),
        (FirstTo(5), (0, 9, 4), False, True),
        (FirstTo(5), (4, 0, 4), True, True),
        (FirstTo(5), (3, 9, 3), False, False),
        (FirstTo(5), (5, 0, 4), False, False),
        (Series(10), (4, 1, 4), True, True),
        (Series(10), (5, 0, 0), True, False),
        (Series(10), (4, 0, 0), False, False),
        (Series(10), (9, 0, 0), False, False),  # This one is decided already.
        (FreePlay(), (4, 0, 0), False, False),
        (Challenge(), (9, 0, 0), True, False),
        (Challenge(), (0, 27, 0), False, False),
        (Challenge(), (0, 29, 0), False, True),
        (Final(), (23, 0, 0), False, False),
        (Final(), (24, 0, 0), True, False),
        (Final(), (25, 0, 0), False, False),  # Even 25 losses would leave it level.
        (Final(), (0, 0, 24), False, False),
        (Final(), (0, 0, 25), False, True),
    ],
)
def test_match_point_is_for_the_side_that_the_next_round_can_make_the_winner(
    rule, score, left, right
):
    assert rule.match_point(Score(*score)) == (left, right)


def test_a_rule_equals_itself_when_restored_and_no_other():
    rules = [FirstTo(3), FirstTo(4), Series(3), CupMatch(3), CupMatch(3, stage=1)]
    rules += [Naming(), Naming().given_up()]
    restored = [rule.restore(rule.length, rule.details) for rule in rules]
    assert restored == rules
    assert len({*rules, *restored}) == len(rules)
    assert all(one != other for one, other in itertools.combinations(rules, 2))
