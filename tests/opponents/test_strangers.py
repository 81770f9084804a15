"""Which stranger a number means, and that each one is a fair puzzle."""

import hashlib
import random
from datetime import date, timedelta

import pytest

from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.strangers.dealing import deal, two_part_habits
from rps_gui.game.strangers.habits import REPLIES, TRIGGERS, Habit, clues_in
from rps_gui.game.strangers.numbers import Level, face_of, name_of, number_of_day, numbers_to_deal
from rps_gui.game.strangers.solver import count_suspects, solve
from rps_gui.opponents import create

DAYS = [number_of_day(date(2027, 11, 1) + timedelta(days)) for days in range(300)]


def moves_of(habit):
    return tuple(habit.move_after(last) for last in ROUNDS)


def answers_for(puzzle):
    """All that a player can build on the page."""
    two_parts = [
        Habit(usual, trigger, other)
        for trigger in puzzle.triggers
        for usual in REPLIES
        for other in REPLIES
    ]
    return two_parts or [Habit(usual) for usual in REPLIES]


def play(number, moves):
    stranger = create("stranger", number)
    rounds = []
    for letter in moves:
        rounds.append(Round(Move("RPS".index(letter)), stranger.choose()))
        stranger.observe(rounds[-1].opponent, rounds[-1].player)
    return rounds


@pytest.mark.parametrize(
    ("number", "name", "face", "moves", "habit"),
    [
        (100001, "Zanert", 1162, "SSSSSSSSSS", "In every round: It plays Scissors."),
        (
            204816,
            "Plimina",
            163,
            "RPSSRRSRRS",
            "After you play Rock: It plays what beats its own last move. "
            "After any other round: It plays what beats your last move.",
        ),
        (
            20261225,
            "Plimur",
            1062,
            "SPRSRSSPRS",
            "After it plays Scissors: It plays what beats your last move. "
            "After any other round: It plays what loses to its own last move.",
        ),
        (
            20270101,
            "Brimington",
            5164,
            "RRRRSSPRSP",
            "After you win: It plays Rock. After any other round: It copies your last move.",
        ),
        (
            314159,
            "Yodert",
            7465,
            "SPSSRRSPPR",
            "After it plays Paper: It plays what loses to your last move. "
            "After any other round: It plays what beats your last move.",
        ),
    ],
)
def test_a_number_means_the_same_stranger_for_ever(number, name, face, moves, habit):
    assert (name_of(number), face_of(number).code) == (name, face)
    assert "".join(it.opponent.name[0] for it in play(number, "RRPSSPRSPP")) == moves
    assert str(create("stranger", number).reveal().tell) == habit


def test_so_do_hundreds_of_others():
    numbers = [*DAYS[:216], *range(100_000, 100_020), *range(300_000, 300_040)]
    dealt = [(*moves_of(deal(number).habit), deal(number).opening) for number in numbers]
    digest = hashlib.sha256(bytes(move for moves in dealt for move in moves)).hexdigest()
    assert digest[:16] == "05e0c46a26deb1b8"


def test_no_habit_comes_twice_within_120_days():
    habits = [moves_of(deal(number).habit) for number in DAYS]
    assert all(len(set(habits[start : start + 121])) == 121 for start in range(len(DAYS) - 120))


def test_the_solver_keeps_half_its_hearts_against_every_habit_and_opening():
    assert len(two_part_habits()) == 216
    for habit in two_part_habits():
        for opening in Move:
            for triggers in (TRIGGERS, (habit.trigger,)):
                solution = solve(habit, opening, triggers)
                assert sum(played.outcome is Outcome.LOSS for played in solution) <= 4


@pytest.mark.parametrize("level", Level)
def test_the_solver_names_it_without_guessing_and_keeps_half_its_hearts(level):
    for number in random.Random(1).sample(numbers_to_deal(level), 25):
        puzzle = deal(number)
        solution = solve(puzzle.habit, puzzle.opening, puzzle.triggers)
        assert play(number, [it.player.name[0] for it in solution]) == solution
        clues = clues_in(solution)
        fitting = [answer for answer in answers_for(puzzle) if all(map(answer.fits, clues))]
        assert fitting
        assert all(puzzle.check(answer, solution) is None for answer in fitting)
        lost = sum(played.outcome is Outcome.LOSS for played in solution)
        assert puzzle.solver_hearts == 8 - lost
        assert count_suspects(puzzle, solution, []) == 1 < count_suspects(puzzle, solution[:1], [])
        assert puzzle.solver_hearts >= 4


def test_answering_at_random_without_playing_seldom_wins():
    rng = random.Random(2)
    wins = 0
    for number in DAYS:
        puzzle = deal(number)
        answers = answers_for(puzzle)
        for _ in range(4):
            wins += any(puzzle.check(it, []) is None for it in rng.sample(answers, 4))
    assert 0 < wins / (4 * len(DAYS)) <= 0.10


def test_the_level_says_how_much_is_told():
    easy, medium, hard = (deal(number) for number in (123456, 223456, 323456))
    assert (easy.habit.trigger, easy.triggers) == (None, ())
    assert medium.triggers == (medium.habit.trigger,)
    assert hard.habit.trigger
    assert hard.triggers == TRIGGERS


@pytest.mark.parametrize("seed", [None, 0, -1, 7, 99991231, 20261332, 2**64, -(2**31)])
def test_any_seed_gives_a_stranger(seed):
    assert len(play(seed, "RPS")) == 3


def test_no_habit_of_two_parts_plays_like_one_rule():
    one_rule = {moves_of(Habit(reply)) for reply in REPLIES}
    assert not one_rule & set(map(moves_of, two_part_habits()))
