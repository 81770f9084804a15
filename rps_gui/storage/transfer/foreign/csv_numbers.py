"""Whole numbers, as spreadsheets in different countries write them."""

import re
import unicodedata
from collections.abc import Iterable


class AmbiguousNumber(ValueError):
    """Such as 1.000, which is a thousand in Germany and one in Britain."""


def thousands_marks(counts: Iterable[str], others: Iterable[str], separator: str) -> set[str]:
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


def count(cell: str, marks: set[str]) -> int:
    """The whole number in a cell, or ValueError. `marks` come from `thousands_marks`."""
    text = unicodedata.normalize("NFKC", cell[:100]).removeprefix("'").removeprefix("+")
    if found := re.fullmatch(r"[1-9]\d{0,2}([.,])000", text):
        if found[1] not in marks:
            raise AmbiguousNumber(cell)
        return int(text.replace(found[1], ""))
    if found := re.fullmatch(r"(\d+)([.,]0+)?", text):
        return int(found[1])
    if found := re.fullmatch(r"(?i)(\d)[.,]?(\d*)e\+?(\d\d?)", text):  # This is like 1.234E+03.
        digits = found[1] + found[2]
        length = int(found[3]) + 1
        # A number like 1.2E+03 may have been rounded.
        if len(digits) >= length and not digits[length:].strip("0"):
            return int(digits[:length])
    # The groups have three digits, or two in India, and zeros may follow the other mark.
    grouped = r"([1-9]\d{0,2}([., '’])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})((?!\2)[.,]0+)?"
    if found := re.fullmatch(grouped, text):
        return int(re.sub(r"\D", "", found[1]))
    raise ValueError(cell)
