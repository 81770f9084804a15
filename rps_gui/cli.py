"""Reads the command line and starts a front end."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rps_gui.opponents import CATALOGUE
from rps_gui.system.errors import log_crash
from rps_gui.system.files import SAVE_NAME, data_folder
from rps_gui.ui import diagnosis


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, or open the window if there is none. Returns the exit status."""
    _replace_missing_streams()
    words = sys.argv[1:] if argv is None else argv
    arguments = None
    if words:
        # Each import inside a function here keeps the window from loading what it does not need.
        from rps_gui.arguments import parse

        arguments = parse(words)
    folder = data_folder(arguments.data_dir if arguments else None)
    try:
        if arguments is None or arguments.command in (None, "self-test"):
            return _start_qt(arguments.command if arguments else None, folder)
        from rps_gui.terminal import commands

        return commands.run(arguments, folder / SAVE_NAME)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        diagnosis.tell(str(log_crash(folder, error)))
        return 1


def _replace_missing_streams() -> None:
    """A windowed build on Windows has no standard output, and printing would fail there."""
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _start_qt(command: str | None, folder: Path) -> int:
    # Qt is imported only here, because the terminal must work without it.
    try:
        from rps_gui.ui import app
    except ImportError as error:
        diagnosis.tell(diagnosis.explain_import_error(error))
        return 1
    if command is None:
        return app.run(folder, CATALOGUE)
    from rps_gui import selftest

    return selftest.run()
