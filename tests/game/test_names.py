import pytest

from rps_gui.game.players.names import name_key, safe_to_draw, search_key
from tests.helpers import add_player, query


@pytest.mark.parametrize(
    ("typed", "name"),
    [("jose", "José"), ("ISIK", "Işık"), ("soren", "Søren"), ("αννα", "Άννα"), ("ann", "Ａｎｎ")],
)
def test_a_search_ignores_accents_and_case(typed, name):
    assert search_key(typed) == search_key(name)
    assert name_key(typed) != name_key(name)


@pytest.mark.parametrize(
    ("first", "second"), [("Işık", "IŞIK"), ("IŞIK", "ışık"), ("Ali Işık", "ALİ IŞIK")]
)
def test_turkish_capitals_are_the_same_player(users, reported, first, second):
    assert users.create_user(first)
    assert not users.create_user(second)
    assert reported == ["[!]Error: This User already exists."]


def test_names_that_differ_in_turkish_stay_apart(save):
    for name in ("Sila", "Sıla"):
        add_player(save, name)
    assert query(save, "SELECT name_key FROM players ORDER BY id") == [("sila",), ("sıla",)]


@pytest.mark.parametrize("name", ["Nguyễn", "श्रीकृष्ण", "น้ำผึ้ง", "مُحَمَّد", "\ufdfd"])
def test_real_names_are_shown_whole(name):
    assert safe_to_draw(name) == name
