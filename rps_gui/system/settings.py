"""The window's settings, in settings.json in the data folder."""

import json
import locale
import os
import re
from pathlib import Path
from typing import NamedTuple

from rps_gui.system import files
from rps_gui.system.errors import file_errors

SETTINGS_NAME = "settings.json"

# A code page is the encoding in which a spreadsheet on Windows saves CSV. It depends on the
# system's language, and all languages that are not listed get the Western one. The first that fits
# counts, so zh_tw stands above zh.
WESTERN = "cp1252"
_LANGUAGES_OF = {
    "cp1250": "bs cs hr hu pl ro sk sl sq tk sr_latin",
    "cp1251": "ba be bg kk ky mk mn ru sah sr tg tt uk uz_cyrillic",
    "cp1253": "el",
    "cp1254": "az tr uz",
    "cp1255": "he yi",
    "cp1256": "ar ckb fa ug ur pa_pk sd_pk",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh_hk zh_mo zh_tw",
    "cp936": "zh",
}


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


def code_page(chosen: str, desktop: str = "") -> str:
    """The code page that the player's spreadsheet is likely to use.

    A language `chosen` in Settings counts if it has a script of its own, and otherwise the
    system does. `desktop` is the system's language according to Qt, which the terminal lacks.
    """
    if _code_page_of(chosen) != WESTERN:
        return _code_page_of(chosen)
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if named := os.environ.get(variable):
            return _code_page_of(named.split(":")[0])
    if locale.getencoding() in (WESTERN, *_LANGUAGES_OF):  # Windows names its code page itself.
        return locale.getencoding()
    return _code_page_of(desktop)


def _code_page_of(locale_name: str) -> str:
    """A name such as sr_RS.UTF-8@latin gives a language, and perhaps a country and a script."""
    language, *rest = re.split(r"[-_.@]", locale_name.lower())
    names = {language, *(f"{language}_{part}" for part in rest)}
    for name, languages in _LANGUAGES_OF.items():
        if names & set(languages.split()):
            return name
    return WESTERN
