"""Measures the window's speed and memory. It needs Linux and a display:

xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.benchmark_window [--bundle EXECUTABLE]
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
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.controller.jobs import Job
from rps_gui.game.ladder import RUNGS
from rps_gui.game.match import Setup
from rps_gui.game.rules import Series
from rps_gui.opponents import CATALOGUE
from rps_gui.storage.save import backups
from rps_gui.system.folders import SAVE_NAME
from rps_gui.ui import app
from rps_gui.ui.match.clashes import clash_of
from rps_gui.ui.page import Place
from rps_gui.ui.players.high_scores_page import HighScoresPage
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window
from tools import benchmark_start, sample_save, screenshots
from tools.benchmark_start import memory_mb

_KEYS = (Qt.Key.Key_R, Qt.Key.Key_P, Qt.Key.Key_S)
_FULL_HD = QSize(1920, 1080)


def build_large_save(folder: Path) -> None:
    """10,000 players and 1,000,000 rounds, 100,000 of them the last player's; then more."""
    others = [(f"Player {n}", 91 if n < 90 else 90) for n in range(9_999)]
    sample_save.build(folder / SAVE_NAME, [("Ann", 100_000), *others])
    sample_save.add_ladders_and_rivals(folder / SAVE_NAME, climbers=1000, shared_matches=500)


def timed(action: Callable[[], object]) -> float:
    """Milliseconds until the action is done, and what it changed is laid out and painted."""
    started = time.perf_counter()
    action()
    for _ in range(3):  # a layout asks for the next, and the last for a paint
        QApplication.processEvents()
    return (time.perf_counter() - started) * 1000


def run_loop(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


@contextmanager
def opened(folder: Path) -> Iterator[Window]:
    with (
        closing(Controller(folder, CATALOGUE)) as controller,
        closing(Speaker(RESOURCES / "sounds")) as speaker,
    ):
        controller.preferences.change(animation="instant", width=900, height=660)
        window = Window(controller, speaker)
        window.show()
        window.activateWindow()
        run_loop(2)  # as long as a player looks at the menu
        _settle(window)
        yield window
        window.close()


def press(window: Window, key: Qt.Key) -> float:
    return timed(partial(QTest.keyClick, window.windowHandle(), key))


def play(window: Window, key: Qt.Key) -> float:
    """Like `press`, but it also waits for a round that has found the save locked."""
    playing = window.controller.playing
    before = playing.snapshot.score
    taken = press(window, key)
    while playing.snapshot.score == before:
        taken += timed(partial(time.sleep, 0.001))
    return taken


def _settle(window: Window) -> None:
    run_loop(0.05)
    while not window.controller.jobs.idle:
        run_loop(0.05)


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.1f} / {statistics.quantiles(times, n=100)[98]:.1f} ms"


def pages(window: Window) -> Iterator[tuple[str, list[float]]]:
    """What was timed, and its times in order. Each page is opened from the menu."""

    def repeated(action: Callable[[], object], back: Callable[[], object]) -> list[float]:
        times = []
        for _ in range(4):
            times.append(timed(action))
            run_loop(0.3)
            back()
            _settle(window)
        return times

    controller, to_menu = window.controller, partial(window.go, Place.MENU)
    long_match = Setup("random", Series(1000))
    yield "GAME", repeated(partial(controller.matches.start, long_match), to_menu)
    window.go(Place.GAME)
    screenshots.play(window, "WLT" * 333 + "W")
    yield "MENU", repeated(to_menu, partial(window.go, Place.GAME))
    to_menu()
    for place in reversed(Place):  # so that no page has been built ahead by the one before
        if place not in (Place.MENU, Place.GAME, Place.RECOVERY):
            subject = controller.playing.snapshot.match_id if place is Place.REVIEW else None
            yield place.name, repeated(partial(window.go, place, subject), to_menu)
    window.go(Place.HIGH_SCORES)
    scores = window.page
    assert isinstance(scores, HighScoresPage)
    run_loop(0.3)
    by_win_rate, by_stars = list(scores.choices.values())[:2]
    yield "the ladder's board", repeated(by_stars.click, by_win_rate.click)
    for place in (Place.LOAD_GAME, Place.HIGH_SCORES):
        timed(partial(window.go, place))
        keys = [Qt.Key.Key_P, Qt.Key.Key_L, Qt.Key.Key_Backspace, Qt.Key.Key_Backspace] * 4
        yield f"a search keystroke in {place.name}", [press(window, key) for key in keys]
    yield "a sort", [timed(partial(scores.table.sort_by, n % 6)) for n in range(1, 19)]
    to_menu()
    start = partial(controller.matches.start, Setup("mind-reader"))
    yield "GAME against Mind Reader", repeated(start, to_menu)


def pages_in_five_starts(large: Path) -> None:
    """A page is opened for the first time only once in a start, and one time says little."""
    runs = [json.loads(_afresh("pages", large)) for _ in range(5)]
    for name in runs[0]:
        first = statistics.median(run[name][0] for run in runs)
        later = statistics.median(taken for run in runs for taken in run[name][1:])
        print(f"{name}: first {first:.0f} ms, later {later:.0f} ms")


def _afresh(part: str, large: Path) -> str:
    """What one part of this benchmark prints in a process of its own."""
    command = [sys.executable, "-m", "tools.benchmark_window", "--only", part]
    return subprocess.check_output([*command, "--large", large], text=True)


def presses(window: Window, rng: random.Random) -> None:
    controller = window.controller
    controller.matches.start(Setup("mind-reader"))
    run_loop(0.5)
    rounds, commits = [], []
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
        screenshots.play(window, outcome)
        run_loop(1.2)
        times[clash_of(controller.playing.snapshot.latest[-1]).name] += timer.times
    for _attempt in range(3):
        controller.preferences.change(animation="instant")
        controller.matches.start(RUNGS[0].setup)
        screenshots.play(window, "W" * 10)
        controller.preferences.change(animation="full")
        run_loop(0.2)
        timer.times = times["result"]
        window.go(Place.RESULT)
        run_loop(2.2)
        timer.times = []
    window.removeEventFilter(timer)
    for name, taken in times.items():
        print(f"a frame at {window.width()}×{window.height()}, {name}: {spread(taken)}")


def idle(name: str, seconds: float = 10) -> None:
    def switches() -> Counter[Path]:
        """By thread, since one may end meanwhile."""
        counts: Counter[Path] = Counter()
        for task in Path("/proc/self/task").glob("*/status"):
            counts[task] = int(task.read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0])
        return counts

    run_loop(3)
    before, used = switches(), time.process_time()
    run_loop(seconds)
    share, woken = (time.process_time() - used) / seconds, (switches() - before).total()
    print(f"idle on {name}: {share:.3%}, {woken} wake-ups (one ends the wait)")


def growth(window: Window, rng: random.Random) -> None:
    sizes = []
    for rounds in (500, 20_000):
        for _ in range(rounds):
            play(window, rng.choice(_KEYS))
        gc.collect()
        sizes.append(memory_mb("self"))
    print(f"memory growth over 20,000 rounds: {sizes[1] - sizes[0]:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle", type=Path, help="also time the start of this built rps-gui")
    parser.add_argument("--only", choices=("start", "window", "pages", "frames", "growth"))
    parser.add_argument(
        "--large", type=Path, help="a folder that keeps the large save for next time"
    )
    arguments, rng = parser.parse_args(), random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        source, large = arguments.large or Path(scratch, "source"), Path(scratch, "large")
        if not (source / SAVE_NAME).exists():
            build_large_save(source)
        shutil.copytree(source, large)
        os.sync()  # or the first commit would have to flush the whole copy
        app.create_application()
        if arguments.only in (None, "start"):
            benchmark_start.run(large, Path(scratch, "empty"), arguments.bundle)
        if arguments.only in (None, "window"):
            pages_in_five_starts(source)
            with opened(large) as window:
                presses(window, rng)
                frames(window)
                for place in Place:
                    if place is not Place.RECOVERY:
                        window.go(place)
                        _settle(window)
                        idle(place.name)
        if arguments.only is None:  # afresh, or memory that the above set free would hide it
            print(_afresh("growth", source), end="")
        if arguments.only == "pages":
            with opened(large) as window:
                print(json.dumps(dict(pages(window))))
        if arguments.only == "frames":
            with opened(large) as window:
                frames(window)
        if arguments.only == "growth":
            with opened(large) as window:
                window.controller.matches.start(Setup("mind-reader"))
                growth(window, rng)


if __name__ == "__main__":
    main()
