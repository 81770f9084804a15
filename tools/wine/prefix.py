"""A prefix is Wine's word for one pretend Windows machine: a folder with its drive C."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.wine import CACHE, downloads

_FONTS_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes"
_SETTINGS = {
    "LANG": "C.UTF-8",
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    # No offers to download .NET or a browser, no crash dialog, no entries in the desktop's menu.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
}


class Prefix:
    """One such machine, on which Windows programs can be started."""

    def __init__(self, name: str, display: str) -> None:
        self.folder = CACHE / name
        self.drive_c = self.folder / "drive_c"
        own = {"WINEPREFIX": str(self.folder), "DISPLAY": display}
        self.environment = os.environ | _SETTINGS | own
        self.environment.pop("RPS_DATA_DIR", None)  # that would be a real player's folder

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start the machine, making it first if need be. Leaving ends all its programs."""
        if not (self.folder / "complete.txt").exists():
            self._create()
        try:
            # Started by our first program, Wine's services would keep its output open for ever.
            self._quietly("wineserver", "--persistent")
            self._quietly("wineboot")
            yield
        finally:
            self._quietly("wineserver", "--kill")
            self._quietly("wineserver", "--wait")

    def start(self, *command: str | Path, folder: Path | None = None) -> subprocess.Popen[str]:
        """Under Wine 8, Python does not start if its output is a file. So it always gets pipes."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=folder or self.drive_c,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command: str | Path, typed: str = "", folder: Path | None = None) -> str:
        """Show a program's output as it comes, and return it. If the program fails, so do we."""
        said = ""
        with self.start(*command, folder=folder) as program:
            assert program.stdin and program.stdout
            program.stdin.write(typed)
            program.stdin.close()
            for line in program.stdout:
                print(line, end="", flush=True)
                said += line
        if program.returncode != 0:
            sys.exit(f"{Path(command[0]).name} ended with status {program.returncode}.")
        return said

    def _create(self) -> None:
        downloads.fetch_icu()
        self._quietly("wineboot", "--init")
        self._quietly("wine", "winecfg", "-v", "win10")
        system = self.drive_c / "windows" / "system32"
        for library in downloads.ICU.glob("*.dll"):
            shutil.copy(library, system)
        for font in ("DejaVu Sans", "DejaVu Sans:bold", "DejaVu Sans Mono"):  # Wine has none
            file = subprocess.check_output(["fc-match", "--format=%{file}", font], text=True)
            shutil.copy(file, self.drive_c / "windows" / "Fonts")
        default_font = ("/v", "MS Shell Dlg", "/d", "DejaVu Sans")
        self._quietly("wine", "reg", "add", _FONTS_KEY, *default_font, "/f")
        for profile in system.glob("spool/drivers/color/*.icm"):
            profile.unlink()  # or Qt would call WcsCreateIccProfile, which Wine lacks
        self._quietly("wineserver", "--wait")
        (self.folder / "complete.txt").touch()

    def _quietly(self, *command: str) -> None:
        nothing = subprocess.DEVNULL
        subprocess.call(
            command, env=self.environment, stdin=nothing, stdout=nothing, stderr=nothing
        )
