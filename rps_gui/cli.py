"""Reads the command line and starts a front end.

Modules are imported only when needed: the terminal must not load Qt, nor a double-click a parser.
"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rps_gui.system.folders import SAVE_NAME, data_folder


def main(argv: Sequence[str] | None = None) -> int:
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # as in a windowed build on Windows
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    arguments = None
    if words := sys.argv[1:] if argv is None else argv:
        from rps_gui.arguments import parse

        arguments = parse(words)
    folder = data_folder(arguments.data_dir if arguments else None)
    try:
        if arguments is None or arguments.command is None:
            return _start_qt(folder)
        if arguments.command == "self-test":
            return _start_qt(None)
        from rps_gui.terminal import commands

        return commands.run(arguments, folder / SAVE_NAME)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from rps_gui.system.log import log_crash

        print(log_crash(folder, error), file=sys.stderr)
        return 1


def _start_qt(folder: Path | None) -> int:
    """Open the window on a data folder; without one, run the self-test, which makes its own."""
    from rps_gui.ui import diagnosis, quick_start

    try:
        quick_start.import_qt()
    except ImportError as error:
        print(diagnosis.explain_import_error(error), file=sys.stderr)
        return 1
    if folder is None:
        from rps_gui.selftest import run

        return run()
    from rps_gui.ui import app

    return app.run(folder)
