"""The players in a pickle: one object or dict with labelled values, or a list or dict of them."""

import re
import struct
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.game.words.message import message
from rps_gui.storage.transfer import inert_pickle, labels, refusals
from rps_gui.storage.transfer.inert_pickle import Call, as_bytes, as_text
from rps_gui.storage.transfer.labels import MAX_PLAYERS, ForeignPlayer
from rps_gui.system.errors import TransferError

MAX_BYTES = 16 * 2**20
# A pickle starts with its protocol's number. An older one starts a list, tuple, dict or object.
START = re.compile(rb"\x80(?:[\0-\x1f]|$)|[\]}]|\((?:[cdil(INSVXU}]|$)|c[\w.]+\r?\n[A-Za-z_]")

_LATEST = datetime(9999, 1, 1, tzinfo=UTC).timestamp()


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
    found = {meaning: values[index] for meaning, index in labels.indexes(attributes).items()}
    if isinstance(key, str):  # An example is {"Mira": {"wins": 7, ...}}.
        found.setdefault(labels.NAME, key)
    if missing := [meaning for meaning in labels.REQUIRED if meaning not in found]:
        raise TransferError(labels.lacking(missing))
    readers: dict[str, Callable[[Any], object]] = {labels.NAME: _name, labels.CREATED: _created}
    for meaning, value in found.items():
        try:
            found[meaning] = readers.get(meaning, _count)(value)
        except (ValueError, OSError, OverflowError, TypeError, struct.error):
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
    return value if isinstance(value, str) else as_text(as_bytes(value))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_COUNT:  # With isinstance, True would pass.
        raise ValueError("not a count")
    return value


def _created(value: object) -> tuple[float | None, datetime | None]:
    """Seconds since 1970, and the time as written if it names no zone."""
    moment = _moment(value)
    if moment is None:
        return None, None
    seconds = moment.timestamp() if isinstance(moment, datetime) else moment
    if not 0 <= seconds < _LATEST:  # NaN is not in between either.
        raise ValueError("out of range")
    datetime.fromtimestamp(seconds)  # Windows gives up in the year 3001.
    return seconds, moment if isinstance(moment, datetime) and not moment.tzinfo else None


def _moment(value: Any) -> datetime | float | None:
    """Python programs pickle a time in all of these forms."""
    if type(value) in (float, int):
        return float(value)
    match value:
        case None | bytes():
            return None
        case str():
            with suppress(ValueError):
                return datetime.fromisoformat(value[:100])
            return None  # 01/02/2020 could be either of two days, and a player can do without.
        case Call("datetime.date", (packed,)):
            return datetime(*struct.unpack(">H2B", as_bytes(packed)))
        case Call("datetime.datetime", (packed, Call("datetime.timezone", (offset, *_)))):
            if not isinstance(offset, Call) or offset.name != "datetime.timedelta":
                raise ValueError("not a time zone")
            # Packing refuses an enormous number at once; timedelta would compute with it first.
            struct.pack("3i", *offset.args)
            return _datetime(packed, timezone(timedelta(*offset.args)))
        case Call("datetime.datetime", (packed, *_)):
            return _datetime(packed, None)
        case Call("time.struct_time", ((year, month, day, hour, minute, second, _, _, dst), extra)):
            offset = extra.get("tm_gmtoff") if isinstance(extra, dict) else None
            zone = None if offset is None else timezone(timedelta(seconds=offset))
            # When the clocks go back an hour comes twice, and the second is not summer time.
            fold = dst == 0
            second = min(second, 59)  # A datetime knows no leap seconds.
            return datetime(year, month, day, hour, minute, second, 0, zone, fold=fold)
    raise ValueError("not a time")


def _datetime(packed: object, zone: timezone | None) -> datetime:
    year, month, day, hour, minute, second, micro = struct.unpack(">H5B3s", as_bytes(packed))
    fold, month = divmod(month, 128)  # The top bit marks the second of two equal hours.
    return datetime(year, month, day, hour, minute, second, int.from_bytes(micro), zone, fold=fold)
