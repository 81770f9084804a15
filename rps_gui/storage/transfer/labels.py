"""What the attributes and column headers of other people's games mean."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from rps_gui.game.score import Score
from rps_gui.game.words.message import Message, message
from rps_gui.system.errors import TransferError

MAX_PLAYERS = 20_000

NAME = "Name"
CREATED = "Created"
COUNTS = ("Wins", "Ties", "Losses")  # They are in the order of a Score.
REQUIRED = (NAME, *COUNTS)

# Where a file has two labels for one thing, an earlier group wins: beside "Name", the column
# "Player" may well be a number.
_SPELLINGS = {
    NAME: ("username", "name playername", "player"),
    "Wins": ("wins", "win won"),
    "Ties": ("ties draws", "tie tied draw drawn"),
    "Losses": ("losses", "loss lost loses"),
    CREATED: ("created", "createdat creationtime", "creationdate datecreated timecreated"),
}
_MEANINGS = {
    spelling: (meaning, rank)
    for meaning, groups in _SPELLINGS.items()
    for rank, group in enumerate(groups)
    for spelling in group.split()
}


class ForeignPlayer(NamedTuple):
    """A player as another game's file, or a spreadsheet, has them."""

    name: str  # It is exactly as in the file, so our rules may forbid it.
    score: Score
    created: float | None = None  # It is in seconds since 1970.
    local_time: datetime | None = None  # This is `created` as written, if it names no time zone.


def meaning_of(label: str) -> tuple[str, int] | None:
    """What a label stands for, and the rank of its spelling."""
    if len(label) > 200:
        return None
    plain = label.rpartition("__")[2]  # Python stores the private __wins of a User as _User__wins.
    return _MEANINGS.get(re.sub(r"[\s_\-:.#\ufeff]", "", plain.casefold()))


def missing(labels: Iterable[str]) -> list[str]:
    found = {known[0] for label in labels if (known := meaning_of(label))}
    return [meaning for meaning in REQUIRED if meaning not in found]


def lacking(meanings: Iterable[str]) -> Message:
    # Translators: {labels} are English words that the file must have, such as "Ties, Losses".
    return message("These labels are missing from the file: {labels}.", labels=", ".join(meanings))


def indexes(labels: Iterable[str]) -> dict[str, int]:
    """Which of the labels, counted from 0, stands for each meaning."""
    candidates: dict[str, list[tuple[tuple[int, bool], int]]] = {}
    for index, label in enumerate(labels):
        if known := meaning_of(label):
            meaning, rank = known
            is_public = "__" not in label  # The classic game's own attributes are private.
            candidates.setdefault(meaning, []).append(((rank, is_public), index))
    chosen = {}
    for meaning, found in candidates.items():
        found.sort()
        best, index = found[0]
        chosen[meaning] = index
        if len(found) > 1 and found[1][0] == best:
            raise TransferError(
                # Translators: {label} is an English word from the file, such as "Wins".
                message("The file has more than one label that means {label}.", label=meaning)
            )
    return chosen
