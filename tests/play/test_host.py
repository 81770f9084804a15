import pytest

from rps_gui import Users
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.rules.classic import Series
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from rps_gui.system.errors import SaveChanged
from tests.helpers import P, R, career, play, player, query, rps

TEN = Series(10)


@pytest.fixture
def ann(users):
    users.create_user("Ann")
    return player(users, "Ann")


def host(save, seed=1):
    """Each is like another running copy of the game."""
    return Host(Users(save), CATALOGUE, lambda: seed)


@pytest.mark.parametrize("setup", [Setup("predictable", TEN, 42), Setup("habit", TEN)])
def test_a_resumed_practice_match_goes_on_where_it_left_off(users, save, ann, setup):
    whole = play(host(save, 2**100 + 5).start(ann, setup), *[R] * 4, *[P] * 6)
    play(host(save, 2**100 + 5).start(ann, setup), *[R] * 4)
    assert play(host(save, 99).resume(ann, Mode.COMPUTER), *[P] * 6) == whole[4:]
    assert career(users, "Ann").score == (0, 0, 0)


def test_no_seed_is_stored_for_a_scored_opponent(save, ann):
    for opponent in ("random", "mind-reader"):
        host(save).start(ann, Setup(opponent, TEN, 5))
    assert query(save, "SELECT seed FROM matches") == [(None,), (None,)]


def test_mind_reader_remembers_the_player_but_not_their_practice(save, ann):
    for opponent, move in (("random", R), ("predictable", P)):
        play(host(save).start(ann, Setup(opponent)), *[move] * 60)
    tables = [host(save, seed).start(ann, Setup("mind-reader")) for seed in range(3)]
    assert [table.right.forecast.best_reply() for table in tables] == [P] * 3


def test_mind_reader_resumes_with_the_forecast_that_it_had(save, ann):
    play(host(save).start(ann, Setup("random")), P, P, R)
    table = host(save).start(ann, Setup("mind-reader", TEN))
    play(table, R, R, P, R)
    resumed = host(save).resume(ann, Mode.COMPUTER)
    assert resumed.right.forecast.chances == table.right.forecast.chances


def test_a_match_advanced_in_another_copy_is_not_played_twice(save, ann):
    table = host(save).start(ann, Setup("predictable", TEN))
    play(table, R)
    play(host(save).resume(ann, Mode.COMPUTER), R)
    with pytest.raises(SaveChanged, match="another window"):
        play(table, R)
    assert (table.match.score.rounds, host(save).resume(ann, Mode.COMPUTER).match.score.rounds) == (
        1,
        2,
    )


def test_the_classic_game_leaves_an_unfinished_match_alone(save, ann):
    play(host(save).start(ann, Setup("predictable", TEN)), R)
    rps("classic", typed="2\nAnn\n1\nr\n")
    assert query(save, "SELECT count(*) FROM rounds") == [(2,)]
    assert host(save).resume(ann, Mode.COMPUTER).match.score.rounds == 1
    assert host(save).store.last_setup(ann) == Setup("predictable", TEN)


def test_an_opponent_of_a_later_version_is_not_offered(save, ann):
    play(host(save).start(ann, Setup("predictable", TEN)), R)
    for table in ("players", "matches"):
        query(save, f"UPDATE {table} SET opponent = 'oracle'")
    assert (host(save).resume(ann, Mode.COMPUTER), host(save).store.last_setup(ann)) == (
        None,
        Setup("random", TEN),
    )


def test_counts_that_a_program_sets_are_not_all_credited_to_random(users, save, ann):
    table = host(save).start(ann, Setup("mind-reader"))
    for _ in range(3):
        play(table, table.right.move.counter)
    _found, user = users.read_user("Ann")
    user.set_user_wins(10)
    users.update_user(user)
    assert career(users, "Ann").against == {"mind-reader": (3, 0, 0), "random": (7, 0, 0)}
