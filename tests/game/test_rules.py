import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rps_gui.game.match import RULES, Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.rules.classic import FirstTo, FreePlay, Series
from rps_gui.game.rules.cup_match import CupMatch

some_rounds = st.lists(st.sampled_from(ROUNDS), max_size=40)


def endless(rounds):
    return itertools.cycle([*rounds, Round(Move.ROCK, Move.PAPER)])


@given(st.integers(1, 99), some_rounds)
def test_a_tournament_ends_exactly_at_n_wins(wins, rounds):
    match = Match(Setup(rule=FirstTo(wins)))
    for played in endless(rounds):
        assert max(match.score.wins, match.score.losses) < wins
        match = match.after(played)
        if not match.is_open:
            break
    assert max(match.score.wins, match.score.losses) == wins
    with pytest.raises(ValueError, match="over"):
        match.after(played)


@given(st.integers(1, 1000), some_rounds)
def test_a_series_ends_exactly_at_n_rounds(length, rounds):
    match = Match(Setup(rule=Series(length)))
    supply = endless(rounds)
    while match.is_open:
        match = match.after(next(supply))
    assert len(match.rounds) == match.score.rounds == length


@pytest.mark.parametrize(
    ("rule", "outcomes", "verdict"),
    [
        (FirstTo(2), "WLTTW", Outcome.WIN),
        (FirstTo(2), "WLL", Outcome.LOSS),
        (FirstTo(2), "WLTTT", None),
        (Series(3), "WTT", Outcome.WIN),
        (Series(3), "WTL", Outcome.TIE),
        (Series(3), "LL", None),  # It is decided, but all its rounds are played.
        (FreePlay(), "WWWWWW", None),
    ],
)
def test_the_verdict_comes_with_the_last_round(rule, outcomes, verdict):
    match = Match(Setup(rule=rule))
    for letter in outcomes:
        match = match.after(Round(Move.ROCK.shifted("TWL".index(letter)), Move.ROCK))
    assert match.tally.verdict is verdict
    assert match.is_open == (verdict is None)


def test_a_rule_equals_itself_when_restored_and_no_other():
    rules = [FirstTo(3), FirstTo(4), Series(3), CupMatch(3), CupMatch(3, stage=1)]
    rules += [CupMatch(3, cup=-(2**63), positions=(6, 7))]
    restored = [RULES[rule.kind].restore(rule.length, rule.details) for rule in rules]
    assert restored == rules
    assert len({*rules, *restored}) == len(rules)
    assert all(one != other for one, other in itertools.combinations(rules, 2))
