"""A deleted player is only marked. Nothing that is done to them changes anybody else."""

import pytest

from rps_gui.game.ladder import rungs
from rps_gui.game.match import Mode, Setup
from rps_gui.game.players.player import DELETED_PLAYER
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.strangers import record
from rps_gui.storage.save import backups, restoring
from rps_gui.storage.transfer.exporting import export
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveChanged
from tests.helpers import names, query, rps
from tests.storage.running_copy import RunningCopy, get


@pytest.fixture
def game(save):
    """Zoë has played every mode, and has an unfinished match in each."""
    game = RunningCopy(save, report=lambda _line: None)
    uid = game.cups.start(game.create("Zoë", "Bo", "Cy"), 1).uid
    get(game.next_in_cup(uid), "W")
    get(game.next_in_cup(uid), "W")
    get(game.start("Zoë", Setup("mind-reader", FirstTo(5))), "WWL")
    get(game.start("Zoë", rungs.setup_for(rungs.RUNGS[-1])), "W" * 100)
    get(game.start("Zoë", rungs.setup_for(rungs.RUNGS[0])), "W")
    get(game.start("Zoë", record.setup_for(204816, today=20270101)), "T")
    get(game.start_two("Bo", "Zoë", FirstTo(3)), "WL")
    return game


def boards(game):
    results = game.results
    found = [results.ladder(), results.strangers(), results.friends(), game.cups.cups_won()]
    return [{player.name for player in board} for board in [game.players.listed(), *found]]


def all_about(game, name):
    player = game.player(name)
    return player, game.past(name), game.unfinished(name), game.results.ladder_of(player)


def test_a_deleted_player_is_in_no_board_export_or_import(game, tmp_path):
    assert all("Zoë" in board for board in boards(game))
    assert game.users.delete_user("zoë")
    assert not any("Zoë" in board for board in boards(game))
    assert "Zoë" not in rps("scores").stdout
    for table in ("scores", "rounds"):
        export(game.save, table, tmp_path / "out.csv")
        assert "Bo" in (tmp_path / "out.csv").read_text("utf-8")
        assert "Zoë" not in (tmp_path / "out.csv").read_text("utf-8")
    assert backups.names_in(backups.make(game.save.path, "manual", 1e9)) == ["Cy", "Bo"]
    there = RunningCopy(tmp_path / "there" / "rps.dat")
    import_players(there.save, game.save.path)
    assert (names(there.users), there.players.listed(deleted=True)) == (["Bo", "Cy"], [])


def test_for_users_a_deleted_player_does_not_exist(game, capsys):
    _found, zoe = game.users.read_user("Zoë")
    game.users.delete_user("Zoë")
    zoe.set_user_wins(50)
    game.users.save_users()
    game.users.display_highscore()
    assert "Zoë" not in capsys.readouterr().out
    assert game.users.read_user("Zoë") == (False, None)
    assert (game.users.update_user(zoe), game.users.delete_user("Zoë")) == (False, False)
    assert game.players.find_deleted("Zoë").score == (2, 0, 1)
    assert game.users.create_user("Zoë")
    assert game.player("Zoë").score == (0, 0, 0)


@pytest.mark.parametrize("by_import", [False, True])
def test_everything_comes_back_after_a_restart(game, save, by_import):
    before = all_about(game, "Zoë"), all_about(game, "Bo")
    backup = backups.make(save, "manual", 1e9)
    game.users.delete_user("Zoë")
    later = RunningCopy(save)
    if by_import:
        assert str(import_players(later.save, backup.path)[1]) == "Zoë is back."
    else:
        later.players.bring_back(later.players.find_deleted("ZOË"))
    assert (all_about(later, "Zoë"), all_about(later, "Bo")) == before
    assert (later.player("Zoë").has_crown, later.champions()) == (True, {"Zoë": 1})
    assert {match.setup.mode for match in later.unfinished("Zoë")} == set(Mode)


def test_coming_back_does_not_replace_a_new_namesake_and_happens_once(game):
    zoe = game.player("Zoë")
    game.users.delete(zoe)
    game.create("Zoë")
    for _twice in range(2):
        assert game.players.bring_back(zoe).name == "Zoë (2)"
    assert (game.player("Zoë").score, game.player("Zoë (2)").score) == ((0, 0, 0), (2, 0, 1))


def test_deleting_for_good_removes_their_rows_and_keeps_the_rivals_side(game, save):
    zoe = game.player("Zoë")
    game.players.delete_for_good(zoe)  # Another window may have brought her back.
    assert game.player("Zoë") == zoe
    game.users.delete(zoe)
    game.players.delete_for_good(zoe)
    assert game.players.listed(deleted=True) == []
    assert query(save, "SELECT count(*) FROM rounds") == [(4,)]
    assert query(save, "SELECT count(*) FROM forecasts") == [(0,)]
    assert [(match.right, match.score) for match in game.past("Bo")] == [
        (DELETED_PLAYER, (1, 0, 1)),
        (DELETED_PLAYER, (0, 0, 1)),
    ]
    with pytest.raises(SaveChanged, match="gone"):
        game.players.bring_back(zoe)


def test_a_match_against_a_deleted_player_cannot_go_on(game):
    [offered] = game.unfinished("Bo")
    running = game.starter.resume(offered)
    game.users.delete_user("Zoë")
    assert game.unfinished("Bo") == []
    with pytest.raises(SaveChanged):
        game.starter.resume(offered)
    with pytest.raises(SaveChanged):
        get(running, "W")
    assert game.past("Bo")[0].score == (1, 0, 1)


def test_a_window_is_told_when_its_match_has_gone_with_a_restore(game, save):
    backup = backups.make(save, "manual", 1e9)
    gone = game.start("Cy", Setup("random", FirstTo(3)))
    restoring.restore(game.save, backup)
    new = game.start("Cy", Setup("random", FirstTo(3)))
    assert new.match.id == gone.match.id
    with pytest.raises(SaveChanged):
        get(gone, "W")
