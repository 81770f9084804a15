"""The bracket of a cup, without a save."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rps_gui.game.cup import SIZES, VACANT, Cup, Played
from rps_gui.game.players.player import Player, Side
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score

LEFT_WINS = Score(3, 1, 2)


def cup_of(size, played=(), absent=()):
    """Each player's id is their position."""
    sides = [Side.of(Player(position, 0, "", Score())) for position in range(size)]
    return Cup(1, 3, tuple(sides), tuple(played), frozenset(absent))


def play_through(size, left_wins):
    played = []
    for is_left in left_wins:
        score = LEFT_WINS if is_left else LEFT_WINS.mirrored
        played.append(Played(cup_of(size, played).next_match.setup.rule.positions, score))
    return [match.positions for match in played]


@pytest.mark.parametrize("size", SIZES)
@settings(max_examples=25)
@given(data=st.data())
def test_every_cup_ends_with_one_champion_after_one_match_fewer_than_its_players(size, data):
    played = []
    absent = set()
    losers = set()
    while not (cup := cup_of(size, played, absent)).is_over:
        rule = cup.next_match.setup.rule
        assert not set(rule.positions) & (absent | losers)
        event = data.draw(st.sampled_from(["left wins", "right wins", "somebody goes"]))
        if event == "somebody goes":
            absent.add(data.draw(st.sampled_from(cup.contenders)).id)
        else:
            played.append(
                Played(rule.positions, LEFT_WINS if event == "left wins" else LEFT_WINS.mirrored)
            )
            losers.add(rule.positions[event == "left wins"])

    walkovers = sum(pairing.is_walkover for pairing in cup.pairings)
    assert len(played) + walkovers == size - 1
    [champion] = set(range(size)) - absent - losers
    assert cup.pairings[-1].winner == champion


@pytest.mark.parametrize("size", SIZES)
def test_a_bye_skips_one_match_at_most_and_both_halves_get_their_share(size):
    pairings = cup_of(size).pairings
    to_win = [
        sum(position in pairing.positions for pairing in pairings) for position in range(size)
    ]
    assert max(to_win) - min(to_win) <= 1
    upper, lower = (range((size + 1) // 2), range((size + 1) // 2, size))
    assert all(it.positions in (upper, lower) for it in pairings if it.stage == 1)


@pytest.mark.parametrize("size", SIZES)
def test_nobody_plays_twice_running_before_the_final(size):
    for left_wins in itertools.product([True, False], repeat=size - 2):
        for one, following in itertools.pairwise(play_through(size, left_wins)):
            assert not set(one) & set(following)


def test_whoever_has_just_played_rests_even_if_their_next_seat_is_on_the_right():
    played = [Played(positions, LEFT_WINS) for positions in ((0, 1), (2, 3))]
    # A walkover makes both semi-finals ready at once, and the upper one is 0 against 2.
    assert cup_of(7, played, absent={4}).next_match.setup.rule.positions == (5, 6)


def test_a_match_that_has_begun_goes_on_first():
    begun = Played((2, 3), Score(1, 0, 0))
    offer = cup_of(4, [begun]).next_match
    assert (offer.setup.rule.positions, offer.score) == begun


def test_whoever_comes_back_after_the_next_match_has_begun_is_too_late():
    first = Played((2, 3), LEFT_WINS)
    assert cup_of(4, [first]).next_match.setup.rule.positions == (0, 1)
    final = Played((1, 2), Score(1, 0, 0))
    cup = cup_of(4, [first, final])
    assert cup.next_match.setup.rule.positions == (1, 2)
    assert [player.id for player in cup.contenders] == [1, 2]


def test_when_both_of_a_match_have_left_neither_goes_through():
    cup = cup_of(4, absent={0, 1})
    assert [pairing.winner for pairing in cup.pairings] == [VACANT, None, None]
    assert cup.next_match.setup.rule.positions == (2, 3)


@pytest.mark.parametrize("details", ["", "1 2", "1 9 0 1", "a b c d"])
def test_a_match_with_senseless_details_belongs_to_no_cup(details):
    assert CupMatch.restore(3, details) == CupMatch(3)
