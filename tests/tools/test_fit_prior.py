import random
import runpy

import pytest

from rps_gui.game.moves import Move, Round
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.arrows import ARROWS
from rps_gui.opponents.mind_reader.reader import MindReader
from tools.prior import fit_prior
from tools.prior.recorded_games import games_for_fitting, games_for_measuring

HEADER = "game,player_moves,opponent_moves\n"


def write_games(path, even_moves="R" * 30):
    """The people in odd-numbered games all cycle Rock, Paper, Scissors."""
    draw = random.Random(1).choices
    rows = [
        f"{game},{'RPS' * 10 if game % 2 else even_moves},{''.join(draw('RPS', k=30))}\n"
        for game in range(1, 13)
    ]
    path.write_text(HEADER + "".join(rows))
    return path


def fit(games_file):
    output = games_file.with_suffix(".py")
    fit_prior.main([str(games_file), "--output", str(output)])
    return output


def test_games_are_split_by_their_number(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text(HEADER + "1,RP,SS\n2,S,P\n3,,\n")
    assert games_for_fitting(path) == [
        [Round(Move.ROCK, Move.SCISSORS), Round(Move.PAPER, Move.SCISSORS)]
    ]
    assert games_for_measuring(path) == [[Round(Move.SCISSORS, Move.PAPER)]]


def test_the_fitted_prior_knows_the_habit_from_the_first_round(tmp_path, monkeypatch):
    fitted = runpy.run_path(fit(write_games(tmp_path / "games.csv")))
    assert list(fitted["WEIGHTS"]) == list(prior.WEIGHTS)
    for step in fitted["USUAL_STEPS"].values():
        assert step / abs(step) == pytest.approx(ARROWS[1], abs=0.02)

    monkeypatch.setattr(prior, "WEIGHTS", fitted["WEIGHTS"])
    monkeypatch.setattr(prior, "USUAL_STEPS", fitted["USUAL_STEPS"])
    reader = MindReader(1)
    reader.observe(Move.ROCK, Move.PAPER)
    assert reader.forecast().expected() == [Move.SCISSORS]


def test_even_numbered_games_leave_no_trace(tmp_path):
    one = fit(write_games(tmp_path / "one.csv", even_moves="R" * 30))
    other = fit(write_games(tmp_path / "other.csv", even_moves="SP" * 15))
    assert one.read_text() == other.read_text()
    assert "Brockbank" in one.read_text()


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "Cannot read"),
        (b"name,score\nAda,3\n", "needs the columns"),
        (HEADER.encode() + b"1,RPX,RPS\n", "needs the columns"),
        (HEADER.encode() + b"1,RP,RPS\n", "needs the columns"),
        (HEADER.encode() + b"1,RP\n", "needs the columns"),
        (b"\xff\xfe\x00", "needs the columns"),
        (HEADER.encode() + b"2,RPS,RPS\n", "no odd-numbered games"),
    ],
)
def test_an_unusable_file_is_refused_and_nothing_is_written(tmp_path, content, complaint):
    path = tmp_path / "games.csv"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(SystemExit, match=complaint):
        fit(path)
    assert not path.with_suffix(".py").exists()
