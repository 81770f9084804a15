"""Which stranger a number means, and that each one is a fair puzzle."""

import hashlib
import random
from datetime import date, timedelta
from statistics import mean

import pytest

from rps_gui.game.match import Match
from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.strangers.answers import Hint
from rps_gui.game.strangers.dealing import deal, two_reply_habits
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.habits import REPLIES, TRIGGERS, Habit
from rps_gui.game.strangers.numbers import Level, face_of, name_of, number_of_day, numbers_to_deal
from rps_gui.game.strangers.record import setup_for
from rps_gui.opponents import CATALOGUE, create

DAYS = [number_of_day(date(2027, 11, 1) + timedelta(days)) for days in range(300)]


def moves_of(habit):
    return tuple(habit.move_after(last) for last in ROUNDS)


def begin(number):
    setup = setup_for(number, today=0)
    return Match(setup, tally=setup.rule.first_tally())


def play_until_certain(match, choose):
    """`choose` is given the evidence. The match may be lost on the way."""
    while match.takes_moves and len((evidence := Evidence(match)).suspects) > 1:
        habit, opening, _triggers = evidence.puzzle
        its_move = habit.move_after(match.rounds[-1]) if match.rounds else opening
        match = match.after(Round(choose(evidence), its_move))
    return match


def plan(evidence):
    return evidence.best_move(evidence.match.rounds[-1]) if evidence.match.rounds else Move.ROCK


def hearts_kept(number, choose):
    """By somebody who reasons perfectly from the rounds. Losing keeps none."""
    match = play_until_certain(begin(number), choose)
    if match.is_open:
        evidence = Evidence(match)
        match = match.after(evidence.answer(evidence.suspects[0]))
    return match.tally.hearts if match.tally.verdict is Outcome.WIN else 0


def wins_blind(number, rng, hints):
    """They never read a round, but use all else: the count, hints, and each wrong answer's clue."""
    match = begin(number)
    habit, _opening, triggers = deal(number)
    sentences = [Habit(usual, *triggers, other) for usual in REPLIES for other in REPLIES]
    sentences = [it for it in sentences if moves_of(it) != moves_of(Habit(it.usual))]
    if hints:
        match = play_until_certain(match, lambda _evidence: rng.choice(list(Move)))
    for half in range(hints):
        if hint := Evidence(match).next_hint:
            match = match.after(hint)
            source = habit.halves[half][1].source
            sentences = [it for it in sentences if it.halves[half][1].source is source]
    while match.is_open:
        answer = Evidence(match).answer(rng.choice(sentences))
        match = match.after(answer)
        sentences = [it for it in sentences if answer.clue and it.fits(answer.clue)]
    return match.tally.verdict is Outcome.WIN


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
    assert str(create("stranger", number).reveal().habit) == habit


def test_so_do_hundreds_of_others():
    numbers = [*DAYS[:216], *range(100_000, 100_020), *range(300_000, 300_040)]
    dealt = [(*moves_of(deal(number).habit), deal(number).opening) for number in numbers]
    digest = hashlib.sha256(bytes(move for moves in dealt for move in moves)).hexdigest()
    assert digest[:16] == "05e0c46a26deb1b8"


def test_no_habit_comes_twice_within_120_days():
    habits = [moves_of(deal(number).habit) for number in DAYS]
    assert all(len(set(habits[start : start + 121])) == 121 for start in range(len(DAYS) - 120))


@pytest.mark.parametrize("level", Level)
def test_a_planner_names_every_stranger_that_can_be_dealt(level):
    numbers = {deal(number): number for number in numbers_to_deal(level)[:8000]}
    habits = {puzzle.habit for puzzle in numbers}
    assert len(habits) == (8 if level is Level.EASY else 216)
    assert len(numbers) == sum(len(set(moves_of(habit))) for habit in habits)  # Each opening.
    assert min(hearts_kept(number, plan) for number in numbers.values()) >= 1


@pytest.mark.parametrize(("level", "gap"), [(Level.MEDIUM, 1), (Level.HARD, 1.5)])
def test_care_shows_in_the_hearts_and_careless_moves_can_lose(level, gap):
    rng = random.Random(1)
    numbers = numbers_to_deal(level)[:60]
    careless = [hearts_kept(it, lambda _evidence: rng.choice(list(Move))) for it in numbers]
    assert mean(hearts_kept(it, plan) for it in numbers) - mean(careless) >= gap
    assert 0 in careless


@pytest.mark.parametrize("hints", [0, 1, 2])
def test_a_player_who_does_not_read_the_rounds_seldom_names_a_medium_one(hints):
    rng = random.Random(2)
    assert 0 < mean(wins_blind(it, rng, hints) for it in range(200_000, 200_300)) <= 0.15


@pytest.mark.parametrize("number", [*range(200_000, 200_010), *range(300_000, 300_005)])
def test_a_hint_leads_on_until_the_count_falls(number):
    match = begin(number)
    for played in play(number, "RRR"):
        match = match.after(played)
    before = len(Evidence(match).suspects)
    match = match.after(Evidence(match).next_hint)
    assert match.answers[0].hint is Hint.EXPERIMENT
    while len((evidence := Evidence(match)).suspects) == before:
        assert evidence.hints
        assert evidence.next_hint is None
        assert len(match.rounds) < 7
        match = match.after(Round(plan(evidence), deal(number).habit.move_after(match.rounds[-1])))
    assert not evidence.hints


def test_strangers_do_not_all_say_the_same():
    voices = [CATALOGUE["stranger"].voice_in_match(number) for number in DAYS[:30]]
    assert len({it.greeting for it in voices}) == len({it.cheers for it in voices}) == 5


def test_the_level_says_how_much_is_told():
    easy, medium, hard = (deal(number) for number in (123456, 223456, 323456))
    assert (easy.habit.trigger, easy.triggers) == (None, ())
    assert medium.triggers == (medium.habit.trigger,)
    assert hard.habit.trigger
    assert hard.triggers == TRIGGERS


@pytest.mark.parametrize("seed", [None, 0, -1, 7, 99991231, 20261332, 2**64, -(2**31)])
def test_any_seed_gives_a_stranger(seed):
    assert len(play(seed, "RPS")) == 3


def test_no_habit_of_two_replies_plays_like_one_rule():
    one_rule = {moves_of(Habit(reply)) for reply in REPLIES}
    assert not one_rule & set(map(moves_of, two_reply_habits()))
