"""Where the game keeps its files."""

import os
from pathlib import Path

import platformdirs

APP_ID = "rps-gui"
SAVE_NAME = "rps.dat"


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
