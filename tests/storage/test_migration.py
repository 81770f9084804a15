"""Saves and backups of every released version."""

import shutil
import sqlite3
import subprocess
import sys

import pytest

from rps_gui import SaveError, Users
from rps_gui.game.match import Mode
from rps_gui.game.moves import Outcome
from rps_gui.game.players.player import DELETED_PLAYER
from rps_gui.game.ranking import ranked
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.storage.save import backups, connection, restoring, schema
from rps_gui.storage.transfer.importing import import_players
from tests.helpers import (
    ROOT,
    VERSION_1,
    VERSION_2,
    VERSION_3,
    VERSION_4,
    add_player,
    counts,
    find,
    names,
    posix_only,
    query,
)
from tests.storage.running_copy import RunningCopy, get

FINALS = VERSION_2.with_name("save-v2-finals.dat")
# Its cups, rungs and strangers ended in every way that version 3 had. The players of a cup are
# called after its ending, and their positions in the draw.
ENDINGS = VERSION_3.with_name("save-v3-endings.dat")
WIN = Outcome.WIN
LOSS = Outcome.LOSS
NOON = 1_700_000_000


def as_the_save(save, released):
    shutil.copy(released, save.path)


def as_a_backup(save, released):
    (save.path.parent / "backups").mkdir(exist_ok=True)
    shutil.copy(released, save.path.parent / "backups" / "rps-20231114T120000.000000-daily.dat")
    return backups.latest_good(save.path)


def recovered(save, released):
    save.path.write_bytes(b"")
    restoring.recover(save, as_a_backup(save, released))


def restored(save, released):
    add_player(save.path, "Ann")
    restoring.restore(save, as_a_backup(save, released))


def imported(save, released):
    import_players(save, released)


@pytest.fixture(params=[as_the_save, recovered, restored, imported])
def opened(request, save, folder):
    """Call it with a released save, which then comes in by each of the four ways."""

    def bring_in(released):
        folder.mkdir()
        game = RunningCopy(save, clock=lambda: NOON + 57 * 3600)
        request.param(game.save, released)
        return game

    return bring_in


@pytest.fixture
def version_1(save, folder):
    folder.mkdir()
    shutil.copy(VERSION_1, save)


def high_scores(game):
    return [(player.name, player.score) for player in ranked(game.players.listed())]


def test_version_1_opens_whole_with_its_unfinished_match(opened, save):
    game = opened(VERSION_1)
    assert high_scores(game) == [("ひらがな", (7, 2, 1)), ("Björn", (2, 1, 1))]
    backups.make(save, "daily", NOON)  # This checks all of it against today's tables.
    assert names(game.users)[0] == "Björn"  # He played last.
    assert find(game.users, "Björn").get_age() == "57h"
    against = game.results.classic(game.player("Björn"))
    assert against == {"mind-reader": (2, 0, 1), "random": (0, 1, 0), "habit": (1, 1, 0)}
    running = game.resume("Björn", Mode.CLASSIC)
    assert "from Rock to Paper to Scissors" in str(running.right.opponent.reveal().habit)
    assert get(running, "W" * 20).match.score == (9, 1, 0)
    assert game.past("Björn")[0].tally.verdict is WIN


def test_version_2_opens_whole_with_its_ladder_rivals_and_forecasts(opened, folder):
    game = opened(VERSION_2)
    assert high_scores(game) == [("Mira", (7, 2, 4)), ("Björn", (2, 1, 1)), ("ひらがな", (0, 0, 0))]
    past = game.past("Björn")
    assert [(str(it.right.name), it.tally.verdict, it.tally.stars) for it in past] == [
        ("ひらがな", LOSS, 0),
        ("Boulder", WIN, 2),
        ("Mind Reader", WIN, 0),
        ("a deleted player", WIN, 0),
    ]
    assert sorted(game.matches.forecasts(game.matches.read(past[2].id))) == [1, 2, 3, 4]

    ladder = game.resume("Björn", Mode.LADDER)
    assert "Rock to Scissors to Paper" in str(ladder.right.opponent.reveal().habit)
    assert get(ladder, "W" * 20).match.score == (10, 1, 0)
    assert get(game.resume("Björn", Mode.CLASSIC), "T" * 20).match.score == (1, 8, 1)
    assert get(game.resume("Björn", Mode.FRIENDS), "W" * 20).match.score == (5, 1, 0)
    assert game.results.between(game.player("ひらがな"), game.player("Björn")) == (2, 0, 0)
    best = game.results.ladder_of(game.player("Björn")).best
    assert best == {"boulder": (2, 19), "clockwork": (3, 11)}

    (folder / "again.csv").write_text("Name,Wins,Ties,Losses\nMira,7,2,4\n")
    import_players(game.save, folder / "again.csv")
    assert len(names(game.users)) == 3


def test_the_last_rung_of_version_2_keeps_its_crown_and_can_be_finished(opened):
    game = opened(FINALS)
    assert get(game.resume("Almost", Mode.LADDER), "LLL").match.score == (3, 45, 2)
    ladders = game.results.ladder().items()
    assert {player.name: (player.has_crown, it.all_stars) for player, it in ladders} == {
        "Winner": (True, 24),
        "Loser": (False, 21),
        "Almost": (True, 24),
    }


def test_version_3_opens_whole_with_its_faces_strangers_and_cups(opened, save):
    game = opened(VERSION_3)
    bjorn = game.player("Björn")
    assert (bjorn.score, bjorn.face[:4]) == ((2, 1, 1), (5, 2, 4, 2))
    assert game.resume("Björn", Mode.LADDER).match.score == (1, 1, 0)

    day = game.results.strangers_of(bjorn).tries[20261225]
    assert (day.is_named, day.hearts) == (True, 6)
    stranger = get(game.resume("Björn", Mode.STRANGERS), "L")
    assert [bool(answer.clue) for answer in stranger.match.answers] == [True]
    stranger.play(Answer(habit_of(100001)))
    named = game.past("Björn")[0].tally
    assert (named.verdict, named.hearts) == (WIN, 5)

    cup = game.cups.unfinished(game.player("Mira"))
    assert [pairing.is_walkover for pairing in cup.pairings] == [False, True, False]
    assert get(game.next_in_cup(cup.uid), "LLL").match.score == (1, 1, 3)
    assert game.champions() == {"Björn": 1, "Zoë": 1}


def test_the_champions_of_version_3_are_kept_and_nobody_else_becomes_one(opened):
    game = opened(ENDINGS)
    champions = ["Played 2", "Left 0", "Rival deleted 2", "Too late 1", "Late of five 3"]
    assert game.champions() == dict.fromkeys(champions, 1)
    assert game.cups.unfinished(*game.players.listed()) is None
    uid = game.matches.read(game.past("Champion deleted 2")[0].id).setup.rule.cup
    assert game.cups.find(uid).champion == DELETED_PLAYER


def test_the_stars_and_crowns_of_version_3_are_kept(opened):
    game = opened(ENDINGS)
    ladder = [match for match in game.past("Ann") if match.setup.mode is Mode.LADDER]
    assert [(it.score.rounds, it.tally.stars, it.tally.verdict) for it in reversed(ladder)] == [
        (18, 3, WIN),
        (19, 2, WIN),
        (28, 2, WIN),
        (29, 1, WIN),
        (40, 1, WIN),
        (31, 0, LOSS),
    ]
    assert len(game.results.ladder_of(game.player("Ann")).beaten) == 5
    assert [player.name for player in game.players.listed() if player.has_crown] == ["Bo"]


def test_the_hearts_of_version_3_are_kept_and_each_open_stranger_can_be_finished(opened):
    game = opened(ENDINGS)
    for match in game.unfinished("Ann"):
        game.starter.resume(match).play(Answer(habit_of(match.setup.seed)))
    strangers = [match for match in game.past("Ann") if match.setup.mode is Mode.STRANGERS]
    assert [(it.tally.hearts, it.tally.verdict, it.setup.on_time) for it in strangers[::-1]] == [
        (7, WIN, False),  # One round was lost.
        (3, WIN, False),  # So was one here, and two answers were wrong.
        (0, WIN, False),  # The answer came after the last heart.
        (0, LOSS, False),  # A wrong answer took the last two.
        (0, LOSS, False),  # It was given up.
        (7, WIN, True),
        (6, WIN, True),
        (5, WIN, False),
    ]


def test_version_4_opens_whole_with_its_knockdowns_hints_and_cups(opened):
    game = opened(VERSION_4)
    bjorn = game.player("Björn")
    assert bjorn.score == (2, 1, 1)
    assert game.results.ladder_of(bjorn).best["boulder"] == (3, 13)
    assert get(game.resume("Björn", Mode.LADDER), "WW").match.tally.stars == 2

    day = game.results.strangers_of(bjorn).tries[20261225]
    assert (day.is_named, day.hearts, day.on_time) == (True, 4, True)
    stranger = game.resume("Björn", Mode.STRANGERS)
    assert [bool(answer.hint) for answer in stranger.match.answers] == [True, False]
    stranger.play(Answer(habit_of(200001)))
    assert (stranger.match.tally.verdict, stranger.match.tally.hearts) == (WIN, 1)

    assert game.champions() == {"Björn": 1}
    cup = game.cups.unfinished(game.player("Mira"))
    assert get(game.next_in_cup(cup.uid), "WW").match.score == (2, 0, 1)
    assert game.champions() == {"Björn": 1, "Mira": 1}


def test_a_player_who_was_deleted_in_version_4_can_be_brought_back(save, folder):
    folder.mkdir()
    shutil.copy(VERSION_4, save)
    game = RunningCopy(save)
    assert game.player("Gone") is None
    game.players.bring_back(game.players.find_deleted("Gone"))
    assert game.results.between(game.player("Mira"), game.player("Gone")) == (1, 0, 0)


@pytest.mark.usefixtures("version_1")
def test_a_migration_is_backed_up_first(save):
    assert counts(save, "Björn") == (2, 1, 1)
    [backup] = backups.listed(save)
    assert (backup.reason, contents(backup.path)) == ("migration", contents(VERSION_1))
    assert query(save, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


@pytest.mark.usefixtures("version_1")
def test_a_failed_migration_changes_nothing(save, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DROP TABLE rounds", "oops")])
    before = save.read_bytes()
    with pytest.raises((sqlite3.Error, SaveError)):
        Users(save).load_users()
    assert save.read_bytes() == before


def contents(path):
    """The version and every row, but for the id that a migration draws at random."""
    with connection.opened(path) as db:
        connection.verify(db, path)
        rows = [line for line in db.iterdump() if not line.startswith('INSERT INTO "save"')]
        return schema.version_of(db), rows


# Each child is killed one step later than the one before, until one gets through. With a cache of
# one page, SQLite has to write into the file long before the commit.
KILLER = """
import os, shutil, signal, sqlite3, sys
from rps_gui import Users

def connect(*arguments, _real=sqlite3.connect, **options):
    db = _real(*arguments, **options)
    if "mode=rw" in str(arguments[0]):
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(step)
    return db

def step(_statement):
    global steps_left
    steps_left -= 1
    if steps_left < 0:
        os.kill(os.getpid(), signal.SIGKILL)

sqlite3.connect = connect
for steps_left in range(1000):
    save = f"{sys.argv[2]}/{steps_left:03}/rps.dat"
    os.makedirs(os.path.dirname(save))
    shutil.copy(sys.argv[1], save)
    if os.fork() == 0:
        Users(save).load_users()
        os._exit(0)
    if os.wait()[1] != signal.SIGKILL:
        break
"""


@posix_only
@pytest.mark.parametrize("released", [VERSION_1, VERSION_3], ids=["version 1", "version 3"])
def test_a_kill_at_any_step_of_the_migration_leaves_one_version_or_the_other(tmp_path, released):
    subprocess.run([sys.executable, "-c", KILLER, released, tmp_path], cwd=ROOT, check=True)
    *killed, finished = sorted(tmp_path.glob("*/rps.dat"))
    old = contents(released)
    new = contents(finished)
    assert new[0] == len(schema.MIGRATIONS)
    half_written = [
        save
        for save in killed
        if save.with_name("rps.dat-journal").exists() and save.read_bytes() != released.read_bytes()
    ]
    assert len(half_written) > 5
    left = [contents(save) for save in killed]
    assert old in left
    assert new in left
    assert all(found in (old, new) for found in left)
    for save in half_written[::10]:
        assert (counts(save, "Björn"), contents(save)) == ((2, 1, 1), new)
