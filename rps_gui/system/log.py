"""Where unexpected exceptions are written down."""

import logging.handlers
from contextlib import closing
from pathlib import Path

from rps_gui.game.words.message import Message, message
from rps_gui.version import VERSION

LOG_NAME = "rps.log"
_MOST_BYTES = 1_000_000  # At this size it becomes rps.log.1, and a new one starts.


def log_crash(folder: Path, error: BaseException) -> Message:
    """Log the error, and return a calm sentence that says where."""
    log = folder / LOG_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            log, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
    except OSError:
        kind = type(error).__name__
        return message(
            "Something went wrong ({kind}), and {log} could not be written.", kind=kind, log=log
        )
    with closing(handler):
        handler.setFormatter(logging.Formatter("%(asctime)s, %(message)s"))
        logger = logging.Logger("rps")
        logger.addHandler(handler)
        logger.error("version %s", VERSION, exc_info=error)
    return message(
        "Something went wrong, but your saved rounds are safe. The details are in {log}.", log=log
    )
