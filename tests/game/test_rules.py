import hashlib
import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rps_gui.game.match import Format, Kind, Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.numbers import parse_number
from rps_gui.game.score import Score
from rps_gui.game.seal import Seal

some_rounds = st.lists(st.sampled_from(ROUNDS), max_size=40)


def endless(rounds):
    return itertools.cycle([*rounds, Round(Move.ROCK, Move.PAPER)])


@given(st.integers(1, 99), some_rounds)
def test_a_tournament_ends_exactly_at_n_wins(wins, rounds):
    match = Match(Setup(format=Format(Kind.TOURNAMENT, wins)))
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
    match, supply = Match(Setup(format=Format(Kind.SERIES, length))), endless(rounds)
    while not match.is_over:
        match.add(next(supply))
    assert len(match.rounds) == match.score.rounds == length


@pytest.mark.parametrize(
    ("kind", "length", "score", "expected"),
    [
        (Kind.TOURNAMENT, 5, (4, 0, 0), True),
        (Kind.TOURNAMENT, 5, (0, 9, 4), True),
        (Kind.TOURNAMENT, 5, (3, 9, 3), False),
        (Kind.TOURNAMENT, 5, (5, 0, 4), False),
        (Kind.SERIES, 10, (4, 1, 4), True),
        (Kind.SERIES, 10, (5, 0, 0), True),
        (Kind.SERIES, 10, (4, 0, 0), False),
        (Kind.SERIES, 10, (9, 0, 0), False),  # already decided
        (Kind.FREE, 0, (4, 0, 0), False),
    ],
)
def test_match_point_is_when_the_next_round_can_decide(kind, length, score, expected):
    assert Format(kind, length).is_match_point(Score(*score)) is expected


@pytest.mark.parametrize("text", ["", "x", "0", "1001", "1.5", "²", "1_0", "1,5", "9" * 5000])
def test_a_bad_number_is_refused_with_the_range(text):
    with pytest.raises(ValueError, match="from 1 to 1,000"):
        parse_number(text, range(1, 1001))


def test_a_number_may_be_typed_as_the_message_shows_it():
    assert parse_number(" 1,000\n", range(1, 1001)) == 1000


def test_a_seal_hides_the_move_and_can_be_checked():
    seal = Seal.of(Move.ROCK)
    assert re.fullmatch("Rock:[0-9a-f]{32}", seal.text)
    assert seal.digest == hashlib.sha256(seal.text.encode()).hexdigest()
    assert seal.digest != Seal.of(Move.ROCK).digest
