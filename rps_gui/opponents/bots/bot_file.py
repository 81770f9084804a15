"""Where a bot is to be found, and how its file is read."""

import codecs
from pathlib import Path
from typing import NamedTuple


class BotFile(NamedTuple):
    """A bot's file, or with a `problem` the file or folder that was handed in instead."""

    path: Path
    function: str = ""  # This is the NAME of FILE.py:NAME. Without it, the file's form decides.
    pupil: str = ""  # This is the name of the pupil's folder in which the file was found.
    problem: str = ""  # This says why it cannot play, and what to do.


def read_source(path: Path) -> bytes:
    """The file's code. It is left as bytes, because a Python file may name its own encoding."""
    source = path.read_bytes()
    # Windows PowerShell writes UTF-16 for `> mybot.py`.
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", errors="replace").encode()
    return source
