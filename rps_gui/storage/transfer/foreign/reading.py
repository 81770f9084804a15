"""Telling what a file is, if it is not a save of ours, and reading its players."""

import re
from collections.abc import Sequence
from pathlib import Path

from rps_gui.game.words.message import Message
from rps_gui.storage.transfer import refusals
from rps_gui.storage.transfer.foreign import csv_scores, decoding, labels, pickles
from rps_gui.storage.transfer.foreign.labels import ForeignPlayer
from rps_gui.system.errors import TransferError

_JSON = r"""\s*(\{\s*["}]|\[\s*[\[\]{"])"""
# People may well try these formats, whose files begin so.
_OTHER_FORMATS = {
    b"\xac\xed": "Java",
    b"PK\x03\x04": "Excel/OpenDocument/ZIP",
    b"\xd0\xcf\x11\xe0": "Excel",
    b"\x1f\x8b": "gzip",
    b"%PDF": "PDF",
}


def read(path: Path, languages: Sequence[str] = ()) -> list[ForeignPlayer]:
    """The players of a pickle or a CSV file, or a TransferError that gives the cause."""
    data = _contents(path)
    for first_bytes, name in _OTHER_FORMATS.items():
        if data.startswith(first_bytes):
            raise TransferError(refusals.other_format(name))
    text = decoding.decode(data[: csv_scores.MAX_BYTES], languages)
    start = text[: csv_scores.START]
    header = csv_scores.likeliest_header(start)
    # The header comes first, as a title such as "(c) Mira" begins like a pickle.
    if not labels.missing(header.cells) and not re.match(_JSON, start):
        if len(data) > csv_scores.MAX_BYTES:
            raise TransferError(refusals.too_large(csv_scores.MAX_BYTES))
        return csv_scores.read(text, header)
    if pickles.is_pickle(data):
        return pickles.read(data)
    raise TransferError(_what_it_seems(start.strip(), header.cells))


def read_pickle(path: Path) -> list[ForeignPlayer]:
    return pickles.read(_contents(path))


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:  # One byte too many shows that a file is too large.
        return file.read(min(path.stat().st_size, pickles.MAX_BYTES + 1))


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
    if len(missing := labels.missing(header)) <= 2:
        return labels.lacking(missing)
    if re.search(r"(?i)\b(wins|losses)\W+\d", text):  # It has labels, but is no table.
        return refusals.UNKNOWN
    has_counts = re.search(r"\d\D{1,5}\d+\D{1,5}\d", text)
    return refusals.UNLABELLED if has_counts else refusals.UNKNOWN
