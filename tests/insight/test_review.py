import random

import pytest
from rps_gui.game.matches.saved import StoredMatch

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.matches.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Round
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.insight.player_habits import PATTERNS
from rps_gui.insight.review import guesses, read, review
from rps_gui.opponents import CATALOGUE, create

R, P, S = Move


def stored(rounds, opponent="random", forecasts=None):
    setup = Setup(opponent, seed=3)
    score = Match(Setup(), rounds=rounds).score
    sides = Side("Ann", "", is_person=True), CATALOGUE[opponent].side(3)
    forecasts = forecasts or [None] * len(rounds)
    return StoredMatch(1, *sides, setup, score, 0, False, True, rounds, forecasts)


def headings(match, *earlier):
    return [str(found.heading) for found in review(match, CATALOGUE, [earlier, ()]).findings]


def against(key, moves):
    """The rounds, and the forecasts that the opponent played by."""
    opponent, rounds, forecasts = create(key, 3), [], []
    for move in moves:
        forecasts.append(opponent.forecast() if key == "mind-reader" else None)
        rounds.append(Round(move, opponent.choose()))
        opponent.observe(opponent.choose(), move)
    return stored(rounds, key, forecasts)


def rocky(rng, length, share):
    """Rounds in which the player has that share of Rock."""
    weights = share, (1 - share) / 2, (1 - share) / 2
    return [
        Round(move, rng.choice((R, P, S))) for move in rng.choices((R, P, S), weights, k=length)
    ]


@pytest.mark.parametrize(
    ("rule", "matches"), [(FirstTo(5), 100), (Series(40), 150), (Series(100), 40)]
)
def test_a_random_player_is_told_of_any_weakness_in_one_match_of_twenty_at_most(rule, matches):
    rng, claims = random.Random(rule.length), 0
    for _ in range(matches):
        match = Match(Setup(rule=rule))
        while not match.is_over:
            match.add(rng.choice(ROUNDS))
        moves = [played.player for played in match.rounds]
        claims += "What gave you away" in headings(against("mind-reader", moves))
    assert claims <= 0.05 * matches


def test_a_short_match_has_no_finding_and_a_long_one_is_praised():
    rounds = random.Random(2).choices(ROUNDS, k=20)
    assert headings(stored(rounds[:19])) == []
    assert headings(stored(rounds)) == ["Hard to read"]


@pytest.mark.parametrize("key", ["random", "mind-reader"])
def test_a_habit_comes_with_what_to_do_instead(key):
    [found] = review(against(key, [P] * 12), CATALOGUE).findings
    assert (str(found.text), str(found.advice)) == (
        "You kept playing Paper.",
        "Play the other two moves just as often.",
    )


def test_advice_after_an_outcome_is_about_that_outcome():
    sentences = [(str(each.yours), str(each.advice)) for each in PATTERNS]
    after = [pair for pair in sentences if pair[0].startswith("After a ")]
    assert len(after) == 9
    assert all(habit.split(",")[0] == advice.split(",")[0] for habit, advice in after)


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("boulder", ["Boulder's habit"]),
        ("habit", ["Creature of Habit's habit"]),
        ("predictable", []),
    ],
)
def test_the_play_that_beats_a_habit_is_never_scolded(key, expected):
    assert headings(against(key, [P] * 25)) == expected


def test_a_pattern_without_a_name_is_still_noticed():
    moves = [R, R, P, S, P, R, S, S, P] * 4
    [found] = review(against("mind-reader", moves), CATALOGUE).findings
    assert str(found.text).startswith("No single habit stands out, but")
    assert read(against("random", moves).rounds, CATALOGUE).finding.text == found.text


def test_the_guesses_are_counted_as_the_rounds_told_them():
    sure, torn = Forecast((0.8, 0.1, 0.1)), Forecast((0.45, 0.15, 0.4))
    forecasts = [None, sure, sure, torn, torn, sure._replace(random_reason=RandomReason.UNSURE)]
    rounds = [Round(move, R) for move in (R, R, P, S, R, R)]
    told = [
        str(each.explain(it.player)) for each, it in zip(forecasts, rounds, strict=True) if each
    ]
    assert sum("It was right" in line for line in told) == 3
    assert str(guesses(stored(rounds, "mind-reader", forecasts))) == (
        "Mind Reader was right in 3 of 4 guesses. Luck alone gives about 2."
    )
    assert guesses(stored(rounds)) is None


GONE = "A habit has gone. Well done!"


def test_a_habit_is_called_gone_once_and_only_after_enough_rounds():
    habit = [Round(R, S)] * 12
    mixed = random.Random(2).choices(ROUNDS, k=20)
    assert headings(stored(mixed), habit) == [GONE]
    assert headings(stored(mixed[:3]), habit) == []
    assert headings(stored(mixed), habit, mixed[:3]) == [GONE]
    assert headings(stored(mixed), habit, mixed) == ["Hard to read"]
    assert headings(stored(habit), habit) == ["What gave you away"]


def test_a_habit_that_is_still_there_is_seldom_called_gone_and_a_lost_one_mostly_is():
    rng = random.Random(4)

    def times_gone(share):
        later = (headings(stored(rocky(rng, 30, share)), rocky(rng, 30, 0.8)) for _ in range(100))
        return sum(GONE in found for found in later)

    assert times_gone(0.8) <= 2
    assert times_gone(1 / 3) >= 70
