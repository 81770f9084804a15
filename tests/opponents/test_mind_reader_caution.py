"""What can be won from Mind Reader by rote, by bait, and by knowing its forecasts."""

import random
from statistics import fmean

import pytest

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.match import Setup
from rps_gui.game.moves import Move, net_win
from rps_gui.opponents.mind_reader.caution import Caution
from rps_gui.opponents.mind_reader.reader import MindReader
from tests.helpers import play
from tests.storage.running_copy import RunningCopy
from tools.benchmarks.fixed_line import find_line, is_first_to_five, play_line

ROCK, PAPER, SCISSORS = MOVES = list(Move)
EXPECTS_ROCK = Forecast((0.6, 0.2, 0.2))

# It wins nearly every round from a Mind Reader that always follows its forecast.
ROTE = [Move("RPS".index(letter)) for letter in "RRSRRPPRRPRSSRPP"]


def outguess(reader, rounds):
    """Feed its forecasts until it trusts them, then beat them. Returns what those rounds won."""
    mirror, net = Caution(), 0
    reader.observe(reader.choose(), ROCK)  # the first round has no forecast
    for _ in range(rounds):
        forecast = reader.forecast()
        move = forecast.best_reply().shifted(1 if mirror.trust(forecast) > 0.6 else -1)
        net += 0 if forecast.random_reason else net_win(move, reader.choose())
        mirror.record(forecast, move)
        reader.observe(reader.choose(), move)
    return net


def test_a_line_learned_by_rote_does_not_sweep():
    results = [play_line(ROTE, MindReader(seed)) for seed in range(100)]
    assert fmean(map(is_first_to_five, results)) < 0.75
    assert fmean(map(sum, results)) < 3


def test_it_is_still_cautious_after_a_long_past():
    reader = MindReader(1)
    play_line([ROCK, PAPER, SCISSORS] * 100, reader)
    for _ in range(12):
        reader.observe(reader.choose(), reader.forecast().best_reply().counter)
    assert reader.forecast().random_reason is RandomReason.UNSURE


def test_a_match_opens_warily_however_well_it_knows_the_player(save):
    game = RunningCopy(save, seed=0)
    game.create("Ann")
    play(game.start("Ann", Setup("random")), *[ROCK] * 20)
    seats = [game.start("Ann", Setup("mind-reader")).right for _ in range(12)]
    assert {seat.forecast.random_reason for seat in seats} == {None, RandomReason.UNSURE}
    assert {seat.move for seat in seats if not seat.forecast.random_reason} == {PAPER}


def test_baiting_it_pays_a_little():
    bait = [ROCK, ROCK, SCISSORS]  # show a habit, then beat the reply to it
    assert 0.3 < fmean(sum(play_line(bait, MindReader(seed))) for seed in range(300)) < 1


def test_the_search_finds_the_line_against_an_opponent_without_caution(monkeypatch):
    monkeypatch.setattr(Caution, "trust", lambda caution, forecast: 1.0)
    line = find_line(ROCK, [MindReader(seed) for seed in range(12)])
    results = [play_line(line, MindReader(seed)) for seed in range(100, 110)]
    assert all(map(is_first_to_five, results))
    assert fmean(map(sum, results)) > 12


def test_first_to_five_is_decided_by_who_gets_there_first():
    assert is_first_to_five([-1] * 4 + [0] * 3 + [1] * 5 + [-1] * 9)
    assert not is_first_to_five([1] * 4 + [-1] * 5 + [1] * 9)


def test_a_player_who_knows_every_forecast_wins_only_its_credit():
    assert 20 < outguess(MindReader(1), 1000) < 45


def test_it_returns_to_forecasting_after_being_outguessed():
    reader = MindReader(1)
    outguess(reader, 150)
    line = str(reader.forecast().explain(ROCK))
    assert line == "You kept outguessing it, so it played at random."
    assert sum(play_line([ROCK] * 200, reader)) < -100


def test_a_big_lead_is_not_all_handed_back():
    caution, handed_back = Caution(), 0
    for _ in range(300):
        caution.record(EXPECTS_ROCK, ROCK)
    for _ in range(1000):
        trust = caution.trust(EXPECTS_ROCK)
        move = SCISSORS if trust > 0.6 else ROCK
        handed_back += trust * net_win(move, PAPER)
        caution.record(EXPECTS_ROCK, move)
    assert 60 < handed_back < 77


def test_trust_falls_with_wrong_forecasts_and_returns_with_right_ones():
    caution, trusts = Caution(), []
    for move in [SCISSORS] * 2 + [ROCK] * 4:
        caution.record(EXPECTS_ROCK, move)
        trusts.append(caution.trust(EXPECTS_ROCK))
    assert 0 == trusts[1] < trusts[2] < trusts[3] < trusts[5] == 1


def test_a_forecast_that_gains_next_to_nothing_is_not_followed():
    faint = Forecast((0.34, 0.33, 0.33))
    assert (Caution().trust(faint), Caution().random_reason(faint)) == (0, RandomReason.NO_PATTERN)


def test_replayed_rounds_bring_back_its_caution_whatever_the_seed():
    live, rounds = MindReader(0), []
    for _ in range(4):
        rounds.append((live.choose(), live.forecast().best_reply().counter))
        live.observe(*rounds[-1])
    for seed in range(1, 20):
        resumed = MindReader(seed)
        for moves in rounds:
            resumed.observe(*moves)
        resumed.begin_match()
        assert resumed.forecast() == live.forecast()
        assert "It did not trust its guess" in str(resumed.forecast().explain(ROCK))


@pytest.mark.parametrize("seed", range(3))
def test_the_losses_of_another_opponent_cost_it_no_credit(seed):
    reader, draw = MindReader(10), random.Random(seed).choice
    for _ in range(300):
        own = draw(MOVES)
        reader.observe(own, own.counter)
    assert sum(play_line([ROCK] * 30, reader)) < -10
