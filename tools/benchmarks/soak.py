"""Kills the real game at random moments, and checks that no shown round is lost or doubled.

python -m tools.benchmarks.soak [--kills 200] [--seed 1]
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from rps_gui import SaveError, Users
from rps_gui.game.moves import ROUNDS, Outcome
from rps_gui.storage.save.copies import private_copy
from rps_gui.system.files import SAVE_NAME
from rps_gui.terminal import sentences

_MAIN = Path(__file__).parents[2] / "main.py"
_OUTCOMES = {sentences.result_line(played): played.outcome for played in ROUNDS}
_KILLS_PER_SAVE = 4  # This is low, so that many kills hit a very first start.


class Report(NamedTuple):
    """What a run of kills came to."""

    rounds: int
    in_first_start: int  # This many kills came before the player was stored.
    in_commit: int  # This many kills left a journal behind.
    problems: list[str]


def run(kills: int, seed: int, folder: Path) -> Report:
    rng = random.Random(seed)
    rounds = 0
    in_first_start = 0
    in_commit = 0
    problems = []
    before: list[Outcome] | None = None
    for kill in range(kills):
        save = folder / str(kill // _KILLS_PER_SAVE) / SAVE_NAME
        if kill % _KILLS_PER_SAVE == 0:
            before = None
        # The first start is over within milliseconds of the first question.
        delay = rng.uniform(0, 0.03 if before is None else 0.15)
        shown = _play_until_killed(save, is_new=before is None, delay=delay)
        in_commit += save.with_name(f"{SAVE_NAME}-journal").exists()
        try:
            after = _stored(save)
        except (SaveError, ValueError) as error:
            problems.append(f"Kill {kill}: {error}")
            break
        # One more round may have been saved just before its result could be shown.
        expected = (before or []) + shown
        stored = after or []
        if stored[: len(expected)] != expected or len(stored) > len(expected) + 1:
            problems.append(f"Kill {kill}: {len(expected)} rounds shown, {len(stored)} stored.")
        in_first_start += after is None
        rounds += len(shown)
        before = after
    return Report(rounds, in_first_start, in_commit, problems)


def _play_until_killed(save: Path, *, is_new: bool, delay: float) -> list[Outcome]:
    command = [sys.executable, "-u", str(_MAIN), "classic", "--data-dir", str(save.parent)]
    with tempfile.TemporaryFile("w+") as typed, tempfile.TemporaryFile("w+") as screen:
        typed.write(("1" if is_new else "2") + "\nAnn\n" + "1\nr\n" * 50_000)
        typed.seek(0)
        with subprocess.Popen(command, stdin=typed, stdout=screen) as game:
            # The game shares this file's position, which moves as soon as it prints.
            while game.poll() is None and not screen.tell():
                time.sleep(0.0005)
            time.sleep(delay)
            game.kill()
        screen.seek(0)
        return [_OUTCOMES[line] for line in screen.read().splitlines() if line in _OUTCOMES]


def _stored(save: Path) -> list[Outcome] | None:
    _found, user = Users(save, report=lambda _line: None).read_user("Ann")
    if user is None:
        return None
    with private_copy(save) as db:  # Making the copy checks the whole file.
        rows = db.execute(
            "SELECT player_move * 3 + computer_move FROM rounds ORDER BY match_id, number"
        )
        outcomes = [ROUNDS[index].outcome for (index,) in rows]
    if user.score != tuple(map(outcomes.count, Outcome)):
        raise ValueError("the totals differ from the rounds.")
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = run(arguments.kills, arguments.seed, Path(folder))
    print(
        f"{arguments.kills} kills ({report.in_first_start} in a first start, {report.in_commit} in "
        f"a commit), {report.rounds:,} rounds shown, {len(report.problems)} problems.",
        *report.problems,
        sep="\n",
    )
    return 1 if report.problems else 0


if __name__ == "__main__":
    raise SystemExit(main())
