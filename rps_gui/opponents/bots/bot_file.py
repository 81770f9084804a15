"""Where a bot is to be found."""

from pathlib import Path
from typing import NamedTuple


class BotFile(NamedTuple):
    """A bot's file, as the command line or a folder gave it."""

    path: Path
    function: str = ""  # This is the NAME of FILE.py:NAME. Without it, the file's form decides.
    pupil: str = ""  # This is the name of the pupil's folder in which the file was found.
