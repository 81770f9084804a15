"""Where unexpected exceptions are written down."""

import time
import traceback
from pathlib import Path

from rps_gui import __version__

LOG_NAME = "rps.log"
_LARGEST = 1_000_000  # bytes; then it becomes rps.log.old and a new one starts


def log_crash(folder: Path, error: BaseException) -> str:
    """Log the error, and return a calm sentence that says where."""
    log = folder / LOG_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST:
            log.replace(folder / f"{LOG_NAME}.old")
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(f"\n{time.strftime('%Y-%m-%d %H:%M:%S')}, version {__version__}", file=file)
            traceback.print_exception(error, file=file)
    except OSError:
        return f"Something went wrong ({type(error).__name__}), and {log} could not be written."
    return f"Something went wrong, but your saved rounds are safe; the details are in {log}."
