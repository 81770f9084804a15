"""What can go wrong: faults of files, each with a sentence for the player, and bugs to log."""

import errno
import logging.handlers
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rps_gui.game.words.message import Message, message
from rps_gui.version import VERSION

_SHARING_VIOLATION = 32  # This is the number of an error on Windows.

LOG_NAME = "rps.log"
_MOST_BYTES = 1_000_000  # At this size it becomes rps.log.1, and a new one starts.


class SaveError(Exception):
    """The save could not be read or written. Nothing in it has changed."""


class SaveBusy(SaveError):
    """Another program holds the save's lock. Waiting may be enough."""


class SaveDamaged(SaveError):
    """The file is cut short, has bad pages, or is not a save of this game."""


class SaveTooNew(SaveError):
    """A newer version of the game wrote the file."""


class SaveChanged(SaveError):
    """Something else deleted the player or advanced the match. A retry cannot help."""


class TransferError(SaveError):
    """An import or export was refused because of the other file, not because of the save."""


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    """Turn the system's errors into SaveErrors. Bugs pass through as they are."""
    try:
        yield
    except OSError as error:
        raise file_error(error, path) from error


def file_error(error: OSError, path: Path) -> SaveError:
    if error.errno == errno.ENOSPC:
        return disk_full(path)
    if isinstance(error, PermissionError):
        for name in (error.filename2, error.filename):  # An error in renaming names two files.
            if name and is_in_use(Path(name)):
                return in_use(Path(name))
    path = error.filename or path
    cause = error.strerror or str(error)
    # Translators: {cause} comes from the operating system.
    return SaveError(message("Cannot use {path}: {cause}.", path=path, cause=cause))


def is_in_use(path: Path) -> bool:
    """Windows lets a program keep an open file to itself, and tells others only "access denied"."""
    if sys.platform == "win32" and path.is_file():
        try:
            path.rename(path)  # This changes nothing, but it fails with the real reason.
        except OSError as error:
            return error.winerror == _SHARING_VIOLATION
    return False


def in_use(path: Path) -> SaveError:
    return SaveError(
        message("{path} is in use by another program. Close it there and try again.", path=path)
    )


def disk_full(path: Path) -> SaveError:
    return SaveError(
        message("The disk with {path} is full. Make some room and try again.", path=path)
    )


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
