import random
import re
import tracemalloc

import pytest

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.computer.opponent import Forecasts
from rps_gui.game.moves import Move, net_win
from rps_gui.opponents.mind_reader import predictors as views
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.arrows import ARROWS, directions, from_chances, to_chances
from rps_gui.opponents.mind_reader.council import Jury, Mixer
from rps_gui.opponents.mind_reader.predictors import Echo, MoveTally, Predictors, RelativeMoveTally
from rps_gui.opponents.mind_reader.reader import MindReader

ROCK, PAPER, SCISSORS = MOVES = list(Move)


def play(reader, player, rounds):
    """Mind Reader's net wins. `player` picks a move from the (own, player) rounds so far."""
    past = []
    for _ in range(rounds):
        past.append((reader.choose(), player(past) if past else ROCK))
        reader.observe(*past[-1])
    return sum(net_win(*moves) for moves in past)


def random_rounds(seed, count):
    draw = random.Random(seed).choice
    return [(draw(MOVES), draw(MOVES)) for _ in range(count)]


def last_hints(predictor, player_moves):
    rounds = views.Views()
    for letter in player_moves:
        rounds.add(ROCK, Move("RPS".index(letter)))
        hints = predictor.advance(rounds)
    return hints


HABITS = {
    "always rock": lambda past: ROCK,
    "cycles": lambda past: past[-1][1].counter,
    "copies": lambda past: past[-1][0],
    "counters the last move": lambda past: past[-1][0].counter,
    "stays after a win": lambda past: past[-1][1].shifted(net_win(*past[-1]) != -1),
    "repeats a long phrase": lambda past: Move(int("00121022110201"[len(past) % 14])),
    "counters the commonest move": lambda past: (
        max(MOVES, key=[own for own, _ in past].count).counter
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_it_beats_a_player_with_a_habit(habit):
    assert play(MindReader(1), HABITS[habit], 200) > 120


def test_it_finds_a_faint_bias():
    draw = random.Random(1).choices
    assert play(MindReader(1), lambda past: draw(MOVES, (5, 3, 2))[0], 1000) > 180


def test_it_follows_a_change_of_habit():
    reader = MindReader(1)
    play(reader, HABITS["cycles"], 300)
    assert play(reader, HABITS["copies"], 60) > 25


def test_it_remembers_a_player_from_replayed_rounds():
    phrase = HABITS["repeats a long phrase"]
    reader = MindReader(1)
    for count, (own, _) in enumerate(random_rounds(1, 14 * 20)):
        reader.observe(own, phrase(range(count)))
    assert play(reader, phrase, 14) >= 12


def test_choosing_and_explaining_change_nothing():
    asked, silent = MindReader(5), MindReader(5)
    for _ in range(200):  # it loses every round, so that random moves are covered too
        move = asked.choose()
        asked.forecast()
        assert asked.choose() is move
        asked.observe(move, move.counter)
        silent.observe(move, move.counter)
    assert (asked.choose(), str(asked.forecast().explain(ROCK))) == (
        silent.choose(),
        str(silent.forecast().explain(ROCK)),
    )


def test_the_first_move_is_random_and_it_says_so():
    assert {MindReader(seed).choose() for seed in range(20)} == set(Move)
    assert isinstance(MindReader(None), Forecasts)
    assert "at random" in str(MindReader(None).forecast().explain(ROCK))


@pytest.mark.parametrize(
    ("chances", "reply", "player_move", "line"),
    [
        ((0.3, 0.48, 0.22), SCISSORS, PAPER, "It expected Paper (48%). It was right."),
        ((0.3, 0.48, 0.22), SCISSORS, ROCK, "It expected Paper (48%). You surprised it."),
        ((0.45, 0.15, 0.4), ROCK, SCISSORS, "It expected Rock or Scissors (85%). It was right."),
        ((0.45, 0.15, 0.4), ROCK, PAPER, "It expected Rock or Scissors (85%). You surprised it."),
        ((0.999, 0.001, 0.0), PAPER, ROCK, "It expected Rock (99%). It was right."),
    ],
)
def test_the_line_gives_the_reason_for_the_reply(chances, reply, player_move, line):
    assert Forecast(chances).best_reply() is reply
    assert str(Forecast(chances).explain(player_move)) == line


def test_every_line_is_short_and_agrees_with_the_move():
    reader, random_moves = MindReader(1), 0
    for own, player in random_rounds(2, 500):
        reader.observe(own, player)
        move = reader.choose()
        assert len(str(reader.forecast().explain(move.counter))) <= 60
        if reader.forecast().random_reason:
            assert str(reader.forecast().explain(ROCK)).endswith("so it played at random.")
            random_moves += 1
            continue
        assert "right" in str(reader.forecast().explain(move.shifted(-1)))
        assert "surprised" in str(reader.forecast().explain(move.counter))
    assert 0 < random_moves < 300


def test_the_percentage_is_near_the_true_chance():
    reader, draw, said = MindReader(1), random.Random(1).choices, []
    for _ in range(600):
        reader.observe(reader.choose(), draw(MOVES, (7, 1.5, 1.5))[0])
        said += re.findall(r"expected Rock \((\d+)%", str(reader.forecast().explain(ROCK)))
    assert sum(map(int, said[100:])) / len(said[100:]) == pytest.approx(70, abs=8)


def test_memory_stops_growing():
    reader, rounds = MindReader(1), random_rounds(1, 2500)
    for moves in rounds[:2000]:
        reader.observe(*moves)
    tracemalloc.start()
    try:
        for moves in rounds[2000:]:
            reader.observe(*moves)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 100_000


def test_history_keeps_only_recent_rounds():
    rounds = views.Views()
    for moves in random_rounds(1, views.KEPT_ROUNDS + 10):
        rounds.add(*moves)
    assert {len(view) for view in rounds.by_name.values()} == {views.KEPT_ROUNDS}


def test_the_prior_has_a_weight_for_every_hint():
    assert list(prior.WEIGHTS) == Predictors(prior.USUAL_STEPS).names


@pytest.mark.parametrize("move", Move)
def test_an_arrow_leans_towards_its_move_and_turns_into_its_counter(move):
    chances = to_chances(ARROWS[move])
    assert chances[move] == max(chances)
    assert sum(chances) == pytest.approx(1)
    assert directions([from_chances(chances), 0j]) == pytest.approx([ARROWS[move], 0j])
    assert ARROWS[move] * ARROWS[PAPER] == pytest.approx(ARROWS[move.counter])


@pytest.mark.parametrize(
    ("predictor", "player_moves", "hint"),
    [
        (lambda: MoveTally("player", 1, 0.2), "RSRSPR", SCISSORS),
        (lambda: RelativeMoveTally("shape", 0, 1.0), "RPS", ROCK),
        (lambda: Echo("player"), "RPSPPRSRP", SCISSORS),  # follows the R, P and not the last P
    ],
)
def test_a_predictor_expects_what_followed_before(predictor, player_moves, hint):
    player_hint, _ = last_hints(predictor(), player_moves)
    assert directions([player_hint]) == pytest.approx([ARROWS[hint]])


@pytest.mark.parametrize("steps", range(3))
@pytest.mark.parametrize("make", [lambda: Jury(2, 0.9, 0.8), lambda: Mixer([0j, 0j], 0.1)])
def test_an_adviser_learns_which_hint_counts_and_how_to_turn_it(make, steps):
    adviser = make()
    for noise, telling in random_rounds(1, 50):
        forecast = adviser.advise([ARROWS[noise], ARROWS[telling]])
        adviser.learn(telling.shifted(steps))
    assert forecast.chances[telling.shifted(steps)] > 0.7
