import itertools
from collections import defaultdict

import pytest

from rps_gui.game.moves import Outcome
from rps_gui.game.rules.older import Challenge, Final
from rps_gui.game.score import Score


def test_luck_wins_one_challenge_in_twenty():
    chances, won = {Score(): 1.0}, 0.0
    while chances:
        following = defaultdict(float)
        for (score, chance), outcome in itertools.product(chances.items(), Outcome):
            after = score.after(outcome)
            if not Challenge().is_over(after):
                following[after] += chance / 3
            elif Challenge().verdict(after) is Outcome.WIN:
                won += chance / 3
        chances = following
    assert won == pytest.approx(0.05, abs=0.005)


@pytest.mark.parametrize(
    ("rounds", "stars"), [(10, 3), (18, 3), (19, 2), (28, 2), (29, 1), (40, 1)]
)
def test_stars(rounds, stars):
    assert Challenge().stars(Score(10, rounds - 10, 0)) == stars


@pytest.mark.parametrize(
    ("score", "over", "verdict"),
    [
        (Score(30, 0, 0), False, Outcome.WIN),
        (Score(20, 10, 20), True, Outcome.WIN),
        (Score(20, 9, 21), True, Outcome.LOSS),
        (Score(0, 0, 25), False, Outcome.LOSS),
        (Score(0, 0, 26), True, Outcome.LOSS),
    ],
)
def test_the_final_asks_only_not_to_be_behind(score, over, verdict):
    assert (Final().is_over(score), Final().verdict(score)) == (over, verdict)
