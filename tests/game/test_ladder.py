"""The ladder's rule, and the older ones that unfinished matches can still have."""

import pytest

from rps_gui.game.moves import Outcome
from rps_gui.game.rules.knockdown import Knockdowns
from rps_gui.game.rules.older import NotBehind, TenAhead

WIN, TIE, LOSS = Outcome


def stars_and_verdict(rule, outcomes):
    tally = rule.first_tally()
    for letter in outcomes:
        assert tally.verdict is None
        tally = rule.after_round(tally, Outcome("TWL".index(letter)))
    return tally.stars, tally.verdict


@pytest.mark.parametrize(
    ("outcomes", "stars", "verdict"),
    [
        ("WWW", 0, None),
        ("WWWW", 1, None),
        ("WWWTWWWLWWW", 0, None),
        ("W" * 7, 1, None),
        ("W" * 8, 2, None),
        ("W" * 11, 2, None),
        ("W" * 12, 3, WIN),
        ("L" * 36, 0, None),
        ("L" * 37, 0, LOSS),
        ("L" * 36 + "WWWW", 1, LOSS),
        ("L" * 32 + "W" * 8, 2, WIN),
        ("L" * 29 + "W" * 8, 2, WIN),
        ("L" * 28 + "W" * 12, 3, WIN),
        ("W" * 8 + "L" * 29, 2, WIN),
    ],
)
def test_four_wins_in_a_row_are_a_star_and_two_stars_win(outcomes, stars, verdict):
    assert stars_and_verdict(Knockdowns(), outcomes) == (stars, verdict)


@pytest.mark.parametrize(
    ("rounds", "stars"), [(10, 3), (18, 3), (19, 2), (28, 2), (29, 1), (40, 1)]
)
def test_the_older_rule_gives_stars_for_speed(rounds, stars):
    assert stars_and_verdict(TenAhead(), "T" * (rounds - 10) + "W" * 10) == (stars, WIN)


@pytest.mark.parametrize(
    ("outcomes", "verdict"),
    [
        ("W" * 30, None),
        ("WL" * 25, WIN),
        ("T" * 49 + "L", LOSS),
        ("L" * 25, None),
        ("L" * 26, LOSS),
    ],
)
def test_the_older_last_rung_asks_only_not_to_be_behind(outcomes, verdict):
    assert stars_and_verdict(NotBehind(50), outcomes)[1] is verdict
