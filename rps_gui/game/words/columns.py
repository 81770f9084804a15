"""Text for a terminal: safe to print, and in columns that line up for wide characters too."""

import unicodedata
from collections.abc import Iterable


def format_table(rows: Iterable[Iterable[object]]) -> str:
    cells = [[str(value) for value in row] for row in rows]
    widths = [max(map(display_width, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(_pad, row, widths)).rstrip() for row in cells)


def display_width(text: str) -> int:
    """How many terminal cells `text` fills: two for ひ, none for a combining accent."""
    return sum(
        2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def printable(text: str) -> str:
    """The text, with ? in place of each character that could steer a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _pad(text: str, width: int) -> str:
    return text + " " * (width - display_width(text))
