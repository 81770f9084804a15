"""A Windows machine with no Python, on which the zip is unpacked and played."""

import csv
import getpass
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rps_gui.game.words.texts import TITLE
from tools.bundle.check import expect, wait_until
from tools.wine import ROOT, SOURCE
from tools.wine.prefix import Prefix

PICTURES = ROOT / "build" / "wine"

_FIND_WINDOW = ("search", "--onlyvisible", "--name", TITLE)
_PAUSE = 0.3  # seconds after each key
_TAKE_PICTURE = """
import sys
from PySide6.QtGui import QGuiApplication
application = QGuiApplication(["picture", "-platform", "xcb"])
sys.exit(not application.primaryScreen().grabWindow(0).save(sys.argv[1]))
"""


class Player:
    """Somebody who has downloaded the zip, and plays it by keyboard."""

    def __init__(self, display: str) -> None:
        self.prefix = Prefix("player", display)
        self.programs = self.prefix.drive_c / "Mes jeux préférés" / "rps-gui"
        self.data = self.prefix.drive_c / "users" / getpass.getuser() / "AppData/Local/rps-gui"

    def unpack(self) -> None:
        """Install the last build afresh."""
        archive = next(SOURCE.glob("dist/*.zip"), None)
        if archive is None:
            sys.exit("There is no zip yet; the command `build` makes it.")
        shutil.rmtree(self.programs, ignore_errors=True)
        shutil.unpack_archive(archive, self.programs.parent)

    def forget_players(self) -> None:
        shutil.rmtree(self.data, ignore_errors=True)

    def switch_animation_off(self) -> None:
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "settings.json").write_text('{"animation": "instant"}', encoding="utf-8")

    def rps(self, *arguments: str, typed: str = "") -> str:
        return self.prefix.run(self.programs / "rps.exe", *arguments, typed=typed)

    def saved_rounds(self) -> list[dict[str, str]]:
        self.rps("export", "rounds", "rounds.csv")
        with (self.prefix.drive_c / "rounds.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    @contextmanager
    def window(self) -> Iterator[None]:
        """Open rps-gui.exe as a double-click does, with no terminal. Leaving kills it."""
        with self.prefix.start("start", "/wait", "/unix", self.programs / "rps-gui.exe"):
            try:
                wait_until(self.has_window, "No window appeared.")
                self._xdotool(*_FIND_WINDOW, "windowfocus")  # there is no window manager to do it
                time.sleep(2)  # Wine shows a window well before it is painted
                yield
            finally:
                self.prefix.start("taskkill", "/f", "/im", "rps-gui.exe").communicate()
        wait_until(lambda: not self.has_window(), "The window outlived its program.")
        log = self.data / "rps.log"
        expect(not log.exists(), f"The game logged an error in {log}.")

    def has_window(self) -> bool:
        return bool(self._xdotool(*_FIND_WINDOW))

    def press(self, *steps: str) -> None:
        """A step is a key such as ctrl+n, or type:TEXT, wait:SECONDS or picture:NAME."""
        for step in steps:
            action, _, detail = step.partition(":")
            match action:
                case "type":
                    self._xdotool("type", "--delay=60", "--", detail)
                case "wait":
                    time.sleep(float(detail))
                case "picture":
                    self._take_picture(PICTURES / f"{detail}.png")
                case _:
                    self._xdotool("key", step)
            time.sleep(_PAUSE)

    def _take_picture(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-c", _TAKE_PICTURE, str(file)]
        subprocess.check_call(command, env=self.prefix.environment)
        print(f"Saved {file}.")

    def _xdotool(self, *words: str) -> str:
        command = ["xdotool", *words]
        done = subprocess.run(command, env=self.prefix.environment, stdout=subprocess.PIPE)
        return done.stdout.decode()
