import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rps_gui import User
from rps_gui.game.players.names import BadName, clean_name, name_key, names_like
from rps_gui.game.players.player import Player
from rps_gui.game.ranking import ranked
from rps_gui.game.score import Score


@pytest.mark.parametrize(
    ("seconds", "age"),
    [(30, "30s"), (60, "1m"), (900, "15m"), (4242, "1h"), (57 * 3600, "57h"), (-5, "0s")],
)
def test_age_is_in_its_largest_whole_unit(seconds, age):
    assert User("Ann", 0, 0, 0, created=1000, clock=lambda: 1000 + seconds).get_age() == age


@pytest.mark.parametrize("count", ["wins", "ties", "losses"])
def test_setters_take_counts_and_nothing_else(count):
    user = User("Ann", 1, 1, 1)
    getattr(user, f"set_user_{count}")(5)
    for bad in (-1, 1.5, 10**30):
        with pytest.raises(ValueError, match="whole number"):
            getattr(user, f"set_user_{count}")(bad)
    assert getattr(user, f"get_user_{count}")() == 5
    assert user.get_round() == 7


def test_names_are_trimmed_collapsed_and_normalised():
    assert clean_name("  Bjo\u0308rn   Borg ") == "Björn Borg"
    assert clean_name("e\u0301" * 30) == "é" * 30


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("  ", "empty"),
        ("x" * 31, "at most 30"),
        ("\u200b\u200d", "visible"),
        ("\u3164", "visible"),
        ("\u0301", "visible"),
        ("a\x1b[2J", "control"),
        ("a\nb", "control"),
        ("a\u202eb", "text-direction"),
        ("a\udcff", "unreadable"),
    ],
)
def test_a_bad_name_is_refused_with_its_reason(name, reason):
    with pytest.raises(BadName, match=reason):
        clean_name(name)


@pytest.mark.parametrize("same", [" björn ", "BJÖRN", "Bjo\u0308rn", "Björn\u200b"])
def test_names_that_look_alike_are_one_player(same):
    assert name_key(same) == name_key("Björn") != name_key("Bjorn")


@given(st.text(st.characters(), max_size=50))
def test_any_text_can_be_made_into_allowed_and_distinct_names(text):
    names = list(itertools.islice(names_like(text), 12))
    assert [clean_name(name) for name in names] == names
    assert len(set(map(name_key, names))) >= 11  # "… (2)" may be the text itself


def order(*scores):
    """The players are called a, b, c and so on, the oldest first."""
    people = [Player(9 - age, age, "abcdef"[age], Score(*it)) for age, it in enumerate(scores)]
    return "".join(player.name for player in ranked(reversed(people)))


def test_equal_ratios_keep_their_order_and_no_rounds_come_last():
    assert order((0, 0, 0), (1, 0, 2), (0, 1, 0), (2, 2, 2), (1, 0, 0)) == "ebdca"


def test_ratios_are_compared_exactly():
    big = 10**14
    assert big / (big + 1) == (big + 1) / (big + 2)
    assert order((big, 0, 1), (big + 1, 0, 1)) == "ba"
