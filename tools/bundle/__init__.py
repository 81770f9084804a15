"""Makes the download in dist/. `python3 tools/run.py build` runs rps.spec, then archive.py."""

import platform
import sys
from pathlib import Path

from rps_gui import __version__
from rps_gui.game.words.texts import TITLE

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"

LINUX = sys.platform == "linux"
MACOS = sys.platform == "darwin"
WINDOWS = sys.platform == "win32"

FOLDER_NAME = f"{TITLE}.app" if MACOS else "rps-gui"

_SYSTEM = "macos" if MACOS else platform.system()
_ENDING = "zip" if WINDOWS else "tar.xz"
ARCHIVE = DIST / f"rps-gui-{__version__}-{_SYSTEM}-{platform.machine()}.{_ENDING}".lower()
CHECKSUM = ARCHIVE.with_name(f"{ARCHIVE.name}.sha256")

# How PyInstaller lists a file: its path in the bundle, where it comes from, and its kind.
Entry = tuple[str, str, str]
