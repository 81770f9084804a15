"""The players in a table of scores, as people and spreadsheets save one."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.game.words.message import message
from rps_gui.storage.transfer import guarding, refusals
from rps_gui.storage.transfer.foreign import csv_numbers, labels
from rps_gui.storage.transfer.foreign.labels import MAX_PLAYERS, ForeignPlayer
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
    places = labels.places(header.cells)
    rows = list(islice(_rows(text, header), MAX_PLAYERS + 1))
    if len(rows) > MAX_PLAYERS:
        raise TransferError(refusals.too_many(MAX_PLAYERS))
    counts = [places[meaning] for meaning in labels.COUNTS]
    used = {places[labels.NAME], *counts}
    marks = csv_numbers.thousands_marks(
        (_cell(cells, place) for _row, cells in rows for place in counts),
        (cell for _row, cells in rows for place, cell in enumerate(cells) if place not in used),
        header.separator,
    )
    players: list[ForeignPlayer] = []
    for row, cells in rows:
        name = guarding.unguarded(_cell(cells, places[labels.NAME]))
        numbers = [_count(_cell(cells, place), marks, row, header.cells[place]) for place in counts]
        score = Score(*numbers)
        has_rank = header.cells[0] == "Rank" and cells[0].isdecimal()  # Then it is a player.
        if row == rows[-1][0] and not has_rank and _is_total(name, score, players):
            break
        if not name:
            raise TransferError(message("Row {row} has no name.", row=row))
        players.append(ForeignPlayer(name, score))
    return players


def _rows(text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    """The rows under the header that hold anything, each with its number."""
    lines = islice(io.StringIO(text.rstrip("\x1a"), newline=""), header.row, None)
    # Unless it is strict, an unclosed quotation mark silently swallows the rows below.
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    row = header.row
    try:
        for row, cells in enumerate(reader, start=header.row + 1):
            cells = [cell.strip() for cell in cells]
            if not any(cells) or not labels.missing(cells):  # It is empty, or the header again.
                continue
            if any(cells[len(header.cells) :]):  # A bare 1,234 has moved the others along.
                raise TransferError(message("Row {row} has more cells than the header.", row=row))
            yield row, cells
    except csv.Error:
        problem = message("Row {row} has a stray quotation mark, or is too long.", row=row + 1)
        raise TransferError(problem) from None


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _count(cell: str, marks: set[str], row: int, column: str) -> int:
    where = {"row": row, "cell": refusals.shown(cell), "column": refusals.shown(column.strip())}
    try:
        count = csv_numbers.count(cell, marks)
        if count > MAX_COUNT:
            raise ValueError("too large")
    except csv_numbers.AmbiguousNumber:
        problem = message(
            'Row {row} has "{cell}" under {column}, which can be read in two ways; '
            "write it with digits only.",
            **where,
        )
    except ValueError:
        problem = message(
            'Row {row} has "{cell}" under {column}, which is not a number of rounds.', **where
        )
    else:
        return count
    raise TransferError(problem)


def _is_total(name: str, score: Score, above: list[ForeignPlayer]) -> bool:
    """People often add up the columns in a last row."""
    sums = tuple(map(sum, zip(*(player.score for player in above), strict=True)))
    return name.casefold().rstrip(":") in _TOTALS and score == sums
