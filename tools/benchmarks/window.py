"""Measures the window's speed and memory. It needs Linux and a display:

xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.benchmarks.window [--bundle EXECUTABLE]
"""

import argparse
import gc
import json
import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt

from rps_gui.controller.jobs import Job
from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.matches.match import Setup
from rps_gui.storage.save import backups
from rps_gui.system.files import SAVE_NAME
from rps_gui.ui import app
from rps_gui.ui.game.clashes import clash_of
from rps_gui.ui.page import Place
from rps_gui.ui.window import Window
from tools.benchmarks import page_tour, start
from tools.benchmarks.start import memory_mb
from tools.benchmarks.timing import opened, press, run_loop, timed
from tools.tour import autoplay, sample_save

_KEYS = (Qt.Key.Key_R, Qt.Key.Key_P, Qt.Key.Key_S)
_STARTS = 5
_FULL_HD = QSize(1920, 1080)


def play(window: Window, key: Qt.Key) -> float:
    """Like `press`, but it also waits for a round that has found the save locked."""
    playing = window.controller.playing
    before = playing.snapshot.score
    taken = press(window, key)
    while playing.snapshot.score == before:
        taken += timed(partial(time.sleep, 0.001))
    return taken


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.1f} / {statistics.quantiles(times, n=100)[98]:.1f} ms"


def pages(large: Path) -> None:
    """A page is opened for the first time only once in a start, and one time says little."""
    runs = [json.loads(_afresh("pages-once", large)) for _ in range(_STARTS)]
    for name in runs[0]:
        first = statistics.median(run[name][0] for run in runs)
        later = statistics.median(taken for run in runs for taken in run[name][1:])
        print(f"{name}: first {first:.0f} ms, later {later:.0f} ms")


def pages_once(window: Window) -> None:
    print(json.dumps(dict(page_tour.times(window))))


def _afresh(part: str, large: Path) -> str:
    """What one part of this benchmark prints in a process of its own."""
    command = [sys.executable, "-m", "tools.benchmarks.window", "--only", part]
    return subprocess.check_output([*command, "--large", large], text=True)


def presses(window: Window) -> None:
    rng = random.Random(1)
    controller = window.controller
    controller.matches.start(Setup("mind-reader"))
    run_loop(0.5)
    rounds = []
    commits = []
    with closing(sqlite3.connect(controller.folder / "bare.db", isolation_level=None)) as bare:
        bare.execute("CREATE TABLE bare (value)")
        for _ in range(1000):
            rounds.append(play(window, rng.choice(_KEYS)))
            commits.append(timed(partial(bare.execute, "INSERT INTO bare VALUES (1)")))
    commit = statistics.median(commits)
    print(f"press to painted result, less {commit:.1f} ms for a bare commit:", end=" ")
    print(spread([taken - commit for taken in rounds]))

    def during(name: str, start_job: Callable[[], object]) -> None:
        start_job()
        rounds = []
        while not controller.jobs.idle:
            rounds.append(play(window, rng.choice(_KEYS)) - commit)
            run_loop(0.1)
        print(
            f"  during {name}: median {statistics.median(rounds):.1f}, worst {max(rounds):.1f} ms"
        )

    backup = partial(backups.make, controller.folder / SAVE_NAME, "daily", time.time())
    during("a backup", partial(controller.jobs.start, Job(None, backup, id, exclusive=False)))
    during(
        "an export", partial(controller.transfer.export_to, "rounds", controller.folder / "all.csv")
    )
    window.footer.notices.dismiss.click()


class _FrameTimer(QObject):
    """Times each repaint of the window, from the request to the pixels being handed over."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.times: list[float] = []
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.UpdateRequest:
            return False
        started = time.perf_counter()
        watched.event(event)
        self.times.append((time.perf_counter() - started) * 1000)
        return True


def frames(window: Window) -> None:
    """Each clash is timed with its countdown, and the result with its stars and confetti."""
    controller = window.controller
    window.resize(_FULL_HD)
    controller.matches.start(Setup("predictable"))  # Its fixed moves bring up all four clashes.
    controller.preferences.change(animation="full")
    run_loop(0.5)
    timer = _FrameTimer(window)
    times: dict[str, list[float]] = defaultdict(list)
    for outcome in "WWWWLT" * 5:  # A streak makes confetti fly too.
        timer.times = []
        autoplay.play(window, outcome)
        run_loop(1.2)
        times[clash_of(controller.playing.snapshot.latest[-1]).name] += timer.times
    for _attempt in range(3):
        controller.preferences.change(animation="instant")
        controller.matches.start(RUNGS[0].setup)
        autoplay.play(window, "W" * 10)
        controller.preferences.change(animation="full")
        run_loop(0.2)
        timer.times = times["result"]
        window.go(Place.RESULT)
        run_loop(2.2)
        timer.times = []
    window.removeEventFilter(timer)
    for name, taken in times.items():
        print(f"a frame at {window.width()}×{window.height()}, {name}: {spread(taken)}")


def growth(window: Window) -> None:
    rng = random.Random(1)
    window.controller.matches.start(Setup("mind-reader"))
    sizes = []
    for rounds in (500, 20_000):
        for _ in range(rounds):
            play(window, rng.choice(_KEYS))
        gc.collect()
        sizes.append(memory_mb("self"))
    print(f"memory growth over 20,000 rounds: {sizes[1] - sizes[0]:.1f} MB")


_IN_A_WINDOW = {
    "presses": presses,
    "frames": frames,
    "idle": page_tour.idle,
    "growth": growth,
    "pages-once": pages_once,
}
_PARTS = ("start", "pages", "presses", "frames", "idle", "growth")


def run(part: str, large: Path, bundle: Path | None) -> None:
    """Each part plays on a copy of the large save."""
    if part == "pages":
        pages(large)
        return
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(large, Path(scratch, "large"))
        os.sync()  # Without this, the first commit would have to flush the whole copy.
        app.create_application()
        if part == "start":
            start.run(copy, Path(scratch, "empty"), bundle)
        else:
            with opened(copy) as window:
                _IN_A_WINDOW[part](window)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle", type=Path, help="also time the start of this built rps-gui")
    parser.add_argument("--only", choices=(*_PARTS, "pages-once"))
    parser.add_argument("--large", type=Path, help="a folder that keeps the large save")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        large = arguments.large or Path(scratch)
        if not (large / SAVE_NAME).exists():
            sample_save.build_large(large / SAVE_NAME)
        run(arguments.only or _PARTS[0], large, arguments.bundle)
        if arguments.only is None:
            for part in _PARTS[1:]:  # A new process gains nothing from what an earlier one cached.
                print(_afresh(part, large), end="", flush=True)


if __name__ == "__main__":
    main()
