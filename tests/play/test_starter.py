"""Starting and resuming saved matches."""

import pytest

from rps_gui.game.match import Match, Mode, Setup
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.system.errors import SaveChanged
from tests.helpers import P, R, counts, play, query, rps
from tests.storage.running_copy import RunningCopy, get

TEN = Series(10)


@pytest.fixture
def game(save):
    game = RunningCopy(save)
    game.create("Ann", "Bo", "Cy")
    return game


def resumed_elsewhere(save):
    return RunningCopy(save, seed=99).resume("Ann", Mode.CLASSIC)


@pytest.mark.usefixtures("game")
@pytest.mark.parametrize("setup", [Setup("predictable", TEN, 42), Setup("habit", TEN)])
def test_a_resumed_practice_match_goes_on_where_it_left_off(save, setup):
    whole = play(RunningCopy(save, 2**100 + 5).start("Ann", setup), *[R] * 4, *[P] * 6)
    play(RunningCopy(save, 2**100 + 5).start("Ann", setup), *[R] * 4)
    assert play(resumed_elsewhere(save), *[P] * 6) == whole[4:]
    assert counts(save, "Ann") == (0, 0, 0)


def test_a_resumed_match_is_the_match_that_was_left(game, save):
    running = get(game.start("Ann", Setup("predictable", TEN, 42)), "WLWW")
    assert resumed_elsewhere(save).match == running.match


def test_no_seed_is_stored_for_a_scored_opponent(game, save):
    for opponent in ("random", "mind-reader"):
        game.start("Ann", Setup(opponent, TEN, 5))
    assert query(save, "SELECT seed FROM matches") == [(None,), (None,)]


def test_mind_reader_remembers_the_player_but_not_their_practice(game):
    for opponent, move in (("random", R), ("predictable", P)):
        play(game.start("Ann", Setup(opponent)), *[move] * 60)
    seats = [game.start("Ann", Setup("mind-reader")).right for _ in range(3)]
    assert [seat.forecast.best_reply() for seat in seats] == [P] * 3


def test_mind_reader_resumes_with_the_forecast_that_it_had(game, save):
    play(game.start("Ann", Setup("random")), P, P, R)
    running = game.start("Ann", Setup("mind-reader", TEN))
    play(running, R, R, P, R)
    assert resumed_elsewhere(save).right.forecast.chances == running.right.forecast.chances


def test_a_match_advanced_in_another_copy_is_not_played_twice(game, save):
    running = get(game.start("Ann", Setup("predictable", TEN)), "W")
    get(resumed_elsewhere(save), "L")
    with pytest.raises(SaveChanged, match="another window"):
        get(running, "W")
    assert (running.match.score, resumed_elsewhere(save).match.score) == ((1, 0, 0), (1, 0, 1))


def test_free_play_leaves_an_unfinished_match_alone(game, save):
    get(game.start("Ann", Setup("predictable", TEN)), "W")
    get(game.start("Ann", Setup("random")), "W")
    rps("classic", typed="2\nAnn\n1\nr\n")
    assert sum(counts(save, "Ann")) == 2
    assert resumed_elsewhere(save).match.score == (1, 0, 0)


def test_only_a_begun_match_of_these_players_and_this_mode_is_in_the_way(game):
    def in_the_way(running):
        return [match.uid for match in game.matches.in_the_way_of(running.match)]

    two = game.start_two("Cy", "Ann", FirstTo(3))
    alone = game.start("Ann", Setup("random", TEN))
    assert in_the_way(alone) == []
    get(alone, "T")
    assert (in_the_way(alone), in_the_way(two)) == ([alone.match.uid], [])
    for_bo = Match(alone.match.setup, Side.of(game.player("Bo")))
    assert game.matches.in_the_way_of(for_bo) == []


def test_a_new_match_abandons_the_old_one_for_both_people(game):
    get(game.start_two("Ann", "Bo", FirstTo(3)), "W")
    assert game.unfinished("Cy") == []
    game.start_two("Cy", "Bo", FirstTo(3))
    assert game.unfinished("Ann") == []
    assert [(it.score, it.tally.verdict) for it in game.past("Ann")] == [((1, 0, 0), None)]


def test_whoever_resumes_a_match_of_two_they_sit_as_before(game):
    get(game.start_two("Ann", "Bo", FirstTo(3)), "W")
    match = game.resume("Bo", Mode.FRIENDS).match
    assert (match.left.name, match.right.name, match.score) == ("Ann", "Bo", (1, 0, 0))


@pytest.mark.parametrize("column", ["opponent", "kind", "mode"])
def test_a_match_of_a_later_version_is_not_offered(game, save, column):
    get(game.start("Ann", Setup("predictable", TEN)), "W")
    query(save, f"UPDATE matches SET {column} = 'oracle'")
    assert game.unfinished("Ann") == []
    assert not game.matches.last_played(game.player("Ann")).is_open
