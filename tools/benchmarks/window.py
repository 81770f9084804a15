"""Measures the game's speed and memory. It needs Linux and a display:

xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.benchmarks.window [--only PART]

It fails if the start takes too long, or too much memory, beside a bare window's.

Start: medians of 25 starts of each, in turn, until the X server has the pixels. Resident memory
    is read 0.5 s later. --bundle FILE times a download's start too.
Press: 500 keys against each of three opponents, with no animation, and with the commit to the disk.
Frame: every repaint of 24 rounds and a result; the slowest scene, in the middle one of three runs.
Pages: each is opened three times in each of three fresh starts, until it is painted. The figures
    are the medians of the first openings, and of the rest.
Idle: processor time and voluntary context switches of all threads, 4 s after a page has opened.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt

from rps_gui.game.ladder.rungs import RUNGS, setup_for
from rps_gui.game.match import Setup
from rps_gui.system.files import SAVE_NAME
from rps_gui.ui import app
from rps_gui.ui.page import PageId
from rps_gui.ui.window import Window
from tools.benchmarks import page_tour, start
from tools.benchmarks.timing import opened, press, run_loop, spread, timed
from tools.tour import autoplay, sample_save

Result = TypeVar("Result")

_PARTS = ("pages", "presses", "frames", "idle", "terminal", "start")  # The last can fail.
_SAVES = {
    "usual": sample_save.build_usual,
    "large": sample_save.build_large,
    "crowded": sample_save.build_crowded,
}
_KEYS = (Qt.Key.Key_R, Qt.Key.Key_P, Qt.Key.Key_S)
_RUNS = 3


def pages(saves: Path) -> None:
    """A page is opened for the first time only once in a start, so there are several starts."""
    runs = {name: [afresh(page_tour.times, saves / name) for _ in range(_RUNS)] for name in _SAVES}
    print(f"{'ms, first time / later':24}", *(f"{name:>9}" for name in _SAVES), sep="  ")
    for step in runs["usual"][0]:
        cells = []
        for tours in runs.values():
            first = statistics.median(tour[step][0] for tour in tours)
            later = statistics.median(taken for tour in tours for taken in tour[step][1:])
            cells.append(f"{first:3.0f} / {later:3.0f}")
        print(f"{step:24}", *cells, sep="  ")


def presses(window: Window) -> None:
    rng = random.Random(1)
    for setup in (Setup("random"), Setup("mind-reader"), setup_for(RUNGS[-1])):
        times = []
        window.controller.playing.start(setup)
        autoplay.settle(window)
        for _ in range(500):
            if not window.controller.playing.snapshot.match.is_open:
                window.controller.playing.start(setup)
                autoplay.settle(window)
            times.append(press(window, rng.choice(_KEYS)))
        print(f"a press against {setup.opponent}: {spread(times)}")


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
    """Nothing has been drawn at this size before, so the first frames of each clash count too."""
    playing = window.controller.playing
    window.resize(1920, 1080)
    window.controller.preferences.change(animation="full")
    timer = _FrameTimer(window)

    def report(name: str) -> None:
        print(f"a frame, {name}: {spread(timer.times)}, worst {max(timer.times):.1f} ms")

    for name, setup, outcomes in [
        ("all four clashes", Setup("predictable"), "WWWWLT" * 2),  # A streak brings confetti.
        ("three knockdowns", setup_for(RUNGS[-1]), "W" * 12),
    ]:
        playing.start(setup)
        run_loop(0.5)
        timer.times = []
        for outcome in outcomes:
            autoplay.play(window, outcome)
            run_loop(2.5 if playing.snapshot.match.tally.stars else 1.2)
        report(name)
    timed(lambda: autoplay.go(window, PageId.RESULT))
    timer.times = []
    run_loop(3)
    report("a result with stars and confetti")
    window.removeEventFilter(timer)


def terminal(save: Path) -> None:
    """Each command is timed from outside, so Python's own start is in it."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(save, Path(scratch, "copy"))

        def seconds(*words: str | Path, typed: str = "", folder: Path = copy) -> float:
            command = [*start.GAME, "--data-dir", folder, *words]
            started = time.perf_counter()
            subprocess.run(command, input=typed, text=True, stdout=subprocess.DEVNULL, check=True)
            return time.perf_counter() - started

        def classic(rounds: int) -> float:
            """Load Ann, play Rock so many times, and leave both menus."""
            return seconds("classic", typed="2\nAnn\n" + "1\n1\n" * rounds + "3\n4\n")

        classic(0)  # The day's backup is made in this one.
        print(f"{save.name}: a round of classic {(classic(500) - classic(0)) / 500 * 1000:.1f} ms")
        print(f"  scores {seconds('scores'):.2f} s")
        for table in ("scores", "rounds"):
            print(f"  export {table} {seconds('export', table, copy / f'{table}.csv'):.2f} s")
        for file in ("scores.csv", SAVE_NAME):
            empty = Path(scratch, f"from {file}")
            print(f"  import {file} {seconds('import', copy / file, folder=empty):.2f} s")


def afresh(measure: Callable[[Window], Result], save: Path) -> Result:
    """Measure in a new process, which gains nothing from what an earlier one has cached."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_on_a_copy, measure, save).result()


def _on_a_copy(measure: Callable[[Window], Result], save: Path) -> Result:
    app.create_application()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(save, Path(scratch, "copy"))
        with opened(copy) as window:
            return measure(window)


def run(part: str, saves: Path, bundle: Path | None) -> None:
    match part:
        case "start":
            start.run(saves / "large", bundle)
        case "pages":
            pages(saves)
        case "presses":
            afresh(presses, saves / "large")
        case "frames":
            afresh(frames, saves / "large")
        case "idle":
            afresh(page_tour.idle, saves / "large")
        case "terminal":
            terminal(saves / "usual")
            terminal(saves / "large")
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=_PARTS)
    parser.add_argument("--bundle", type=Path, help="also time the start of this built rps-gui")
    parser.add_argument("--saves", type=Path, help="a folder that keeps the made-up saves")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        saves = arguments.saves or Path(scratch)
        for name, build in _SAVES.items():
            if not (saves / name / SAVE_NAME).exists():
                build(saves / name / SAVE_NAME)
        for part in [arguments.only] if arguments.only else _PARTS:
            run(part, saves, arguments.bundle)


if __name__ == "__main__":
    main()
