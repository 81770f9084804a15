"""The window's settings, in settings.json in the data folder."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from rps_gui.system import files
from rps_gui.system.errors import file_errors

SETTINGS_NAME = "settings.json"


class Settings(NamedTuple):
    """Everything that the window remembers, with the values of a first start."""

    theme: str = "system"
    animation: str = "system"  # The player can choose "full" or "instant".
    sound: bool = True
    volume: int = 100  # This is in per cent.
    language: str = ""  # This is a code such as "de", or empty for the system's language.
    single_keys: bool = True
    geometry: str = ""  # Qt writes the window's monitor, place and size into this.


_ALLOWED = {
    "theme": ("system", "light", "dark"),
    "animation": ("system", "full", "instant"),
    "volume": range(101),
}


def load(path: Path) -> Settings:
    """Whatever is missing, damaged or senseless gets its default."""
    try:
        stored = dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return Settings()
    values = Settings()._asdict()
    for name, default in values.items():
        value = stored.get(name)
        if type(value) is type(default) and value in _ALLOWED.get(name, [value]):
            values[name] = value
    return Settings(**values)


def store(path: Path, settings: Settings) -> None:
    with file_errors(path), files.draft_beside(path) as draft:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(settings._asdict(), indent=2) + "\n", encoding="utf-8")
        files.put_in_place(draft, path)


def player_languages(folder: Path) -> list[str]:
    """The language chosen in Settings, or else the system's. The terminal has no Qt to ask."""
    if chosen := load(folder / SETTINGS_NAME).language:
        return [chosen]
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if named := os.environ.get(variable):
            return named.split(":")
    if sys.platform == "win32":
        import ctypes  # Importing these only here spares every start of the window.
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
