"""Where the game keeps its files, and how it puts one in place so that a kill does no harm."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

APP_ID = "rps-gui"
SAVE_NAME = "rps.dat"
_DRAFTS = ".rps-draft-"


def data_folder(chosen: str | None = None) -> Path:
    """The chosen folder, else RPS_DATA_DIR, else the system's place for a user's data."""
    folder = chosen or os.environ.get("RPS_DATA_DIR")
    if folder:
        return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's can raise)
    return default_folder()


def default_folder() -> Path:
    return platformdirs.user_data_path(APP_ID, appauthor=False)


def backup_folder(save: Path) -> Path:
    return save.parent / "backups"


@contextmanager
def draft_beside(target: Path) -> Iterator[Path]:
    """A temporary name in the target's folder. A draft that was not put in place is removed."""
    draft = target.with_name(_DRAFTS + os.urandom(6).hex())
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def put_in_place(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        _flush_to_disk(file.fileno())
    draft.replace(target)
    with suppress(OSError):  # Not every system lets a folder be flushed.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _flush_to_disk(folder)
        finally:
            os.close(folder)


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # On macOS, fsync stops at the drive's own cache.
        import fcntl  # It is imported here, because Windows lacks it.

        with suppress(OSError):  # A network drive may not know this request.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def remove_stale_drafts(folder: Path) -> None:
    """Remove what a killed process left behind. Younger drafts may still be in use."""
    for draft in folder.glob(f"{_DRAFTS}*"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - 24 * 3600:
                draft.unlink()
