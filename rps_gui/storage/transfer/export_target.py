"""The file that an export is written to, treated as other programs would treat it."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from rps_gui.game.words.message import message
from rps_gui.system.errors import TransferError, in_use, is_in_use

if sys.platform != "win32":
    import fcntl

_DRAFTS = ".rps-export-"
# Windows drops dots and spaces from the end of a name, and what follows a colon.
_NAME_OF_A_SAVE = r"(?i).*\.dat(-journal)?[. ]*(:.*)?"


@contextmanager
def opened(target: Path | int, save: Path) -> Iterator[TextIO]:
    """A number is a descriptor, such as 1 for standard output. Its faults stay OSErrors."""
    if isinstance(target, int):
        _refuse_saves(target, save)
        with _open(target) as file:
            yield file
        return
    try:
        _refuse_saves(target, save)
        _refuse_read_only(target)
        real = Path(os.path.realpath(target))
        opening = _replacing(real) if _can_be_replaced(target, real) else _open(target)
        with opening as file:
            yield file
    except OSError as error:
        if is_in_use(target):
            raise TransferError(*in_use(target).args) from error
        cause = error.strerror or str(error)
        # Translators: {cause} comes from the operating system.
        problem = message("Cannot write {path}: {cause}.", path=target, cause=cause)
        raise TransferError(problem) from error


@contextmanager
def _open(target: Path | int) -> Iterator[TextIO]:
    """A descriptor is neither emptied nor closed: that is up to whoever opened it."""
    with open(target, "w", encoding="utf-8", newline="", closefd=isinstance(target, Path)) as file:
        status = os.fstat(file.fileno())
        is_appending = stat.S_ISREG(status.st_mode) and status.st_size > 0
        if not is_appending:
            file.write("\ufeff")  # Without this byte order mark, Excel garbles Björn.
        yield file


def _refuse_saves(target: Path | int, save: Path) -> None:
    paths = [target, Path(os.path.realpath(target))] if isinstance(target, Path) else []
    is_save = any(re.fullmatch(_NAME_OF_A_SAVE, path.name) for path in paths)
    with suppress(FileNotFoundError):
        is_save = is_save or os.path.samestat(os.stat(target), save.stat())  # noqa: PTH116
    if is_save:
        name = paths[0] if paths else save
        raise TransferError(
            message("{path} is the name of a save. Choose a name that ends in .csv.", path=name)
        )


def _refuse_read_only(target: Path) -> None:
    """Putting a new file in its place would work all the same, as that needs only the folder."""
    if target.is_file():
        if not target.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
            raise TransferError(message("{path} is read-only, and was left as it is.", path=target))
        target.open("ab").close()  # This fails if only others may write it.


def _can_be_replaced(target: Path, real: Path) -> bool:
    """A pipe, a device, a file with a second name and one in a read-only folder cannot be."""
    if not target.exists():
        return True
    return target.is_file() and target.stat().st_nlink == 1 and os.access(real.parent, os.W_OK)


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    """Write a draft beside the target, so that a failure leaves the old file whole."""
    _remove_abandoned_drafts(target.parent)
    draft = target.with_name(_DRAFTS + os.urandom(6).hex())
    with ExitStack() as stack:
        stack.callback(draft.unlink, missing_ok=True)
        with _open(draft) as file:
            with suppress(OSError):  # Not every file system has locks.
                stack.enter_context(_locked(draft))
            _copy_permissions(target, draft)
            yield file
        # It is not flushed, as that would hold up the commit of a round.
        draft.replace(target)


def _copy_permissions(old: Path, new: Path) -> None:
    with suppress(OSError):  # There may be no old file, and a USB stick has no modes.
        status = old.stat()
        new.chmod(stat.S_IMODE(status.st_mode))
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)  # Only root may do this for another user.


def _remove_abandoned_drafts(folder: Path) -> None:
    """A killed export leaves its draft, but not its lock."""
    for draft in folder.glob(f"{_DRAFTS}*"):
        with suppress(OSError):
            if draft.is_file():
                with _locked(draft):
                    draft.unlink()


@contextmanager
def _locked(draft: Path) -> Iterator[None]:
    """Raise OSError if another export is writing the draft."""
    if sys.platform == "win32":  # Windows itself refuses to remove a file that is open.
        yield
    else:
        with draft.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield
