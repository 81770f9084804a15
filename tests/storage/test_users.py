import shutil

import pytest

from rps_gui import SaveError, User, Users
from tests.helpers import (
    VERSION_1,
    P,
    R,
    S,
    add_player,
    counts,
    find,
    names,
    new_user,
    posix_only,
    query,
    read_only,
)

TAKEN = "[!]Error: This User already exists."
UNKNOWN = "[!]Error: This User doesn't exist."


def test_reading_never_creates_a_save(users, folder, reported):
    users.load_users()
    assert users.read_user("Ann") == (False, None)
    assert not users.update_user(User("Ann", 1, 0, 0))
    assert not users.delete_user("Ann")
    users.save_users()
    assert reported == ["[!]Error: Could not find previous users game data.", *[UNKNOWN] * 3]
    assert not folder.exists()


def test_the_default_save_is_in_the_data_folder(save):
    assert Users().create_user("Ann")
    assert counts(save, "Ann") == (0, 0, 0)


def test_a_taken_or_bad_name_is_refused_and_changes_nothing(users, save, reported):
    add_player(save, "John", 2, 1, 3)
    assert users.create_user(" john ") is False
    assert users.create_user("") is False
    assert users.read_user("\udcff") == (False, None)
    assert reported == [TAKEN, "[!]Error: A name cannot be empty.", UNKNOWN]
    found, john = users.read_user("JOHN")
    assert (found, john.get_username(), john.score) == (True, "John", (2, 1, 3))


def test_the_age_is_saved(save):
    Users(save, clock=lambda: 1000).create_user("Ann")
    assert find(Users(save, clock=lambda: 1900), "Ann").get_age() == "15m"


def test_two_copies_add_up_even_after_both_exit(save):
    add_player(save, "Ann")
    one, other = Users(save), Users(save)
    first, second = find(one, "Ann"), find(other, "Ann")
    for _ in range(2):
        one.record_round(first, R, S)
    for _ in range(3):
        other.record_round(second, R, P)
    other.save_users()
    one.save_users()
    assert second.score == counts(save, "Ann") == (2, 0, 3)
    assert query(save, "SELECT count(*) FROM rounds") == [(5,)]


def test_a_setters_work_survives_reading_and_playing(users, save):
    ann = new_user(users, "Ann")
    ann.set_user_wins(10)
    assert find(users, "Ann") is ann
    users.record_round(ann, R, S)
    assert ann.score == counts(save, "Ann") == (11, 0, 0)


def test_setters_are_written_once(users, save):
    ann = new_user(users, "Ann")
    ann.set_user_wins(4)
    users.save_users()
    Users(save).record_round(User("Ann"), R, R)
    users.save_users()
    assert counts(save, "Ann") == (4, 1, 0)


def test_saving_neither_revives_a_deleted_player_nor_hits_their_namesake(users, save):
    ann = new_user(users, "Ann")
    ann.set_user_wins(9)
    assert Users(save).delete_user("ann")
    users.save_users()
    assert names(users) == []
    add_player(save, "Ann", 1)
    users.save_users()
    with pytest.raises(SaveError, match="deleted"):
        users.record_round(ann, R, S)
    assert counts(save, "Ann") == (1, 0, 0)


def test_an_update_by_the_callers_own_user_reaches_the_one_that_was_handed_out(users, save):
    ann = new_user(users, "Ann")
    ann.set_user_wins(9)  # the later update wins
    assert users.update_user(User("ann", 3, 2, 1))
    users.save_users()
    assert ann.score == counts(save, "Ann") == (3, 2, 1)


def test_the_printed_blocks(users, save, capsys):
    add_player(save, "John", 2, 1, 3)
    add_player(save, "ひらがな", 1, 0, 1)
    users.display_highscore()
    User("Johnny", 0, 0, 0, created=0, clock=lambda: 4).display_user()
    assert capsys.readouterr().out.splitlines() == [
        "Rank  Name      Win%  Wins  Ties  Losses",
        "1     ひらがな  0.50  1     0     1",
        "2     John      0.33  2     1     3",
        "Username: Johnny",
        "Wins  Ties  Losses  Age",
        "0     0     0       4s",
    ]


def test_names_and_paths_stay_text(tmp_path):
    users = Users(tmp_path / "a b#%41&" / "rps.dat")
    for name in ("'); DROP TABLE players;--", "50%", "5_%", "../x"):
        assert users.create_user(name)
        assert find(users, name).get_username() == name


@posix_only
def test_a_read_only_save_of_version_1_can_still_be_read(users, save):
    save.parent.mkdir()
    shutil.copy(VERSION_1, save)
    with read_only(save):
        assert users.read_user("Björn")[1].get_round() == 4
        with pytest.raises(SaveError, match="read-only"):
            users.create_user("Ann")
    assert save.read_bytes() == VERSION_1.read_bytes()
