"""Turning a file's bytes into text. Nothing in a CSV file says which encoding it has."""

import math
from collections.abc import Sequence

from rps_gui.storage.transfer import refusals
from rps_gui.system.errors import TransferError

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be"]
_WESTERN = ["cp1252", "latin_1"]  # Latin-1 also takes the five bytes that Windows leaves unused.

# A code page is what Windows calls the encoding in which Excel saves CSV in each language.
# Short Russian and Arabic names pass for Western ones, so those two languages allow no other.
_CODE_PAGES = {
    "en": _WESTERN,
    "de": _WESTERN,
    "es": _WESTERN,
    "fr": _WESTERN,
    "ru": ["cp1251"],
    "ar": ["cp1256"],
    "ja": ["cp932", *_WESTERN],
    "zh_CN": ["gbk", *_WESTERN],
}


def decode(data: bytes, languages: Sequence[str]) -> str:
    """The text. `languages` are the player's, such as "ru_RU", with the favourite first."""
    import charset_normalizer  # It is imported late, as only an import needs it.

    encodings = _UNICODE + _code_pages(languages)
    # A table of names is not prose, so no reading is dropped for looking messy.
    readings = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    for reading in readings:
        # Text is hardly ever valid UTF-8 by chance, yet the library may rank "Ð¯Ð½" above "Ян".
        # Only UTF-16 can pass for it too, and that begins with a zero byte or has one next.
        if reading.encoding == "utf_8" and "\0" not in str(reading)[:2]:
            return str(reading)
    if not readings:
        raise TransferError(refusals.UNKNOWN)
    return str(readings.best())


def _code_pages(languages: Sequence[str]) -> list[str]:
    for language in languages:
        for code, pages in _CODE_PAGES.items():
            if language.startswith(code):
                return pages
    return _WESTERN
