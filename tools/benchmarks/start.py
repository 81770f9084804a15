"""Times the start from outside, as a player sees it: until the X server has the first picture."""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication

from rps_gui import Users
from rps_gui.system import settings
from rps_gui.system.files import SAVE_NAME

_ROOT = Path(__file__).parents[2]
_RUNS = 75
_BARE = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
label = QLabel("Rock Paper Scissors")
label.setGeometry(0, 0, 900, 660)
label.show()
app.exec()
"""


def memory_mb(process: int | str) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6


def run(large: Path, empty: Path, bundle: Path | None) -> None:
    compileall.compile_dir(_ROOT / "rps_gui", quiet=1)  # as an installation does
    with Users(empty / SAVE_NAME).save.writing(create=True):
        pass
    source = [sys.executable, str(_ROOT / "main.py")]
    cases = {
        "bare": ([sys.executable, "-c", _BARE], empty),
        "from source": (source, empty),
        "with the large save": (source, large),
    }
    if bundle:
        german = empty.with_name("german")
        shutil.copytree(empty, german)
        settings.store(german / settings.SETTINGS_NAME, settings.Settings(language="de"))
        cases["bundled"] = ([str(bundle)], empty)
        cases["bundled, in German"] = ([str(bundle)], german)
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
    for _ in range(_RUNS):  # interleaved, so that a busy moment hits all alike
        for name, (command, folder) in cases.items():
            results[name].append(_start(command, folder))
    medians = {
        name: list(map(statistics.median, zip(*it, strict=True))) for name, it in results.items()
    }
    for name, (seconds, memory) in medians.items():
        base = "from source" if name == "with the large save" else "bare"
        print(
            f"start, {name}: {seconds * 1000:.0f} ms, {seconds / medians[base][0]:.2f} × {base}; "
            f"{memory:.1f} MB, {memory / medians[base][1]:.2f} ×"
        )


def _start(command: list[str], folder: Path) -> tuple[float, float]:
    while _is_painted():
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, "RPS_DATA_DIR": str(folder)}) as process:
        while not _is_painted():
            if process.poll() is not None:
                raise SystemExit(f"{command[0]} ended without showing a window.")
            time.sleep(0.002)
        seconds = time.perf_counter() - started
        time.sleep(1.5)  # by now, the game has built some pages ahead
        memory = memory_mb(process.pid)
        process.terminate()
    return seconds, memory


def _is_painted() -> bool:
    """With no window manager, windows open at the top left of a black screen."""
    pixel = QGuiApplication.primaryScreen().grabWindow(0, 5, 650, 1, 1).toImage().pixelColor(0, 0)
    return pixel != QColor("black")
