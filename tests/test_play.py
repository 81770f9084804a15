import pytest

from rps_gui import Users, play
from rps_gui.game.match import Format, Kind, Setup
from rps_gui.storage.history import History
from rps_gui.system.errors import SaveChanged
from tests.helpers import P, R, query

TEN = Format(Kind.SERIES, 10)


@pytest.fixture
def history(users):
    return History(users, users.add("Ann"))


def in_another_copy(save):
    users = Users(save)
    return History(users, users.find("Ann"))


@pytest.mark.parametrize("setup", [Setup("predictable", TEN, 42), Setup("habit", TEN)])
def test_a_resumed_practice_match_goes_on_where_it_left_off(history, save, setup):
    game = play.start(history, setup, lambda: 2**100 + 5)
    for _ in range(4):
        game.play(R)
    resumed = play.resume(in_another_copy(save), lambda: 99)
    game.history = None  # so that both can play on
    assert resumed.secret == game.secret
    assert [resumed.play(P) for _ in range(6)] == [game.play(P) for _ in range(6)]
    assert history.career().score == history.career().matches == (0, 0, 0)


def test_only_practice_seeds_are_stored(history, save):
    for opponent in ("random", "mind-reader"):
        play.start(history, Setup(opponent, TEN), lambda: 5)
    assert query(save, "SELECT seed FROM matches") == [(None,), (None,)]


def test_mind_reader_remembers_the_player_but_not_their_practice(history, save):
    for opponent, move, rounds in (("random", R, 60), ("predictable", P, 60)):
        game = play.start(history, Setup(opponent), lambda: 1)
        for _ in range(rounds):
            game.play(move)
    first_moves = [
        play.start(
            in_another_copy(save), Setup("mind-reader"), lambda seed=seed: seed
        ).computer_move()
        for seed in range(10)
    ]
    assert first_moves.count(P) >= 9


def test_a_match_advanced_in_another_copy_is_not_played_twice(history, save):
    game = play.start(history, Setup("predictable", TEN))
    game.play(R)
    play.resume(in_another_copy(save)).play(R)
    with pytest.raises(SaveChanged, match="another copy"):
        game.play(R)
    assert (game.match.score.rounds, history.unfinished().score.rounds) == (1, 2)


def test_the_classic_game_leaves_an_unfinished_match_alone(history):
    play.start(history, Setup("predictable", TEN)).play(R)
    play.start_classic(history).play(R)
    assert history.unfinished().score.rounds == 1
    assert history.last_setup() == Setup("predictable", TEN)


def test_an_opponent_of_a_later_version_is_not_offered(history, save):
    play.start(history, Setup("predictable", TEN)).play(R)
    for table in ("players", "matches"):
        query(save, f"UPDATE {table} SET opponent = 'oracle'")
    assert (play.resume(history), play.last_setup(history)) == (None, Setup("random", TEN))
