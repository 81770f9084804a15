"""Deletion and Start Over, and the ways back from them."""

import itertools

import pytest

from rps_gui import Users
from rps_gui.game import ladder
from rps_gui.game.match import Format, Kind, Mode, Setup
from rps_gui.opponents import CATALOGUE
from rps_gui.play.host import Host
from rps_gui.storage.safety import deletion, good_backups, recovery
from rps_gui.storage.save import backups, careers, ladders
from rps_gui.storage.transfer.importing import import_players
from tests.helpers import (
    P,
    R,
    S,
    add_player,
    career,
    counts,
    find,
    names,
    new_user,
    play,
    player,
    query,
    ranking,
)

FIRST_TO_5 = Format(Kind.TOURNAMENT, 5)


@pytest.fixture
def users(save):
    return Users(save, clock=itertools.count(1_700_000_000).__next__)


@pytest.fixture
def host(users):
    return Host(users, CATALOGUE, itertools.count(1).__next__)


def win(table, rounds):
    for _ in range(rounds):
        play(table, table.right.move.shifted(1))


@pytest.fixture
def veterans(users, save, host):
    """Ann has counts, a rung, forecasts, and two unfinished matches, one of them against Bob."""
    add_player(save, "Ann", 7, 0, 2)
    add_player(save, "Bob")
    ann, bob = player(users, "Ann"), player(users, "Bob")
    win(host.start(ann, ladder.setup_for(ladder.RUNGS[0])), 10)
    win(host.start(ann, Setup("mind-reader", FIRST_TO_5)), 3)
    table = host.start_two(ann, bob, FIRST_TO_5)
    for _ in range(2):
        table.right.move = S
        play(table, R)
    assert query(save, "SELECT count(*) FROM forecasts") == [(3,)]


def everything(host, name):
    """All that the game can show about a player."""
    who = player(host.users, name)
    rows = "FROM {} JOIN matches ON match_id = id WHERE player_id = ? ORDER BY id, number"
    with host.users.save.reading() as db:
        return {
            "career": career(host.users, name, 2e9),
            "ladder": ladders.progress(db, who.id),
            "rivals": careers.rivals(db, who.id),
            "unfinished": host.unfinished(who),
            "rounds": db.execute(f"SELECT played {rows.format('rounds')}", [who.id]).fetchall(),
            "forecasts": db.execute(f"SELECT rock {rows.format('forecasts')}", [who.id]).fetchall(),
        }


def undo(users, removed):
    deletion.bring_back(users.save, removed)


def take_from_the_backup(users, _removed):
    good = good_backups.find_latest(users.save.path)
    [ann] = [it for it in good.players if it.name == "Ann"]
    deletion.bring_back(users.save, recovery.read_player(good.backup, ann.id))


def restore(users, _removed):
    recovery.restore(users.save, backups.listed(users.save.path)[0])


@pytest.mark.usefixtures("veterans")
@pytest.mark.parametrize("way_back", [undo, take_from_the_backup, restore])
@pytest.mark.parametrize("remove", [deletion.delete_player, deletion.start_over])
def test_everything_comes_back_once_and_the_rival_loses_nothing(users, host, remove, way_back):
    ann, bob = everything(host, "Ann"), everything(host, "Bob")
    removed = remove(users.save, player(users, "Ann"))
    alone = everything(host, "Bob")
    assert (alone["rounds"], alone["rivals"][0][1:]) == (bob["rounds"], bob["rivals"][0][1:])
    assert alone["unfinished"] == {}

    way_back(users, removed)
    assert deletion.bring_back(users.save, removed) == ("Ann", False)
    assert (everything(host, "Ann"), everything(host, "Bob")) == (ann, bob)
    table = host.resume(player(users, "Bob"), Mode.TWO_PLAYERS)
    table.right.move = P
    play(table, R)
    assert table.match.score == (2, 0, 1)


@pytest.mark.usefixtures("veterans")
def test_start_over_leaves_a_player_with_their_name_and_age_only(users, save, host):
    before = player(users, "Ann")
    deletion.start_over(users.save, before)
    users.create_user("Newcomer")
    ann, newcomer = everything(host, "Ann"), everything(host, "Newcomer")
    assert ann.pop("career")[2:] == newcomer.pop("career")[2:]
    assert (ann, player(users, "Ann").identity) == (newcomer, before.identity)
    assert deletion.start_over(users.save, before) is None
    assert [backup.reason for backup in backups.listed(save)] == ["reset"]


@pytest.mark.usefixtures("veterans")
def test_undoing_start_over_keeps_the_rounds_played_since(users, save, host):
    before = everything(host, "Ann")
    removed = deletion.start_over(users.save, player(users, "Ann"))
    win(host.start(player(users, "Ann"), Setup("mind-reader", FIRST_TO_5)), 1)
    users.record_round(find(users, "Ann"), R, P)
    since = everything(host, "Ann")

    assert deletion.bring_back(users.save, removed) == ("Ann", True)
    both = everything(host, "Ann")
    assert counts(save, "Ann") == (7 + 3 + 1, 0, 2 + 1)
    assert both["career"].against == {"random": (7, 0, 3), "mind-reader": (4, 0, 0)}
    for part in ("rounds", "forecasts"):
        assert both[part] == before[part] + since[part]
    assert both["ladder"] == before["ladder"]
    assert both["unfinished"] == before["unfinished"] | since["unfinished"]


@pytest.mark.usefixtures("veterans")
@pytest.mark.parametrize("setup", [Setup("predictable"), ladder.setup_for(ladder.RUNGS[0])])
def test_undoing_start_over_counts_no_unscored_rounds_played_since(users, save, host, setup):
    before = counts(save, "Ann")
    removed = deletion.start_over(users.save, player(users, "Ann"))
    win(host.start(player(users, "Ann"), setup), 2)
    deletion.bring_back(users.save, removed)
    assert counts(save, "Ann") == before


def test_undo_keeps_the_players_place_among_equals(users):
    for name in ("Ann", "Bob", "Cy"):
        users.create_user(name)
    before = list(ranking(users))
    removed = [deletion.delete_player(users.save, player(users, name)) for name in ("Bob", "Ann")]
    assert [deletion.bring_back(users.save, data).name for data in removed] == ["Bob", "Ann"]
    assert list(ranking(users)) == before


def test_undo_does_not_replace_a_new_namesake(users, save):
    add_player(save, "Ann", 5)
    removed = deletion.delete_player(users.save, player(users, "Ann"))
    add_player(save, "ann", 1)
    assert deletion.bring_back(users.save, removed).name == "Ann (2)"
    assert (counts(save, "Ann"), counts(save, "Ann (2)")) == ((1, 0, 0), (5, 0, 0))


def test_undo_completes_an_older_copy_of_the_player_who_has_played_on(users, save, host):
    bob = new_user(users, "Bob")
    users.record_round(bob, R, S)
    older = backups.make(save, "daily", 1e9)
    users.record_round(bob, R, R)
    removed = deletion.delete_player(users.save, player(users, "Bob"))
    import_players(users.save, older.path)
    play(host.start(player(users, "Bob"), Setup("mind-reader")), R)
    since = career(users, "Bob").against["mind-reader"]

    deletion.bring_back(users.save, removed)
    assert names(users) == ["Bob"]
    assert career(users, "Bob").against == {"random": (1, 1, 0), "mind-reader": since}
    assert (sum(counts(save, "Bob")), len(career(users, "Bob").recent_rounds)) == (3, 3)


def test_a_sitting_that_went_on_in_two_ways_counts_its_beginning_once(users, save):
    bob = new_user(users, "Bob")
    users.record_round(bob, R, S)
    older = backups.make(save, "daily", 1e9)
    users.record_round(bob, R, R)
    recovery.restore(users.save, older)
    users.record_round(bob, R, P)

    replaced = backups.listed(save)[0]
    for _ in range(2):
        deletion.bring_back(users.save, recovery.read_player(replaced, player(users, "Bob").id))
        assert (counts(save, "Bob"), len(career(users, "Bob").recent_rounds)) == ((1, 1, 1), 3)
