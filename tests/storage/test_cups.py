"""Cups in the save: they outlast whatever happens to their players."""

import shutil

import pytest

from rps_gui.game.cup import VACANT
from rps_gui.game.match import Setup
from rps_gui.game.players.player import DELETED_PLAYER
from rps_gui.game.rules.classic import FirstTo
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveChanged
from tests.storage.running_copy import RunningCopy, get

NAMES = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def game(save):
    return RunningCopy(save)


@pytest.fixture
def uid(game):
    """In this cup Ann meets Bo, and Cy meets Di, first to 2."""
    return game.cups.start(game.create(*NAMES), 2).uid


def left_wins(game, uid, matches=1):
    for _ in range(matches):
        get(game.next_in_cup(uid), "WW")


def next_names(game, uid):
    return [player.name for player in game.cups.find(uid).next_match.players]


def leave(game, uid, name):
    game.cups.leave(game.cups.find(uid), game.player(name))


def delete_for_good(game, name):
    player = game.player(name)
    game.users.delete(player)
    game.players.delete_for_good(player)


def test_other_matches_in_between_do_not_spoil_it(game, uid):
    get(game.next_in_cup(uid), "W")
    get(game.start_two("Bo", "Ann", FirstTo(1)), "W")
    get(game.start("Ann", Setup("random", FirstTo(5))), "W")
    assert get(game.next_in_cup(uid), "W").match.score == (2, 0, 0)
    assert next_names(game, uid) == ["Cy", "Di"]


def test_a_deleted_player_gives_a_walkover_until_they_are_back(game, uid):
    get(game.next_in_cup(uid), "W")
    game.users.delete_user("Ann")
    assert next_names(game, uid) == ["Cy", "Di"]
    assert game.cups.find(uid).pairings[0].is_walkover
    game.players.bring_back(game.players.find_deleted("Ann"))
    assert next_names(game, uid) == ["Ann", "Bo"]
    assert game.next_in_cup(uid).match.score == (1, 0, 0)


def test_a_deleted_winner_does_not_let_the_loser_back_in(game, uid):
    left_wins(game, uid)
    delete_for_good(game, "Ann")
    left_wins(game, uid)
    assert game.champions() == {"Cy": 1}


@pytest.mark.parametrize("final", ["played", "left", "deleted"])
def test_a_champion_never_changes(game, uid, final):
    left_wins(game, uid, 2)
    get(game.next_in_cup(uid), "LW")
    cy = game.player("Cy")
    if final == "played":
        left_wins(game, uid)
    elif final == "left":
        leave(game, uid, "Cy")
    else:
        game.users.delete(cy)
        game.players.bring_back(cy)
    assert game.champions() == {"Ann": 1}
    assert game.cups.unfinished(cy) is None
    assert len(game.past("Cy")) == 2

    leave(game, uid, "Ann")  # This and the next come from a window that was left open.
    game.cups.give_up(game.cups.find(uid))
    game.users.delete_user("Ann")
    assert (game.champions(), game.cups.find(uid).champion) == ({}, DELETED_PLAYER)
    game.players.bring_back(game.players.find_deleted("Ann"))
    assert game.champions() == {"Ann": 1}
    delete_for_good(game, "Ann")
    assert (game.champions(), game.cups.find(uid).champion) == ({}, DELETED_PLAYER)
    assert game.cups.find(uid).pairings[-1].winner == 0


def test_a_champion_outlasts_everybody_else(game, uid):
    left_wins(game, uid, 3)
    for name in NAMES[1:]:
        delete_for_good(game, name)
    assert game.champions() == {"Ann": 1}
    assert game.results.friends() == {game.player("Ann"): (2, 0, 0)}


def test_when_both_of_a_match_leave_neither_wins(game, uid):
    get(game.next_in_cup(uid), "W")
    leave(game, uid, "Ann")
    leave(game, uid, "Bo")
    assert game.cups.find(uid).pairings[0].winner == VACANT
    left_wins(game, uid)
    assert game.champions() == {"Cy": 1}
    assert game.cups.find(uid).pairings[0].winner == VACANT


def test_leaving_ends_the_match_in_every_window(game, uid):
    running = get(game.next_in_cup(uid), "W")
    leave(game, uid, "Ann")
    with pytest.raises(SaveChanged):
        get(running, "W")
    assert game.cups.unfinished(game.player("Ann")) is None
    left_wins(game, uid)
    assert next_names(game, uid) == ["Bo", "Cy"]


def test_leaving_a_cup_once_more_spares_the_match_in_the_next_cup(game, uid):
    leave(game, uid, "Ann")
    second = game.cups.start([game.player("Ann"), *game.create("Ed", "Flo")], 2).uid
    get(game.next_in_cup(second), "W")
    leave(game, uid, "Ann")
    assert game.next_in_cup(second).match.score == (1, 0, 0)


@pytest.mark.parametrize("by_a_new_cup", [False, True])
def test_a_cup_that_is_given_up_has_no_champion_but_its_matches_count(game, uid, by_a_new_cup):
    left_wins(game, uid)
    get(game.next_in_cup(uid), "W")
    if by_a_new_cup:
        game.cups.start([game.player(name) for name in NAMES[:3]], 3)
    else:
        game.cups.give_up(game.cups.find(uid))
    assert game.cups.unfinished(game.player("Di")) is None
    assert [match.tally.verdict for match in game.past("Di")] == [None]
    for name in NAMES[1:]:
        game.users.delete_user(name)
    assert (game.cups.find(uid).is_over, game.cups.find(uid).champion) == (True, None)
    assert game.results.friends() == {game.player("Ann"): (1, 0, 0)}


def test_a_cup_is_exported_and_goes_on_in_another_save(game, uid, tmp_path):
    left_wins(game, uid)
    get(game.next_in_cup(uid), "W")
    export(game.save, "rounds", tmp_path / "rounds.csv")
    assert "Ann,1,First to 2,person:Bo" in (tmp_path / "rounds.csv").read_text("utf-8")
    there = RunningCopy(tmp_path / "there" / "rps.dat")
    there.create("Ann")
    import_players(there.save, game.save.path)
    assert get(there.next_in_cup(uid), "W").match.score == (2, 0, 0)
    left_wins(there, uid)
    assert there.champions() == {"Ann (2)": 1}


@pytest.mark.parametrize("cup_is_here", [False, True])
def test_a_save_from_mid_cup_in_which_only_cy_is_new_gives_no_cup(game, tmp_path, cup_is_here):
    people = game.create("Cy", "Ann", "Bo")
    shutil.copy(game.save.path, tmp_path / "before.dat")
    uid = game.cups.start(people, 2).uid
    get(game.next_in_cup(uid), "W")
    shutil.copy(game.save.path, tmp_path / "mid-cup.dat")
    if not cup_is_here:
        shutil.copy(tmp_path / "before.dat", game.save.path)
    delete_for_good(game, "Cy")
    import_players(game.save, tmp_path / "mid-cup.dat")
    assert game.player("Cy") not in game.cups.cups_won()
    assert game.cups.unfinished(game.player("Cy")) is None
    assert [match.score for match in game.past("Cy")] == [(1, 0, 0)]


def test_a_champion_who_is_imported_alone_has_their_cup(game, uid, tmp_path):
    left_wins(game, uid, 3)
    shutil.copy(game.save.path, tmp_path / "copy.dat")
    delete_for_good(game, "Ann")
    import_players(game.save, tmp_path / "copy.dat")
    assert game.champions() == {"Ann": 1}


def test_a_new_cup_is_the_latest_even_if_the_clock_was_set_back(game, save, uid):
    earlier = RunningCopy(save, clock=lambda: 1e9)
    new = earlier.cups.start(earlier.players.listed(), 3)
    assert earlier.cups.latest().uid == earlier.cups.unfinished(game.player("Ann")).uid == new.uid
