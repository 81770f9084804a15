"""From the files that were handed in to the table and the spreadsheet."""

import csv
import re
import subprocess
from pathlib import Path

import pytest

from rps_gui.cli import main
from tests.helpers import ROOT, RPS, rps
from tests.terminal.arena.steps import PAPER, ROCK, SCISSORS, table, write


def spreadsheet():
    with Path("grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_pair_plays_once_and_a_broken_bot_counts_for_nobody(run, folder):
    write("class/rock.py", f"print('noise')\n{ROCK}")
    write("class/paper.py", PAPER)
    write("class/picky.py", "def choose(mine, theirs): return 1 / 0 if 0 in theirs else 2")
    write("class/_shared.py", "")
    write("class/notes.txt", "")
    said = run("arena class predictable --rounds 7")  # which plays R P S P S R R
    assert table(said) == ["1 paper 8 10 2 2", "2 predictable -1 4 5 5", "3 rock -7 2 3 9"]
    assert "picky failed against rock, and is left out.\nIn round 2 it raised Zero" in said
    assert "noise" not in said
    assert "luck" not in said
    assert not folder.exists()


def test_everybody_has_a_row_even_if_no_match_counts(run):
    write("a.py", "1 / 0")
    write("b.py", ROCK)
    write("c.zip", "")
    write("di/Untitled.ipynb", "")
    said = run("arena a.py b.py c.zip di --csv grades.csv", status=1)
    assert said.endswith("too few entrants could play.\n")
    assert {row["Name"]: row["Problem"] for row in spreadsheet()} == {
        "a": "It failed to import, with ZeroDivisionError: division by zero",
        "b": "Nobody was left to play against.",
        "c.zip": "c.zip is an archive. Unpack it into a folder of the same name.",
        "di": "Untitled.ipynb is a notebook. Export it as a .py file.",
    }


def test_entrants_of_the_same_name_are_told_apart_and_equals_share_a_rank(run):
    write("ann/src/bot.py", ROCK)
    write("ben/src/bot.py", PAPER)
    write("cy/predictable.py", SCISSORS)
    said = run("arena ann/src ben/src/bot.py cy predictable predictable --rounds 1")
    assert [row.rsplit(" ", 3)[0] for row in table(said)] == [
        "1 ben/src/bot 2",
        "2 ann/src/bot 0",
        "2 predictable 0",
        "2 predictable#2 0",
        "5 cy/predictable -2",
    ]


def test_two_entrants_hear_whether_it_was_luck(run):
    write("rock.py", ROCK)
    write("paper.py", PAPER)
    assert "It takes 30 rounds or more" in run("arena rock.py paper.py --rounds 29")
    assert "This loss is very likely" in run("arena rock.py --against paper.py --rounds 30")
    said = run("arena rock.py paper.py --rounds 30")
    assert "paper against rock: This win is very likely more than luck." in said
    assert "could just be luck" in run("arena random random --seed 2")


@pytest.mark.parametrize(("wins", "verdict"), [(60, "could just be luck"), (61, "more than luck")])
def test_of_100_rounds_it_takes_61_wins_to_be_more_than_luck(run, wins, verdict):
    write("rock.py", ROCK)
    write("tiring.py", f"def choose(mine, theirs): return 'P' if len(mine) < {wins} else 'S'")
    assert verdict in run("arena tiring.py rock.py --rounds 100")


def test_the_printed_seed_repeats_a_run(run):
    write("dice.py", "import random\ndef choose(mine, theirs): return random.randrange(3)")
    command = "arena dice.py dice.py random --rounds 200"
    first = run(command)
    seed = int(re.search(r"seed (\d+)", first)[1])
    assert run(f"{command} --seed {seed}") == first
    assert table(run(f"{command} --seed {seed + 1}")) != table(first)


DICE = "import random\ndef choose(mine, theirs): return random.randrange(3)"


def test_twins_do_not_mirror_each_other(run):
    write("ann.py", DICE)
    write("ben.py", DICE)
    for twins in ("ann.py ben.py", "random random"):
        run(f"arena {twins} --rounds 90 --seed 1 --csv grades.csv")
        assert int(spreadsheet()[0]["Ties"]) < 45


def test_a_class_of_equal_broken_and_missing_bots_becomes_a_spreadsheet(run):
    for pupil in ("ann/bot", "ben/mine", "cem/unpacked/bot"):
        write(f"class/{pupil}.py", run("arena --example"))
    write("class/dice/bot.py", DICE)
    write("class/loose.py", DICE)
    write("class/typo/bot.py", "def choose(mine, theirs): return thiers[-1]")
    write("class/notebook/Untitled.ipynb", "{}")
    write("class/text/bot.py.txt", ROCK)
    write("class/zoe.zip", "")
    write("class/missing/essay.py", "")
    write("teacher.py", f"{DICE} or 1")
    against = "--against clockwork --against teacher.py --seed 7 --csv grades.csv"
    said = run(f"arena class {against}")
    rows = spreadsheet()

    def counts(name, rows=rows):
        return [list(row.values())[1:] for row in rows if row["Name"] == name]

    assert [row[0] for row in counts("ann/bot")] == ["clockwork", "teacher"]
    assert counts("ann/bot") == counts("ben/mine") == counts("cem/bot") != counts("dice/bot")
    assert counts("dice/bot") == counts("loose") != []
    problems = {
        "typo/bot": "NameError",
        "notebook": "is a notebook",
        "text": "Rename it",
        "zoe.zip": "Unpack it",
        "missing": "no bot in it",
    }
    assert {row["Name"] for row in rows if row["Problem"]} == set(problems)
    for name, words in problems.items():
        [[*empty, problem]] = counts(name)
        assert empty == [""] * 5 and words in problem
        assert re.search(rf"(?m)^- +{name} .*{words}", said)

    run(f"arena class/dice/bot.py {against}")
    assert counts("bot", spreadsheet()) == counts("dice/bot")


def test_a_bot_never_plays_two_matches_at_once_so_it_may_keep_a_file(run):
    code = """
from pathlib import Path
DIARY = Path("diary.txt")
def choose(mine, theirs):
    assert not mine or int(DIARY.read_text()) == len(mine) - 1
    DIARY.write_text(str(len(mine)))
    return 0
"""
    write("class/ann/bot.py", code)
    said = run("arena class --against boulder --against parrot --against random --rounds 300")
    assert "ann/bot" in table(said)[0]


def write_exercise():
    """Two pupils' copies of an exercise that is laid out like freeCodeCamp's."""
    game = """
def play(one, other, rounds):
    last = ["", ""]
    counts = [0, 0, 0]
    for _ in range(rounds):
        last = [one(last[1]), other(last[0])]
        counts[(1 - "RPS".index(last[0]) + "RPS".index(last[1])) % 3] += 1
    print(*counts, sep=",")
def quincy(last, played=[]):
    played.append(last)
    return "RPS"[len(played) % 3]
def kris(their_move):
    return {"R": "P", "P": "S", "S": "R", "": "S"}[their_move]
"""
    learner = """
mine = []
def player(prev_play, seen=[]):
    seen.append(prev_play)
    if seen[1:2] == ["S"]:
        mine.append("SRP"["RPS".index(mine[-1])])
    else:
        mine.append("SRP"["RPS".index(prev_play)] if prev_play else "R")
    return mine[-1]
"""
    write("RPS_game.py", game)
    write("class/cem/Untitled.ipynb", "{}")
    for pupil, bot in (("ann", "def player(prev_play): return 'P'"), ("ben", learner)):
        write(f"class/{pupil}/RPS.py", bot)
        write(f"class/{pupil}/RPS_game.py", game)
        for name in ("main", "test_module"):
            write(
                f"class/{pupil}/{name}.py", "from RPS import player\nopen(__file__ + '.ran', 'w')"
            )


def test_the_manual_leads_to_a_first_bot_and_to_a_spreadsheet(run):
    page = (ROOT / "docs" / "arena.md").read_text(encoding="utf-8")
    write_exercise()
    steps = re.findall(r"```(python|console)\n(.*?)```", page, re.DOTALL)
    for kind, text in steps:
        if kind == "python":
            write("mybot.py", text)
            continue
        command, _, shown = text.removeprefix("$ rps ").partition("\n")
        pattern = ".*".join(re.escape(part) for part in shown.split("…\n"))
        said = run(command)
        assert re.fullmatch(pattern, said, re.DOTALL), said
    wins = re.search(r"\d +mybot +\S+ +(\d+)", run("arena mybot.py clockwork --seed 4"))[1]
    assert f"With `--seed 4` the bot wins only {wins} rounds." in page

    rows = Path("grades.csv").read_text(encoding="utf-8-sig").splitlines()
    assert (rows[0], len(rows)) == ("Name,Opponent,Wins,Ties,Losses,Win rate,Problem", 10)
    assert "quincy,ann/RPS,333,334,333,0.5," in rows
    assert list(Path().rglob("*.ran")) == []
    for opponent in ("quincy", "kris"):
        script = f"from RPS import *; from RPS_game import *; play(player, {opponent}, 1000)"
        counts = subprocess.check_output([RPS[0], "-c", script], cwd="class/ben", text=True)
        assert any(row.startswith(f"ben/RPS,{opponent},{counts.strip()},") for row in rows)


def test_a_pupils_bot_runs_in_its_folder_and_a_broken_one_is_named(run):
    write("class/ann/moves.txt", "P")
    write("class/ann/mine.py", "def player(prev_play): return open('moves.txt').read()")
    write("class/ben/unpacked/RPS.py", ROCK)
    write("class/cy/RPS.py", "def player(prev_play)")
    write("class/di/notes.txt", "")
    said = run("arena class --rounds 3")
    assert table(said) == ["1 ann/mine 3 3 0 0", "2 ben/RPS -3 0 0 3"]
    assert re.search(r"(?m)^- +di .* There is no .py file in it.$", said)
    assert "cy/RPS failed against ann/mine, and is left out.\nIt failed to import" in said


def test_against_leaves_the_pupils_and_the_opponents_apart(run):
    for name, code in (("rock", ROCK), ("paper", PAPER), ("teacher", SCISSORS)):
        write(f"class/{name}.py", code)
    write("bad.py", "1 / 0")
    said = run("arena class --against class/teacher.py --against bad.py --rounds 2")
    assert table(said) == ["1 rock 2 2 0 0", "2 paper -2 0 0 2"]
    assert "bad failed against paper" in said
    assert "No match counts" in run("arena class --against bad.py", status=1)


def test_show_keeps_the_matches_in_order_and_the_table_the_same(run):
    write("loud.py", "def choose(mine, theirs): return print('round', len(mine) + 1) or 1")
    command = "arena loud.py random boulder --rounds 2 --seed 1"
    said = run(f"{command} --show")
    assert table(said) == table(run(command))
    assert re.findall(r"(?m)^\w+ against \w+$|^Round \d|^  loud.*", said)[:7] == [
        *("loud against random", "Round 1", "  loud: round 1", "Round 2", "  loud: round 2"),
        *("loud against boulder", "Round 1"),
    ]


def test_csv_is_alone_on_standard_output_and_names_stay_text():
    write("=1+1.py", ROCK)
    write("a;b.py", PAPER)
    done = rps("arena", "=1+1.py", "a;b.py", "--rounds", 3, "--show", "--csv", "-")
    assert done.stdout.splitlines()[1:] == [
        '"\'=1+1","a;\'b",0,0,3,0.0,""',
        '"a;\'b","\'=1+1",3,0,0,1.0,""',
    ]
    assert done.stdout.startswith("\ufeffName,")
    assert "Round 3" in done.stderr and "Rank" in done.stderr


def test_csv_never_replaces_a_save(run):
    write("rps.dat", "scores")
    assert "name of a save" in run("arena random boulder --rounds 1 --csv rps.dat", status=1)
    assert Path("rps.dat").read_text() == "scores"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("arena", "two entrants"),
        ("arena random", "two entrants"),
        ("arena --against random", "Each side needs an entrant"),
        ("arena random gone.py:stone", "no file 'gone.py'"),
        ("arena random boulder --csv mybot.py", "no name for a CSV file"),
        ("arena random boulder --csv gone/a.csv", "no folder 'gone'"),
        ("arena random clockwrok", "clockwork"),
        ("arena random gone.py", "no file 'gone.py'"),
        ("arena random boulder --rounds 0", "from 1 to"),
        (f"series --opponent {'x' * 999}.py", "no file"),
    ],
    ids=range(10),
)
def test_a_bad_argument_gets_one_line(capsys, command, words):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    [line] = capsys.readouterr().err.splitlines()
    assert words in line
