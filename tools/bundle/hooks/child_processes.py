"""Keeps the download's own set-up from the programs that it starts, such as a file manager."""

import os

# PyInstaller has pointed this at the bundled libraries. A file manager needs the system's.
os.environ.pop("LD_LIBRARY_PATH", None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")

# If that file manager starts the game, the new game must not take its set-up for done.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
