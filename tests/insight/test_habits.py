import math
import random

import pytest

from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.insight.habit_counts import chance_of_at_least, strongest_habit

R, P, S = Move


def against_random(rng, length, habit, loyalty=0.8):
    """`habit` gives a move from the rounds so far, or None. A lapse is one of the other two."""
    rounds = [rng.choice(ROUNDS)]
    while len(rounds) < length:
        move = habit(rounds)
        if move is None:
            move = rng.choice((R, P, S))
        elif rng.random() >= loyalty:
            move = move.shifted(rng.choice((1, -1)))
        rounds.append(Round(move, rng.choice((R, P, S))))
    return rounds


def told(rounds, name=""):
    habit = strongest_habit(rounds)
    return habit and str(habit.habit.sentence(name))


def after(outcome, move):
    return lambda rounds: move(rounds[-1]) if rounds[-1].outcome is outcome else None


@pytest.mark.parametrize(
    ("length", "habit", "sentence"),
    [
        (40, lambda r: r[-1].player.counter, "You went round in a circle: Rock, Paper, Scissors."),
        (40, lambda r: r[-1].opponent, "You copied your opponent's last move."),
        (
            100,
            after(Outcome.WIN, lambda last: last.player),
            "After a win, you played the same move again.",
        ),
    ],
    ids=["cycles", "copies", "repeats after a win"],
)
def test_nine_in_ten_players_with_a_habit_are_told_exactly_that(length, habit, sentence):
    rng = random.Random(length)
    right = sum(told(against_random(rng, length, habit)) == sentence for _ in range(200))
    assert right >= 180


@pytest.mark.parametrize(
    ("habit", "words"),
    [
        (lambda r: P, "kept playing Paper"),
        (lambda r: r[-1].player.shifted(-1), "circle: Rock, Scissors, Paper"),
        (lambda r: r[-1].opponent.counter, "what beats"),
        (lambda r: r[-1].opponent.shifted(-1), "what loses to"),
        (lambda r: (R, R, P, S, P)[len(r) % 5], "loop of 5"),
        (after(Outcome.LOSS, lambda last: last.opponent), "the move that had just"),
        (after(Outcome.LOSS, lambda last: last.opponent.counter), "would have won"),
        (
            after(Outcome.TIE, lambda last: last.player.counter),
            "tie, Bo moved on in the order Rock, P",
        ),
        (lambda r: S if r[-1].player is P else None, "playing Paper, Bo played Scissors"),
    ],
)
def test_the_words_fit_the_habit(habit, words):
    rounds = against_random(random.Random(1), 200, habit, loyalty=1)
    assert words in told(rounds, "Bo")
    assert "you" not in told(rounds, "Bo").lower()


def test_the_count_and_the_marks_are_the_rounds_that_show_it():
    moves = [R, P, S] * 4 + [S] + [R, P, S]
    rounds = [Round(move, R) for move in moves]
    habit = strongest_habit(rounds)
    assert str(habit.sentence) == "14 times out of 15. Luck alone gives about 5."
    assert habit.shown_in(rounds) == set(range(1, 16)) - {12}


def test_what_is_avoided_is_marked_where_it_was_avoided():
    rng = random.Random(3)
    rounds = [Round(rng.choice((R, P)), rng.choice((R, P, S))) for _ in range(60)] + [Round(S, S)]
    assert told(rounds) == "You avoided Scissors."
    assert strongest_habit(rounds).shown_in(rounds) == set(range(60))
    assert str(strongest_habit(rounds).sentence).startswith("60 times out of 61. Luck alone gives")


@pytest.mark.parametrize(("hits", "trials"), [(0, 9), (3, 9), (9, 9), (60, 100), (5100, 10_001)])
def test_the_chance_agrees_with_plain_counting(hits, trials):
    ways, term = 0, math.comb(trials, hits)
    for count in range(hits, trials + 1):
        ways, term = ways + term, term * (trials - count) // (count + 1)
    assert chance_of_at_least(hits, trials, 0.5) == pytest.approx(ways / 2**trials, rel=0.01)
