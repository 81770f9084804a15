import random

import pytest

from rps_gui.game.match import PERSON, Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.players.player import DELETED_PLAYER, Player, Side
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.game.score import Score
from rps_gui.insight.player_habits import HABITS
from rps_gui.insight.review import review
from rps_gui.opponents import CATALOGUE, create

R, P, S = Move
ANN = Side.of(Player(1, 0, "Ann", Score()))
BO = Side.of(Player(2, 0, "Bo", Score()))


def against(key, moves):
    """The finding about a match with these moves."""
    opponent = create(key, 3)
    match = Match(Setup(key, seed=3), ANN, CATALOGUE[key].side(3))
    forecasts = {}
    for number, move in enumerate(moves, start=1):
        if key == "mind-reader":
            forecasts[number] = opponent.forecast()
        played = Round(move, opponent.choose())
        opponent.observe(played.opponent, move)
        match = match.after(played)
    return review(match, CATALOGUE, forecasts)


@pytest.mark.parametrize(
    ("rule", "matches"), [(FirstTo(5), 100), (Series(40), 150), (Series(100), 40)]
)
def test_a_random_player_is_told_of_any_weakness_in_one_match_of_twenty_at_most(rule, matches):
    rng = random.Random(rule.length)
    claims = 0
    for _ in range(matches):
        match = Match(Setup(rule=rule))
        while match.is_open:
            match = match.after(rng.choice(ROUNDS))
        found = against("mind-reader", [played.player for played in match.rounds])
        claims += bool(found and found.advice)
    assert claims <= 0.05 * matches


def test_a_short_match_has_no_finding_and_a_long_one_is_called_free_of_habits():
    moves = random.Random(2).choices((R, P, S), k=20)
    assert against("random", moves[:19]) is None
    assert str(against("random", moves).text).startswith("No habit showed.")


@pytest.mark.parametrize("key", ["random", "mind-reader"])
def test_a_habit_comes_with_its_rounds_and_with_what_to_do_instead(key):
    found = against(key, [P] * 12 + [R])
    assert str(found.text) == "You kept playing Paper."
    assert str(found.advice) == "Play the other two moves just as often."
    assert (found.side, found.marked) == (0, set(range(12)))


def test_advice_after_an_outcome_is_about_that_outcome():
    sentences = [(str(each.yours), str(each.advice)) for each in HABITS]
    after = [pair for pair in sentences if pair[0].startswith("After a ")]
    assert len(after) == 9
    assert all(habit.split(",")[0] == advice.split(",")[0] for habit, advice in after)


def test_the_play_that_beats_a_habit_is_never_scolded():
    assert [against(key, [P] * 25).side for key in ("boulder", "habit")] == [1, 1]
    assert against("predictable", [P] * 25) is None


def test_a_pattern_without_a_name_is_still_noticed():
    found = against("mind-reader", [R, R, P, S, P, R, S, S, P] * 4)
    assert str(found.text) == "Mind Reader often knew which move was coming."
    assert str(found.evidence).startswith(f"{len(found.marked)} times out of 35.")


def test_between_two_people_the_habit_is_told_of_whoever_has_it():
    match = Match(Setup(PERSON), ANN, BO)
    for move in random.Random(2).choices((R, P, S), k=15):
        match = match.after(Round(move, S))
    found = review(match, CATALOGUE, {})
    assert (str(found.text), found.side) == ("Bo kept playing Scissors.", 1)
    assert review(match._replace(right=DELETED_PLAYER), CATALOGUE, {}) is None
