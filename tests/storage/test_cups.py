"""Cups in the save: they outlast whatever happens to their players."""

import itertools
from collections import Counter

import pytest
from rps_gui.storage.safety import deletion
from rps_gui.storage.safety.undo import undo

from rps_gui import Users
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.rules.classic import FirstTo
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveChanged
from tests.helpers import R, S, career, play, player

NAMES = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def host(users):
    return Host(users, CATALOGUE, itertools.count(1).__next__)


@pytest.fixture
def company(users):
    return [users.roster.create(name) for name in NAMES]


@pytest.fixture
def cup(host, company):
    """Ann meets Bo, and Cy meets Di, first to 2. Call it for the cup as it is by now."""
    uid = host.cups.start(company, 2).uid
    return lambda: host.cups.find(uid)


def left_wins(table, rounds=2):
    for _ in range(rounds):
        table.right.move = S
        play(table, R)
    return table


def play_next(host, cup, rounds=2):
    return left_wins(host.play_in_cup(cup().next_match), rounds)


def next_names(cup):
    return cup().next_match.left.name, cup().next_match.right.name


def board(host):
    return [(it.player.name, it.cups_won, it.matches) for it in host.cups.board()]


def test_everybody_is_drawn_for_every_place_about_equally_often(host, company, monkeypatch):
    monkeypatch.setattr(type(host.cups), "start", lambda _store, draw, _wins: draw)
    draws = (host.draw_cup(company, 3) for _ in range(400))
    seen = Counter(pair for draw in draws for pair in enumerate(draw))
    assert len(seen) == 16
    assert 70 < min(seen.values()) <= max(seen.values()) < 130


def test_other_matches_in_between_do_not_spoil_it(host, company, cup):
    ann, bo, *_others = company
    play_next(host, cup, 1)
    left_wins(host.start_two(bo, ann, Setup.for_two(FirstTo(1))), 1)
    play(host.start(ann, Setup("random", FirstTo(5))), R)
    assert play_next(host, cup, 1).match.score == (2, 0, 0)
    assert next_names(cup) == ("Cy", "Di")
    assert host.next_match(bo).setup.mode is Mode.CUP


@pytest.mark.parametrize("remove", [deletion.delete_player, deletion.start_over])
def test_a_removed_player_gives_a_walkover_until_undo(users, host, cup, remove):
    play_next(host, cup, 1)
    change = remove(users.save, player(users, "Ann"))
    assert (next_names(cup), cup().pairings[0].is_walkover) == (("Cy", "Di"), True)
    undo(users.save, change)
    assert (next_names(cup), cup().next_match.score) == (("Ann", "Bo"), (1, 0, 0))


def test_a_deleted_winner_does_not_let_the_loser_back_in(users, host, cup):
    play_next(host, cup)
    users.delete_user("Ann")
    play_next(host, cup)
    assert cup().champion.name == "Cy"


def test_a_champion_keeps_the_cup_whoever_is_deleted_and_nobody_inherits_it(users, host, cup):
    for _ in range(3):
        play_next(host, cup)
    assert board(host) == [
        ("Ann", 1, (2, 0, 0)),
        ("Cy", 0, (1, 0, 1)),
        ("Bo", 0, (0, 0, 1)),
        ("Di", 0, (0, 0, 1)),
    ]
    change = deletion.delete_player(users.save, player(users, "Ann"))
    assert [cups for _name, cups, _matches in board(host)] == [0, 0, 0]
    undo(users.save, change)
    for name in NAMES[1:]:
        users.delete_user(name)
    assert board(host) == [("Ann", 1, (2, 0, 0))]


def test_the_board_goes_by_cups_then_by_wins_and_then_by_the_fewest_losses(host, company, cup):
    for _ in range(3):
        play_next(host, cup)
    _ann, bo, cy, di = company
    for winner, loser in [(di, bo), (di, bo), (di, cy), (bo, di), (bo, di), (cy, di)]:
        left_wins(host.start_two(winner, loser, Setup.for_two(FirstTo(1))), 1)
    assert board(host) == [
        ("Ann", 1, (2, 0, 0)),
        ("Di", 0, (3, 0, 4)),
        ("Cy", 0, (2, 0, 2)),
        ("Bo", 0, (2, 0, 3)),
    ]


def test_leaving_ends_the_match_in_every_window(host, company, cup):
    table = play_next(host, cup, 1)
    host.cups.leave(cup(), company[0])
    with pytest.raises(SaveChanged):
        left_wins(table)
    assert host.cups.unfinished(company[0]) is None
    play_next(host, cup)
    assert next_names(cup) == ("Bo", "Cy")


@pytest.mark.parametrize("by_a_new_cup", [False, True])
def test_a_cup_that_is_given_up_has_no_champion_but_its_matches_count(
    users, host, company, cup, by_a_new_cup
):
    play_next(host, cup)
    play_next(host, cup, 1)
    if by_a_new_cup:
        host.draw_cup(company[:3], 3)
    else:
        host.cups.give_up(cup())
    assert (cup().is_over, cup().champion, host.cups.unfinished(company[3])) == (True, None, None)
    assert board(host)[0] == ("Ann", 0, (1, 0, 0))
    assert [match.abandoned for match in career(users, "Di").past_matches] == [True]


def test_a_cup_is_exported_and_goes_on_in_another_save(users, host, cup, tmp_path):
    play_next(host, cup)
    play_next(host, cup, 1)
    export(users.save, "rounds", tmp_path / "rounds.csv")
    assert "Ann,1,First to 2,person:Bo" in (tmp_path / "rounds.csv").read_text("utf-8")
    there = Host(Users(tmp_path / "there" / "rps.dat"), CATALOGUE)
    there.users.create_user("Ann")
    import_players(there.users.save, users.save.path)
    play_next(there, there.cups.latest, 1)
    play_next(there, there.cups.latest)
    assert there.cups.latest().champion.name == "Ann (2)"


def test_a_new_cup_is_the_one_to_go_on_with_even_if_the_clock_was_set_back(save, company, cup):
    earlier = Host(Users(save, clock=lambda: 1e9), CATALOGUE)
    new = earlier.draw_cup(company, 3)
    assert earlier.cups.unfinished(company[0]).uid == new.uid != cup().uid
