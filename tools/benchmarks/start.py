"""Times the start from outside, as a player sees it: until the X server has the first picture."""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication

_ROOT = Path(__file__).parents[2]
GAME = [sys.executable, str(_ROOT / "main.py")]
_MOST_TIME = 2.6  # This and the next are multiples of what a bare window takes.
_MOST_MEMORY = 1.6
_RUNS = 25
_BARE = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
label = QLabel("Rock Paper Scissors")
label.setGeometry(0, 0, 900, 660)
label.show()
app.exec()
"""


def run(large: Path, bundle: Path | None) -> None:
    """It raises SystemExit if a start is over one of the two limits."""
    compileall.compile_dir(_ROOT / "rps_gui", quiet=1)  # An installation does this too.
    app = QGuiApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        empty = Path(scratch, "empty")
        cases = {
            "bare": ([sys.executable, "-c", _BARE], empty),
            "from source": (GAME, empty),
            "with the large save": (GAME, shutil.copytree(large, Path(scratch, "large"))),
        }
        if bundle:
            cases["bundled"] = ([str(bundle)], empty)
        # The cases take turns, so that a busy moment hits them all alike.
        runs = [{name: _start(*case) for name, case in cases.items()} for _ in range(_RUNS)]
    app.shutdown()
    seconds = {name: statistics.median(run[name][0] for run in runs) for name in cases}
    memory = {name: statistics.median(run[name][1] for run in runs) for name in cases}
    over = []
    for name in cases:
        slower = seconds[name] / seconds["bare"]
        larger = memory[name] / memory["bare"]
        print(f"start, {name}: {seconds[name] * 1000:.0f} ms, {slower:.2f} ×;", end=" ")
        print(f"{memory[name]:.1f} MB, {larger:.2f} ×")
        if slower > _MOST_TIME or larger > _MOST_MEMORY:
            over.append(name)
    if over:
        limits = f"{_MOST_TIME} × a bare window's time or {_MOST_MEMORY} × its memory"
        raise SystemExit(f"The start takes more than {limits}: {', '.join(over)}.")


def _start(command: list[str], folder: Path) -> tuple[float, float]:
    """The seconds until the window shows, and its megabytes a moment later."""
    while _is_painted():
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, "RPS_DATA_DIR": str(folder)}) as process:
        while not _is_painted():
            if process.poll() is not None:
                raise SystemExit(f"{command[0]} ended without showing a window.")
            time.sleep(0.002)
        seconds = time.perf_counter() - started
        time.sleep(0.5)
        status = Path(f"/proc/{process.pid}/status").read_text()
        memory = int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6
        process.terminate()
    return seconds, memory


def _is_painted() -> bool:
    """With no window manager, windows open at the top left of a black screen."""
    pixel = QGuiApplication.primaryScreen().grabWindow(0, 5, 650, 1, 1).toImage().pixelColor(0, 0)
    return pixel != QColor("black")
