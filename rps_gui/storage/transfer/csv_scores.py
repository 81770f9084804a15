"""The players in a table of scores, as people and spreadsheets save one."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.game.words.message import message
from rps_gui.storage.transfer import labels, refusals
from rps_gui.storage.transfer.exporting import unguarded
from rps_gui.storage.transfer.labels import MAX_PLAYERS, ForeignPlayer
from rps_gui.system.errors import TransferError

MAX_BYTES = 4 * 2**20
START = 50_000  # This many characters of a file are searched for the header.

_TOTALS = ("", "total", "totals", "sum", "grand total")


class Header(NamedTuple):
    """The row that names a table's columns."""

    row: int  # It is counted from 1, as in a spreadsheet.
    separator: str
    cells: list[str]


def likeliest_header(start: str) -> Header:
    """The first line that has the most labels, split by the separator that gives them."""
    candidates = [
        Header(row, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
        for row, line in enumerate(io.StringIO(start, newline=""), start=1)
        for separator in ",;\t"
    ]
    no_header = Header(1, ",", [])
    return min(candidates, key=lambda header: len(labels.missing(header.cells)), default=no_header)


def read(text: str, header: Header) -> list[ForeignPlayer]:
    indexes = labels.indexes(header.cells)
    rows = list(islice(_rows(text, header), MAX_PLAYERS + 1))
    if len(rows) > MAX_PLAYERS:
        raise TransferError(refusals.too_many(MAX_PLAYERS))
    counts = [indexes[meaning] for meaning in labels.COUNTS]
    used = {indexes[labels.NAME], *counts}
    marks = _thousands_marks(
        (_cell(cells, index) for _row, cells in rows for index in counts),
        (cell for _row, cells in rows for index, cell in enumerate(cells) if index not in used),
        header.separator,
    )
    players: list[ForeignPlayer] = []
    for row, cells in rows:
        name = unguarded(_cell(cells, indexes[labels.NAME]))
        numbers = [_count(_cell(cells, index), marks, row, header.cells[index]) for index in counts]
        score = Score(*numbers)
        has_rank = header.cells[0] == "Rank" and cells[0].isdecimal()  # Then it is a player.
        if row == rows[-1][0] and not has_rank and _is_total(name, score, players):
            break
        if not name:
            raise TransferError(message("Row {row} has no name.", row=row))
        players.append(ForeignPlayer(name, score))
    return players


def _rows(text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    """The rows of players under the header, each with its number, up to any other table."""
    lines = islice(io.StringIO(text.rstrip("\x1a"), newline=""), header.row, None)
    # Unless it is strict, an unclosed quotation mark silently swallows the rows below.
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    indexes = labels.indexes(header.cells)
    row = header.row
    is_after_gap = False
    try:
        for row, cells in enumerate(reader, start=header.row + 1):
            cells = [cell.strip() for cell in cells]
            filled = sum(map(bool, cells))
            if filled == 0 or (is_after_gap and filled == 1):  # A cell by itself is a title.
                is_after_gap = True
                continue
            if not labels.missing(cells) and labels.indexes(cells) == indexes:
                continue  # The header repeats.
            if is_after_gap and not re.search(r"\d", "".join(cells)):  # Another table begins.
                return
            if any(cells[len(header.cells) :]):  # A bare 1,234 has moved the others along.
                raise TransferError(message("Row {row} has more cells than the header.", row=row))
            is_after_gap = False
            yield row, cells
    except csv.Error:
        problem = message("Row {row} has a stray quotation mark, or is too long.", row=row + 1)
        raise TransferError(problem) from None


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _count(cell: str, marks: set[str], row: int, column: str) -> int:
    where = {"row": row, "cell": refusals.shown(cell), "column": refusals.shown(column.strip())}
    text = unicodedata.normalize("NFKC", cell[:100]).removeprefix("'").removeprefix("+")
    # 1.000 is a thousand in Germany, and one in Britain.
    if re.fullmatch(r"[1-9]\d{0,2}[.,]000", text) and text[-4] not in marks:
        raise TransferError(
            message(
                'Row {row} has "{cell}" under {column}, which can be read in two ways; '
                "write it with digits only.",
                **where,
            )
        )
    count = _whole_number(text)
    if count is None or count > MAX_COUNT:
        raise TransferError(
            message(
                'Row {row} has "{cell}" under {column}, which is not a number of rounds.', **where
            )
        )
    return count


def _whole_number(text: str) -> int | None:
    """Read a number in any of the ways in which spreadsheets of different countries write it."""
    # The groups have three digits, or two in India, and zeros may follow the other mark.
    grouped = r"([1-9]\d{0,2}([., '’])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})((?!\2)[.,]0+)?"
    if found := re.fullmatch(grouped, text) or re.fullmatch(r"(\d+)([.,]0+)?", text):
        return int(re.sub(r"\D", "", found[1]))
    if found := re.fullmatch(r"(?i)(\d)[.,]?(\d*)e\+?(\d\d?)", text):  # This is like 1.234E+03.
        digits = found[1] + found[2]
        length = int(found[3]) + 1
        # A number like 1.2E+03 may have been rounded.
        if len(digits) >= length and not digits[length:].strip("0"):
            return int(digits[:length])
    return None


def _thousands_marks(counts: Iterable[str], others: Iterable[str], separator: str) -> set[str]:
    """Which of "." and "," a table can be seen to put between thousands."""
    marks = {separator}
    decimal = set()
    for cell in counts:
        if found := re.fullmatch(r"[1-9]\d{0,2}([.,])(?!000$)\d{3}(\1\d{3})*", cell):
            marks.add(found[1])
        elif found := re.fullmatch(r"\d+([.,])0+", cell):
            may_be_thousands = re.fullmatch(r"[1-9]\d{0,2}.000", cell)
            if not may_be_thousands:
                decimal.add(found[1])
    for cell in others:  # One of them may be a win rate.
        if found := re.fullmatch(r"\d+([.,])\d\d? ?%?|0([.,])\d+", cell):
            decimal.add(found[1] or found[2])
    return (marks | {"." if mark == "," else "," for mark in decimal}) - decimal


def _is_total(name: str, score: Score, above: list[ForeignPlayer]) -> bool:
    """People often add up the columns in a last row."""
    sums = tuple(map(sum, zip(*(player.score for player in above), strict=True)))
    return name.casefold().rstrip(":") in _TOTALS and score == sums
