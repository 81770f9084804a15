import re
import signal
import subprocess
import sys

import pytest

from rps_gui import Users
from rps_gui.cli import main
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.random_opponent import RandomOpponent
from tests.helpers import ROOT, RPS, Terminal, add_player, counts, locked, posix_only, rps

MAIN_MENU = """Rock Paper Scissors
-------------------
[1] Start a New Game
[2] Load a Game
[3] Display High Scores
[4] Exit
What would you like to do?"""
GAME_MENU = """RPS Game Menu
-------------
[1] Play a Round
[2] View Stats
[3] Exit
What would you like to do?"""
TRANSCRIPT = f"""{MAIN_MENU}
What is your name?
Hello Johnny. Let's play!
{GAME_MENU}
Username: Johnny
Wins Ties Losses Age
0 0 0 4s
{GAME_MENU}
Round #1
[1] Rock
[2] Paper
[3] Scissors
What would you like to do?
Rock beats Scissors..You lose =(
{GAME_MENU}
{MAIN_MENU}
Rank Name Win% Wins Ties Losses
1 Stephanie 0.50 1 0 1
2 John 0.33 2 1 3
3 Johnny 0.00 0 0 1
{MAIN_MENU}
Thank you for playing Rock Paper Scissors!"""


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def test_the_classic_transcript(save, monkeypatch, capsys, tmp_path):
    add_player(save, "Stephanie", 1, 0, 1)
    add_player(save, "John", 2, 1, 3)
    # With the seed 1, Random opens with Rock.
    monkeypatch.setitem(
        CATALOGUE, "random", CATALOGUE["random"]._replace(create=lambda _: RandomOpponent(1))
    )
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (tmp_path / "typed").write_text("1\nJohnny\n2\n1\n3\n3\n3\n4\n")
    with (tmp_path / "typed").open() as typed:
        monkeypatch.setattr(sys, "stdin", typed)
        assert main(["classic"]) == 0
    assert lines(re.sub(r"\d+s\n", "4s\n", capsys.readouterr().out)) == lines(TRANSCRIPT)


def test_name_errors_return_to_the_main_menu():
    said = lines(rps("classic", typed="2\nAnn\n1\nAnn\n3\n1\n ann\n2\nANN\n").stdout)
    assert said[0] == "[!]Error: Could not find previous users game data."
    for error in ("This User doesn't exist.", "This User already exists."):
        assert said[said.index(f"[!]Error: {error}") + 1] == "Rock Paper Scissors"
    assert "Welcome back Ann. Let's play!" in said


def test_a_tournament_takes_words_letters_and_numbers_from_zero(folder):
    said = lines(rps("tournament", "--wins", 2, "--seed", 0, typed="0\nROCK\ns\n0\n").stdout)
    assert said[2:5] == [
        "You picked Rock. The computer picked Rock.",
        "You both picked Rock! It's a tie",
        "Score: You 0, computer 0, 1 tie.",
    ]
    assert said[-4:] == ["You won: 2", "Computer won: 1", "Draws: 1", "You are the better player!"]
    assert not folder.exists()


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        ("2\n3\n", "Ann is the better player!"),
        ("3\n1\n", "The computer is the better player."),
        ("2\n1\n", "Dead even: nobody is the better player."),
    ],
)
def test_a_series_reaches_each_verdict(moves, verdict, folder):
    said = lines(rps("series", "--opponent", "predictable", typed="Ann\n0\n2\n" + moves).stdout)
    assert "That is not valid. Use a whole number from 1 to 1,000." in said
    assert "Round #2" in said
    assert said[-1] == verdict
    assert not folder.exists()


@pytest.mark.parametrize(("opponent", "line"), [("habit", "Its habit"), ("mind-reader", "It ")])
def test_opponents_speak_in_the_terminal_too(opponent, line):
    said = rps("series", "--opponent", opponent, "--seed", 1, typed="Ann\n1\nr\n").stdout
    assert f"\n{line}" in said


def test_a_secret_of_several_lines_is_set_out_under_two_headings():
    said = rps("series", "--opponent", "grudge", "--seed", 1, typed="Ann\n1\nr\n").stdout
    cases = "  After it wins: .+\n  After it loses or ties: .+\n"
    habit = cases.replace(":", ",")
    assert re.search(f"\n\nIts secret:\n{habit}To beat it:\n{cases}$", said)


BAD = [b"x", b"", b" ", b"-1", b"99", b"1.5", "²".encode(), b"9" * 5000, b"a" * 2**20, b"\xff\xfe"]


@pytest.mark.parametrize(
    ("command", "before", "after"),
    [
        ("classic", b"", b"4\n"),
        ("classic", b"1\nAnn\n", b"3\n4\n"),
        ("classic", b"1\nAnn\n1\n", b"p\n3\n4\n"),
        ("tournament", b"", b"r\n"),
        ("series", b"Ann\n1\n", b"r\n"),
    ],
)
def test_bad_answers_are_asked_again(command, before, after):
    done = rps(command, typed=before + b"\n".join(BAD) + b"\n" + after)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("not valid") == len(BAD)


def test_a_name_of_undecodable_bytes_is_not_valid():
    assert rps("classic", typed=b"1\nA\xff\nAnn\n").stdout.count("not valid") == 1


def test_a_terminal_that_cannot_encode_a_name_still_works(save):
    add_player(save, "ひらがな")
    done = rps("scores", env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, lines(done.stdout)[1]) == (0, "1 ???? 0.00 0 0 0")


@pytest.mark.parametrize("name", ["Björn", "ひらがな"])
def test_names_and_folders_in_any_script_survive_under_lang_c(tmp_path, name):
    c_locale = {"LANG": "C", "LC_ALL": "C", "PYTHONIOENCODING": ""}
    rps("classic", "--data-dir", tmp_path / name, typed=f"1\n{name}\n", env=c_locale)
    assert name in rps("--data-dir", tmp_path / name, "scores", env=c_locale).stdout


@posix_only
@pytest.mark.parametrize("number", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_signals_lose_no_round(save, number):
    with Terminal(1, "Ann", 1, "r", 1, "p", 1, "s") as terminal:
        terminal.process.send_signal(getattr(signal, number))
        assert terminal.process.communicate()[1] == b""
        assert terminal.process.returncode == (-9 if number == "SIGKILL" else 0)
    assert sum(counts(save, "Ann")) == 3


def test_a_closed_pipe_is_quiet(save):
    with Terminal(1, "Ann", 1, "r") as terminal:
        terminal.process.stdout.close()
        terminal.process.stdin.write(b"2\n")
        terminal.process.stdin.close()
        assert (terminal.process.stderr.read(), terminal.process.wait()) == (b"", 0)
    assert sum(counts(save, "Ann")) == 1


def test_two_terminals_add_up_and_hear_of_a_deletion(save):
    with Terminal(1, "Ann") as one, Terminal(2, "Ann") as other:
        one.answer(1, "r", 1, "r")
        assert "Round #3" in other.answer(1, "r", 1, "r", 1, "r")
        assert sum(counts(save, "Ann")) == 5
        one.answer(1)
        Users(save).delete_user("Ann")
        said = one.answer("r")
    assert "deleted" in said
    assert "[1] Start a New Game" in said


def test_an_unsaved_round_stays_hidden_until_a_retry_works(save):
    with Terminal(1, "Ann", 1) as terminal:
        with locked(save):
            said = terminal.answer("r")
        assert "This round was not saved." in said
        assert "Rock" not in said
        assert "Rock" in terminal.answer(1)
    assert sum(counts(save, "Ann")) == 1


def test_the_terminal_loads_no_qt():
    done = subprocess.run(
        [RPS[0], "-X", "importtime", ROOT / "main.py", "classic"], input=b"4\n", capture_output=True
    )
    assert b"rps_gui.terminal" in done.stderr
    assert b"PySide6" not in done.stderr
