"""The players in a pickle: one object or dict with labelled values, or a list or dict of them."""

import re
from collections.abc import Callable
from typing import Any

from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.game.words.message import message
from rps_gui.storage.transfer import refusals
from rps_gui.storage.transfer.foreign import inert_pickle, labels, pickled_times
from rps_gui.storage.transfer.foreign.inert_pickle import Call
from rps_gui.storage.transfer.foreign.labels import MAX_PLAYERS, ForeignPlayer
from rps_gui.system.errors import TransferError

MAX_BYTES = 16 * 2**20

# A pickle starts with its protocol's number. An older one starts a list, tuple, dict or object.
_START = re.compile(rb"\x80|[\]}]|\((?:[cdil(INSVXU}]|$)|c[\w.]+\r?\n[A-Za-z_]")


def is_pickle(data: bytes) -> bool:
    return _START.match(data) is not None


def read(data: bytes) -> list[ForeignPlayer]:
    if len(data) > MAX_BYTES:
        raise TransferError(refusals.too_large(MAX_BYTES))
    values = inert_pickle.load(data)
    entries = _entries(values[0] if len(values) == 1 else values)
    if len(entries) > MAX_PLAYERS:
        raise TransferError(refusals.too_many(MAX_PLAYERS))
    players = []
    letters = 0
    attributes_seen = 0
    for number, (key, entry) in enumerate(entries, start=1):
        contents = _contents(entry)
        attributes = {label: value for label, value in contents.items() if isinstance(label, str)}
        if not attributes and _has_numbers(entry):
            raise TransferError(refusals.UNLABELLED)
        players.append(_player(attributes, key, number))
        # A small file can give one enormous name, or a million attributes, to every player.
        letters += len(players[-1].name)
        attributes_seen += len(contents)
        if letters > MAX_BYTES or attributes_seen > inert_pickle.MAX_STEPS:
            raise TransferError(refusals.TOO_MUCH)
    return players


def _entries(value: Any) -> list[tuple[object, Any]]:
    """What should be the players, each with its key if they are in a dict."""
    if isinstance(value, list | tuple):
        if _has_numbers(value):
            raise TransferError(refusals.UNLABELLED)
        return [(None, entry) for entry in value]
    if isinstance(value, Call) and value.elements:  # It is a list of a class of its own.
        return _entries(value.elements)
    contents = _contents(value)
    is_collection = all(isinstance(each, dict | Call | list | tuple) for each in contents.values())
    if is_collection and (contents or isinstance(value, dict)):
        return list(contents.items())
    return [(None, value)]


def _contents(value: Any) -> dict[object, Any]:
    """The items of a dict, or the attributes of an object."""
    if not isinstance(value, Call):
        return value if isinstance(value, dict) else {}
    # An object with __slots__ has two dicts for its state. A Counter gets its items as an argument.
    state = value.state[:2] if isinstance(value.state, tuple) else (value.state,)
    contents: dict[object, Any] = {}
    for part in (*value.args[-1:], value.items, *state):
        if isinstance(part, dict):
            contents.update(part)
    return contents


def _has_numbers(entry: Any) -> bool:
    if isinstance(entry, Call):  # A named tuple, for one, is stored without its names.
        entry = entry.state or entry.args
    parts = entry if isinstance(entry, list | tuple) else [entry]
    return any(type(part) is int for part in parts)


def _player(attributes: dict[str, Any], key: object, number: int) -> ForeignPlayer:
    values = list(attributes.values())
    found = {meaning: values[place] for meaning, place in labels.places(attributes).items()}
    if isinstance(key, str):  # An example is {"Mira": {"wins": 7, ...}}.
        found.setdefault(labels.NAME, key)
    if missing := [meaning for meaning in labels.REQUIRED if meaning not in found]:
        raise TransferError(labels.lacking(missing))
    readers: dict[str, Callable[[Any], object]]
    readers = {labels.NAME: _name, labels.CREATED: pickled_times.read}
    for meaning, value in found.items():
        try:
            found[meaning] = readers.get(meaning, _count)(value)
        except ValueError:
            raise TransferError(
                # Translators: {label} is an English word from the file, such as "Wins".
                message(
                    "Player {number} in the file has a value that makes no sense for {label}.",
                    number=number,
                    label=meaning,
                )
            ) from None
    score = Score(*(found[meaning] for meaning in labels.COUNTS))
    return ForeignPlayer(found[labels.NAME], score, *found.get(labels.CREATED, ()))


def _name(value: object) -> str:
    return value if isinstance(value, str) else inert_pickle.as_text(inert_pickle.as_bytes(value))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_COUNT:  # With isinstance, True would pass.
        raise ValueError("not a count")
    return value
