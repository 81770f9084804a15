"""Telling what a file is, if it is not a save of ours, and reading its players."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.words.message import Message
from rps_gui.storage.transfer import csv_scores, labels, pickles, refusals
from rps_gui.storage.transfer.labels import ForeignPlayer
from rps_gui.system.errors import TransferError
from rps_gui.system.settings import WESTERN

UNREADABLE = "\N{REPLACEMENT CHARACTER}"  # This stands for bytes that the encoding lacks.

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# chardet calls the two Chinese code pages by the names of their relatives.
_CODE_PAGE_FOR = {"gb18030": "cp936", "big5hkscs": "cp950"}

_JSON = r"""\s*(\{\s*["}]|\[\s*[\[\]{"])"""
# People may well try these formats, whose files begin so.
_OTHER_FORMATS = {
    b"\xac\xed": "Java",
    b"PK\x03\x04": "Excel/OpenDocument/ZIP",
    b"\xd0\xcf\x11\xe0": "Excel",
    b"\x1f\x8b": "gzip",
    b"%PDF": "PDF",
}


class Contents(NamedTuple):
    """The players of a file, and how their names were read."""

    players: list[ForeignPlayer]
    encoding: str = ""  # Only a table has one.
    is_marked: bool = False  # A byte order mark says that the table is in Unicode.

    def doubtful_names(self) -> list[str]:
        """The names that another encoding would read differently. ASCII is the same in all."""
        if self.is_marked or not self.encoding:
            return []
        return [player.name for player in self.players if not player.name.isascii()]


def read(path: Path, code_page: str = WESTERN, encoding: str | None = None) -> Contents:
    """Read a pickle or a CSV file, or raise a TransferError that gives the cause.

    Unless its `encoding` is given, a table is taken to be in Unicode or in `code_page`.
    """
    data = _bytes_of(path)
    for first_bytes, name in _OTHER_FORMATS.items():
        if data.startswith(first_bytes):
            raise TransferError(refusals.other_format(name))
    encoding = encoding or _detect(data, code_page)
    text = data[: csv_scores.MAX_BYTES].decode(encoding, errors="replace").removeprefix("\ufeff")
    start = text[: csv_scores.START]
    header = csv_scores.likeliest_header(start)
    # The header comes first, as a title such as "(c) Mira" begins like a pickle.
    if not labels.missing(header.cells) and not re.match(_JSON, start):
        if len(data) > csv_scores.MAX_BYTES:
            raise TransferError(refusals.too_large(csv_scores.MAX_BYTES))
        return Contents(csv_scores.read(text, header), encoding, data.startswith(_BYTE_ORDER_MARKS))
    if pickles.START.match(data):
        return Contents(pickles.read(data))
    raise TransferError(_what_it_seems(start.strip(), header.cells))


def read_pickle(path: Path) -> list[ForeignPlayer]:
    return pickles.read(_bytes_of(path))


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:  # One byte too many shows that a file is too large.
        return file.read(min(path.stat().st_size, pickles.MAX_BYTES + 1))


def _detect(data: bytes, code_page: str) -> str:
    """Nothing in a CSV file names its encoding, and a few names cannot tell code pages apart."""
    import chardet  # It is imported late, as only an import needs it.

    found = chardet.detect(
        data,
        max_bytes=csv_scores.MAX_BYTES,
        include_encodings=[*_UNICODE, code_page],
        no_match_encoding=code_page,
        compat_names=False,
    )
    encoding = found["encoding"] or code_page  # It gives none for what does not look like text.
    return _CODE_PAGE_FOR.get(encoding, encoding)


def _what_it_seems(text: str, header: list[str]) -> Message:
    if not text:
        return refusals.EMPTY
    if re.match(_JSON, text):
        return refusals.other_format("JSON")
    if text.startswith("<"):
        return refusals.other_format("XML/HTML")
    if {"Round", "Computer", "Outcome"} <= set(header):
        return refusals.ROUNDS_EXPORT
    if re.search(r"[\0-\x08]", text):
        return refusals.UNKNOWN
    missing = labels.missing(header)
    # A header has several cells, and no numbers.
    has_header = re.search(r"(?m)^[^\d\n,;\t]*([,;\t][^\d\n,;\t]+){2,}$", text)
    if len(missing) <= 2 or has_header:
        return labels.lacking(missing)
    if re.search(r"(?i)\b(wins|losses)\W+\d", text):  # It has labels, but is no table.
        return refusals.UNKNOWN
    has_counts = re.search(r"\d\D{1,5}\d+\D{1,5}\d", text)
    return refusals.UNLABELLED if has_counts else refusals.UNKNOWN
