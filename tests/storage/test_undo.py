"""Deletion and Start Over, and the ways back from them."""

import itertools

import pytest
from rps_gui.storage.safety import deletion, good_backups, recovery
from rps_gui.storage.safety.undo import undo

from rps_gui import Users
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from rps_gui.storage.save import backups
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveChanged
from tests.helpers import (
    P,
    R,
    S,
    add_player,
    career,
    counts,
    find,
    history,
    names,
    new_user,
    play,
    player,
    query,
    ranking,
    rivals,
    unfinished,
)

FIRST_TO_5 = FirstTo(5)
TEN_ROUNDS = Series(10)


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
    win(host.start(ann, rungs.RUNGS[0].setup), 10)
    win(host.start(ann, Setup("mind-reader", FIRST_TO_5)), 3)
    table = host.start_two(ann, bob, Setup.for_two(FIRST_TO_5))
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
            "career": career(host.users, name)._replace(age=None),
            "ladder": history(host.users).ladder_progress(who),
            "rivals": rivals(host.users, who.name),
            "unfinished": unfinished(host.users, name),
            "rounds": db.execute(f"SELECT played {rows.format('rounds')}", [who.id]).fetchall(),
            "forecasts": db.execute(f"SELECT rock {rows.format('forecasts')}", [who.id]).fetchall(),
        }


def bring_back(users, name, backup):
    """Bring Back Player, agreeing to whatever it asks. Returns what Undo needs, if anything."""
    [good] = [it for it in good_backups.find_all(users.save.path) if it.backup == backup]
    [chosen] = [it for it in good.players if it.name == name]
    result = recovery.bring_back(users.save, backup, chosen.id)
    if isinstance(result, recovery.Replacement):
        return recovery.replace_record(users.save, result)
    return None


def back_up(users):
    return backups.make(users.save.path, "manual", users.save.clock())


def latest_backup(users):
    return backups.listed(users.save.path)[0]


def press_undo(users, removed):
    undo(users.save, removed)


def take_from_the_backup(users, _removed):
    bring_back(users, "Ann", backups.listed(users.save.path)[0])


def restore(users, _removed):
    recovery.restore(users.save, backups.listed(users.save.path)[0])


@pytest.mark.usefixtures("veterans")
@pytest.mark.parametrize("way_back", [press_undo, take_from_the_backup, restore])
@pytest.mark.parametrize("remove", [deletion.delete_player, deletion.start_over])
def test_everything_comes_back_once_and_the_rival_loses_nothing(users, host, remove, way_back):
    ann, bob = everything(host, "Ann"), everything(host, "Bob")
    removed = remove(users.save, player(users, "Ann"))
    alone = everything(host, "Bob")
    assert (alone["rounds"], alone["rivals"][0][1:]) == (bob["rounds"], bob["rivals"][0][1:])
    assert alone["unfinished"] == {}

    way_back(users, removed)
    assert undo(users.save, removed) == ("Ann", False)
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

    assert undo(users.save, removed) == ("Ann", True)
    both = everything(host, "Ann")
    assert counts(save, "Ann") == (7 + 3 + 1, 0, 2 + 1)
    assert both["career"].against == {"random": (7, 0, 3), "mind-reader": (4, 0, 0)}
    for part in ("rounds", "forecasts"):
        assert both[part] == before[part] + since[part]
    assert both["ladder"] == before["ladder"]
    assert both["unfinished"] == before["unfinished"] | since["unfinished"]


@pytest.mark.usefixtures("veterans")
@pytest.mark.parametrize("setup", [Setup("predictable"), rungs.RUNGS[0].setup])
def test_undoing_start_over_counts_no_unscored_rounds_played_since(users, save, host, setup):
    before = counts(save, "Ann")
    removed = deletion.start_over(users.save, player(users, "Ann"))
    win(host.start(player(users, "Ann"), setup), 2)
    undo(users.save, removed)
    assert counts(save, "Ann") == before


def test_undo_keeps_the_players_place_among_equals(users):
    for name in ("Ann", "Bob", "Cy"):
        users.create_user(name)
    before = list(ranking(users))
    removed = [deletion.delete_player(users.save, player(users, name)) for name in ("Bob", "Ann")]
    assert [undo(users.save, data).name for data in removed] == ["Bob", "Ann"]
    assert list(ranking(users)) == before


def test_undo_does_not_replace_a_new_namesake(users, save):
    add_player(save, "Ann", 5)
    removed = deletion.delete_player(users.save, player(users, "Ann"))
    add_player(save, "ann", 1)
    assert undo(users.save, removed).name == "Ann (2)"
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

    undo(users.save, removed)
    assert names(users) == ["Bob"]
    assert career(users, "Bob").against == {"random": (1, 1, 0), "mind-reader": since}
    assert (sum(counts(save, "Bob")), len(career(users, "Bob").recent_rounds)) == (3, 3)


def play_two(table, outcomes):
    """The left one plays Rock, and has these outcomes."""
    for outcome in outcomes:
        table.right.move = {"W": S, "T": R, "L": P}[outcome]
        play(table, R)


def play_computer(table, outcomes):
    for outcome in outcomes:
        play(table, table.right.move.shifted("TWL".index(outcome)))


def past(users, name):
    """The score of each past match, the latest first, and whether it was left unfinished."""
    return [(match.score, match.abandoned) for match in career(users, name).past_matches]


def unfinished_scores(host, name):
    return [match.score for match in host.store.unfinished(player(host.users, name)).values()]


@pytest.fixture
def people(users):
    """Finds a player as they are by now."""
    for name in ("Ann", "Bo", "Cy"):
        users.create_user(name)
    return lambda name: player(users, name)


def test_a_finished_match_never_changes(users, host, people):
    table = host.start_two(people("Ann"), people("Bo"), Setup.for_two(FIRST_TO_5))
    play_two(table, "LL")
    backup = back_up(users)
    play_two(table, "LLL")
    deletion.delete_player(users.save, people("Ann"))
    bring_back(users, "Ann", backup)
    assert (unfinished_scores(host, "Ann"), past(users, "Ann")) == ([], [((0, 0, 2), True)])
    host.start_two(people("Ann"), people("Cy"), Setup.for_two(FIRST_TO_5))
    assert past(users, "Bo") == [((5, 0, 0), False)]


def test_a_match_between_two_is_offered_only_while_both_sides_agree(users, host, people):
    table = host.start_two(people("Ann"), people("Bo"), Setup.for_two(FIRST_TO_5))
    play_two(table, "W")
    backup = back_up(users)
    play_two(table, "W")
    recovery.restore(users.save, backup)
    replaced = latest_backup(users)
    play_two(host.resume(people("Ann"), Mode.TWO_PLAYERS), "L")

    bring_back(users, "Ann", replaced)
    assert (unfinished_scores(host, "Ann"), unfinished_scores(host, "Bo")) == ([], [])
    assert (past(users, "Ann"), past(users, "Bo")) == ([((2, 0, 0), True)], [((1, 0, 1), True)])

    bring_back(users, "Bo", replaced)
    play_two(host.resume(people("Bo"), Mode.TWO_PLAYERS), "WWW")
    assert (past(users, "Ann"), past(users, "Bo")) == ([((5, 0, 0), False)], [((0, 0, 5), False)])


def test_a_side_that_is_a_round_behind_does_not_agree(users, host, people):
    table = host.start_two(people("Ann"), people("Bo"), Setup.for_two(FIRST_TO_5))
    play_two(table, "W")
    backup = back_up(users)
    play_two(table, "W")
    bring_back(users, "Ann", backup)
    assert (past(users, "Ann"), past(users, "Bo")) == ([((1, 0, 0), True)], [((0, 0, 2), True)])


@pytest.mark.parametrize("way_back", ["Bring Back Player", "Undo"])
def test_a_match_that_ended_in_two_ways_counts_once(users, save, host, people, way_back):
    table = host.start(people("Ann"), Setup("random", TEN_ROUNDS))
    play_computer(table, "W" * 9)
    backup = back_up(users)
    play_computer(table, "L")
    change = deletion.start_over(users.save, people("Ann"))
    lost_the_last = latest_backup(users)
    recovery.restore(users.save, backup)
    play_computer(host.resume(people("Ann"), Mode.COMPUTER), "T")
    if way_back == "Undo":
        assert not undo(users.save, change).was_needed
        assert (counts(save, "Ann"), past(users, "Ann")) == ((9, 1, 0), [((9, 1, 0), False)])
    else:
        bring_back(users, "Ann", lost_the_last)
        assert (counts(save, "Ann"), past(users, "Ann")) == ((9, 0, 1), [((9, 0, 1), False)])


def test_each_backup_in_turn_gives_just_the_record_that_it_holds(users, save, host, tmp_path):
    (tmp_path / "mira.csv").write_text("Name,Wins,Ties,Losses\nMira,70,0,0\n")
    import_players(users.save, tmp_path / "mira.csv")
    deletion.start_over(users.save, player(users, "Mira"))
    win(host.start(player(users, "Mira"), Setup("random", FIRST_TO_5)), 5)
    deletion.start_over(users.save, player(users, "Mira"))
    won_five, imported = backups.listed(save)

    first = bring_back(users, "Mira", imported)
    assert (counts(save, "Mira"), past(users, "Mira")) == ((70, 0, 0), [])
    second = bring_back(users, "Mira", won_five)
    assert (counts(save, "Mira"), past(users, "Mira")) == ((5, 0, 0), [((5, 0, 0), False)])
    assert career(users, "Mira").against == {"random": (5, 0, 0)}
    undo(users.save, second)
    assert (counts(save, "Mira"), past(users, "Mira")) == ((70, 0, 0), [])
    undo(users.save, first)
    assert counts(save, "Mira") == (0, 0, 0)


def test_bring_back_and_its_undo_each_set_the_wins_the_ties_and_the_losses(users, save, host):
    add_player(save, "Ann", 7, 4, 2)
    backup = back_up(users)
    play_computer(host.start(player(users, "Ann"), Setup("random")), "WTTL")
    change = bring_back(users, "Ann", backup)
    assert counts(save, "Ann") == (7, 4, 2)
    undo(users.save, change)
    assert counts(save, "Ann") == (8, 6, 3)


def test_undoing_bring_back_keeps_what_was_played_since(users, save, host, people):
    play_computer(host.start(people("Ann"), Setup("random")), "WW")
    backup = back_up(users)
    deletion.start_over(users.save, people("Ann"))
    play_computer(host.start(people("Ann"), Setup("random")), "T")
    change = bring_back(users, "Ann", backup)
    play_computer(host.start(people("Ann"), Setup("random")), "L")
    assert undo(users.save, change).was_needed
    assert counts(save, "Ann") == (0, 1, 1)
    assert [score for score, _left in past(users, "Ann")] == [(0, 0, 1), (0, 1, 0)]
    assert not undo(users.save, change).was_needed


def test_a_match_whose_rival_has_started_over_is_a_past_match(users, host, people):
    play_two(host.start_two(people("Ann"), people("Bo"), Setup.for_two(FIRST_TO_5)), "WWTL")
    deletion.start_over(users.save, people("Ann"))
    assert (unfinished_scores(host, "Bo"), past(users, "Bo")) == ([], [((1, 1, 2), True)])


def test_the_match_that_is_open_in_the_backup_is_open_afterwards(users, host, people):
    setup = rungs.RUNGS[0].setup
    play_computer(host.start(people("Ann"), setup), "L")
    deletion.start_over(users.save, people("Ann"))
    play_computer(host.start(people("Ann"), setup), "W" * 8)
    recovery.restore(users.save, latest_backup(users))
    bring_back(users, "Ann", latest_backup(users))
    assert (unfinished_scores(host, "Ann"), past(users, "Ann")) == ([(8, 0, 0)], [])


def test_after_undo_a_match_that_never_began_gives_way_to_the_old_one(users, host, people):
    setup = rungs.RUNGS[0].setup
    play_computer(host.start(people("Ann"), setup), "W" * 9)
    change = deletion.start_over(users.save, people("Ann"))
    host.start(people("Ann"), setup)
    undo(users.save, change)
    assert unfinished_scores(host, "Ann") == [(9, 0, 0)]


def test_a_window_is_told_when_its_match_has_gone_with_a_restore(users, save, host, people):
    backup = back_up(users)
    here = host.start(people("Ann"), Setup("random"))
    play_computer(here, "W")
    recovery.restore(users.save, backup)
    play_computer(host.start(people("Ann"), Setup("random")), "L")
    with pytest.raises(SaveChanged):
        play_computer(here, "W")
    assert counts(save, "Ann") == (0, 0, 1)


def test_an_unfinished_challenge_can_be_restored_and_won_by_knowing_its_moves(users, host, people):
    table = host.start(people("Ann"), rungs.RUNGS[0].setup)
    play_computer(table, "W")
    backup = back_up(users)
    seen = play(table, R)
    recovery.restore(users.save, backup)
    table = host.resume(people("Ann"), Mode.LADDER)
    play(table, seen[0].opponent.shifted(1))
    assert table.match.score == (2, 0, 0)


@pytest.mark.parametrize("way_back", [press_undo, take_from_the_backup])
def test_a_record_comes_back_without_undoing_a_renaming(users, save, host, people, way_back):
    play_computer(host.start(people("Ann"), Setup("random")), "WW")
    change = deletion.start_over(users.save, people("Ann"))
    query(save, "UPDATE players SET name = 'Anna', name_key = 'anna', face = 7 WHERE name = 'Ann'")
    way_back(users, change)
    assert sorted(names(users)) == ["Anna", "Bo", "Cy"]
    assert query(save, "SELECT wins, face FROM players WHERE name = 'Anna'") == [(2, 7)]
