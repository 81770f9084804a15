"""Times an arena of 30 simple bots: `python -m tools.benchmarks.arena [PROGRAM]`.

PROGRAM is the `rps` of a download. Without it, the game runs from source.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rps_gui.terminal.arena import EXAMPLE

_ROOT = Path(__file__).parents[2]
_BOTS = 30
_KINDS = (
    EXAMPLE,
    """
import random
def choose(mine, theirs):
    return random.choice(["rock", "paper", "scissors"])
""",
    """
from collections import Counter
def choose(mine, theirs):
    return Counter(theirs[-20:]).most_common(1)[0][0].counter if theirs else 0
""",
    """
def player(prev_play, history=[]):
    history.append(prev_play)
    return history[-2] if len(history) > 2 else "R"
""",
    """
def agent(observation, configuration):
    return (observation.lastOpponentAction + 2) % configuration.signs if observation.step else 1
""",
)


def main() -> None:
    compileall.compile_dir(_ROOT / "rps_gui", quiet=1)  # as an installation does
    program = sys.argv[1:] or [sys.executable, str(_ROOT / "main.py")]
    with tempfile.TemporaryDirectory() as folder:
        for number in range(_BOTS):
            Path(folder, f"bot{number}.py").write_text(_KINDS[number % len(_KINDS)])
        started = time.perf_counter()
        said = subprocess.check_output([*program, "arena", folder, "--seed", "1"], text=True)
        seconds = time.perf_counter() - started
    if "left out" in said:
        sys.exit(said)
    print(said.splitlines()[0])
    print(f"Wall time: {seconds:.1f} s")
    if sys.platform != "win32":  # which does not count the time of child processes
        times = os.times()
        print(f"CPU time, bots included: {times.children_user + times.children_system:.1f} s")


if __name__ == "__main__":
    main()
