"""Bots to write into files, and the arena's table to read."""

from pathlib import Path

ROCK, PAPER, SCISSORS = (f"def choose(mine, theirs): return {move}" for move in range(3))


def write(name, code):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(code, encoding="utf-8")


def table(said):
    heading, *rows = (" ".join(line.split()) for line in said.split("\n\n")[-1].splitlines())
    problems = [row for row in rows if row.startswith("-")]
    assert heading == "Rank Name Net Wins Ties Losses" + (" Problem" if problems else "")
    return [row for row in rows if row not in problems]
