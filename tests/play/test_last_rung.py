"""The last rung and its crown, also in saves from when that rung was another one."""

import itertools
import shutil

import pytest

from rps_gui import Users
from rps_gui.game.ladder.rungs import OLD_FINAL, RUNGS, Best
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.rules.classic import FirstTo
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.characters.drummer import Drummer
from rps_gui.opponents.dealing import is_fair
from rps_gui.play.starter import Host
from tests.helpers import ROOT, player

# The release with version 2 wrote this. All three players have beaten seven rungs in ten rounds
# each. Winner has drawn the old final, Loser has lost it, and Almost leads 3 : 0 after 48 rounds.
FINALS = ROOT / "tests" / "fixtures" / "save-v2-finals.dat"


@pytest.fixture
def host(save):
    save.parent.mkdir()
    shutil.copy(FINALS, save)
    return Host(Users(save), CATALOGUE, itertools.count(1).__next__)


def play(table, outcomes):
    for outcome in outcomes:
        table.left.move = table.right.move.shifted("TWL".index(outcome))
        table.play_round()


def best(host, name):
    return host.history.ladder_progress(player(host.users, name)).best.get("open-book")


def champions(host):
    """Those who wear the crown, which must be the same wherever a player is read."""
    roster = host.users.roster
    found = [roster.find(name) for name in ("Winner", "Loser", "Almost")]
    ranked = [standing.player for standing in roster.ranking()]
    climbers = [climber.player for climber in host.history.ladder_board()]
    assert set(found) == set(ranked) == set(climbers)
    return {each.name for each in found if each.face.crowned}


def test_whoever_won_the_old_final_keeps_the_rung_its_stars_and_the_crown(host):
    board = [(it.player.name, it.stars, it.beaten) for it in host.history.ladder_board()]
    assert board == [("Winner", 24, 8), ("Loser", 21, 7), ("Almost", 21, 7)]
    assert champions(host) == {"Winner"}


def test_an_unfinished_old_final_can_be_finished(host):
    table = host.resume(player(host.users, "Almost"), Mode.LADDER)
    assert table.match.setup == OLD_FINAL.setup
    play(table, "LL")
    assert table.match.is_over
    assert best(host, "Almost") == Best(stars=3, rounds=50)
    assert champions(host) == {"Winner", "Almost"}


def test_a_slow_win_takes_no_star_from_the_old_final_and_a_quick_one_counts(host):
    winner = player(host.users, "Winner")
    play(host.start(winner, RUNGS[-1].setup), "T" * 20 + "W" * 10)
    assert best(host, "Winner") == Best(stars=3, rounds=50)
    play(host.start(winner, RUNGS[-1].setup), "W" * 10)
    assert best(host, "Winner") == Best(stars=3, rounds=10)


def test_whoever_lost_the_old_final_earns_the_crown_from_open_book(host):
    loser = player(host.users, "Loser")
    assert host.next_match(loser).setup == RUNGS[-1].setup
    play(host.start(loser, RUNGS[-1].setup), "W" * 9 + "T" * 31)
    play(host.start(loser, Setup("mind-reader", FirstTo(10))), "W" * 10)
    assert champions(host) == {"Winner"}
    play(host.start(loser, RUNGS[-1].setup), "W" * 10)
    assert champions(host) == {"Winner", "Loser"}


def test_trying_the_old_final_again_begins_todays_last_rung(host):
    table = host.start(player(host.users, "Loser"), OLD_FINAL.setup)
    assert table.match.setup._replace(seed=None) == RUNGS[-1].setup


def test_the_notebook_is_as_it_was_when_a_match_is_resumed(host):
    loser = player(host.users, "Loser")
    table = host.start(loser, RUNGS[-1].setup)
    play(table, "WWLWWTWWW")
    resumed = host.resume(loser, Mode.LADDER)
    assert resumed.right.notebook() == table.right.notebook()
    assert resumed.right.notebook().is_on_last_page


def test_every_attempt_on_the_ladder_is_dealt(host):
    loser = player(host.users, "Loser")
    for _ in range(5):
        assert is_fair(Drummer, host.start(loser, RUNGS[4].setup).match.setup.seed)
