"""Reads the command line and starts a front end."""

import gc
import importlib
import linecache
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rps_gui.opponents import CATALOGUE
from rps_gui.system.folders import SAVE_NAME, data_folder
from rps_gui.system.log import log_crash
from rps_gui.ui import diagnosis

# PySide6 reads the source of every module that is imported after it, and leaves it in `linecache`.
# Loading these in this order, and emptying that cache in between, spares the window 20 ms and 3 MB.
_LOAD_ORDER = (
    "rps_gui.insight.nudging",
    "rps_gui.play.host",
    "rps_gui.storage.safety.good_backups",
    "rps_gui.storage.safety.recovery",
    "rps_gui.storage.save.careers",
    "rps_gui.storage.transfer.exporting",
    "rps_gui.system.settings",
    "rps_gui.ui.sound",
    "PySide6.QtWidgets",
    "rps_gui.ui.app",
)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # as in a windowed build on Windows
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    arguments = None
    if words := sys.argv[1:] if argv is None else argv:
        from rps_gui.arguments import parse  # spares a double-click 8 ms

        arguments = parse(words)
    folder = data_folder(arguments.data_dir if arguments else None)
    try:
        if arguments is None or arguments.command in (None, "self-test"):
            return _start_qt(arguments.command if arguments else None, folder)
        from rps_gui.terminal import commands  # spares the window 30 ms

        return commands.run(arguments, folder / SAVE_NAME)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        diagnosis.tell(str(log_crash(folder, error)))
        return 1


def _start_qt(command: str | None, folder: Path) -> int:
    if command is None:
        gc.disable()  # until the first frame: nearly all that start-up creates is there to stay
    try:
        for module in _LOAD_ORDER:
            importlib.import_module(module)
            linecache.clearcache()
        from rps_gui.ui import app  # the terminal must work without Qt
    except ImportError as error:
        diagnosis.tell(diagnosis.explain_import_error(error))
        return 1
    if command is None:
        return app.run(folder, CATALOGUE)
    from rps_gui import selftest  # it needs Qt too

    return selftest.run()
