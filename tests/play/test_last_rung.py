"""The last rung and its crown, and the matches that older saves have left unfinished."""

import itertools
import shutil

import pytest

from rps_gui import Users
from rps_gui.game.ladder.rungs import RUNGS, Best, setup_for
from rps_gui.game.match import Match, Mode, Setup
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.rules.older import TenAhead
from rps_gui.insight.review import review
from rps_gui.opponents import CATALOGUE, create
from rps_gui.play.starter import MatchStarter
from rps_gui.storage.save.results import Results
from tests.helpers import ROOT, match_store, play, player

# The release with version 2 wrote this. All three players have beaten seven rungs in ten rounds
# each. Winner has drawn the old final, Loser has lost it, and Almost leads 3 : 0 after 48 rounds.
FINALS = ROOT / "tests" / "fixtures" / "save-v2-finals.dat"
LAST_RUNG = setup_for("open-book")


class Club:
    """The three players of that save."""

    def __init__(self, save):
        self.users = Users(save)
        self.starter = MatchStarter(self.users, CATALOGUE, itertools.count(1).__next__)

    def start(self, name, setup, outcomes):
        running = self.starter.start(Match(setup, Side.of(player(self.users, name))))
        return play_out(running, outcomes)

    def resume(self, name):
        [match] = match_store(self.users).unfinished(player(self.users, name), Mode.LADDER)
        return self.starter.resume(match)

    def progress(self, name):
        return Results(self.users.save).ladder_of(player(self.users, name))

    def champions(self):
        return {each.name for each in self.users.players.listed() if each.face.crowned}


@pytest.fixture
def club(save):
    save.parent.mkdir()
    shutil.copy(FINALS, save)
    return Club(save)


def play_out(running, outcomes):
    for outcome in outcomes:
        play(running, running.right.move.shifted("TWL".index(outcome)))
    return running


def test_older_stars_open_rungs_and_crowns_stay(club):
    climbed = [club.progress(name) for name in ("Winner", "Loser", "Almost")]
    assert [(it.all_stars, len(it.beaten)) for it in climbed] == [(24, 8), (21, 7), (21, 7)]
    assert club.champions() == {"Winner"}


def test_an_unfinished_old_final_can_be_finished(club):
    running = play_out(club.resume("Almost"), "LL")
    assert (running.match.setup.opponent, running.match.is_open) == ("mind-reader", False)
    assert club.progress("Almost").best["open-book"] == Best(stars=3, rounds=50)
    assert club.champions() == {"Winner", "Almost"}


@pytest.mark.parametrize("rung", RUNGS)
def test_an_older_attempt_goes_on_against_the_opponent_that_it_began_with(club, rung):
    club.start("Loser", Setup(rung, TenAhead(), mode=Mode.LADDER), "WWWWLWWWW")
    running = play_out(club.resume("Loser"), "T" * 15 + "WWW")
    assert (running.match.tally.stars, running.match.is_open, running.right.bouts) == (2, False, ())
    released = create(rung, running.match.setup.seed)
    for played in running.match.rounds:
        assert released.choose() is played.opponent
        released.observe(played.opponent, played.player)
    assert review(running.match, CATALOGUE, {}).text == released.reveal().habit


def test_a_worse_match_takes_no_star_and_a_quicker_one_counts(club):
    club.start("Winner", LAST_RUNG, "W" * 8 + "T" * 29)
    assert club.progress("Winner").best["open-book"] == Best(stars=3, rounds=50)
    club.start("Winner", LAST_RUNG, "W" * 12)
    assert club.progress("Winner").best["open-book"] == Best(stars=3, rounds=12)


def test_the_crown_takes_two_knockdowns_of_open_book(club):
    club.start("Loser", LAST_RUNG, "W" * 7 + "T" * 30)
    club.start("Loser", Setup("mind-reader", FirstTo(10)), "W" * 10)
    assert club.champions() == {"Winner"}
    club.start("Loser", LAST_RUNG, "W" * 8)
    assert club.champions() == {"Winner", "Loser"}


@pytest.mark.parametrize("rung", RUNGS)
def test_resuming_and_the_review_meet_the_same_opponent(club, rung):
    live = club.start("Loser", setup_for(rung), "LWWWWTWWWWL").right
    resumed = club.resume("Loser")
    assert (resumed.right.bouts, resumed.right.notebook) == (live.bouts, live.notebook)
    assert str(review(resumed.match, CATALOGUE, {}).evidence).splitlines() == [
        f"From round {number}: “{bout.habit}”"
        for number, bout in zip((1, 6, 11), live.bouts, strict=True)
    ]


def test_the_review_leaves_out_a_habit_that_was_never_played(club):
    match = club.start("Loser", setup_for("boulder"), "L" * 36 + "WWWW").match
    assert len(str(review(match, CATALOGUE, {}).evidence).splitlines()) == 1
