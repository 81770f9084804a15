"""A creation time, in the forms in which Python programs pickle one."""

import struct
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from rps_gui.storage.transfer.foreign.inert_pickle import Call, as_bytes

_LATEST = datetime(9999, 1, 1, tzinfo=UTC).timestamp()


def read(value: object) -> tuple[float | None, datetime | None]:
    """Seconds since 1970, and the time as written if it names no zone. ValueError if unusable."""
    try:
        moment = _moment(value)
        if moment is None:
            return None, None
        seconds = moment.timestamp() if isinstance(moment, datetime) else moment
        if not 0 <= seconds < _LATEST:  # NaN is not in between either.
            raise ValueError("out of range")
        datetime.fromtimestamp(seconds)  # Windows gives up in the year 3001.
    except (OSError, OverflowError, TypeError, struct.error) as error:
        raise ValueError("not a time") from error
    if isinstance(moment, datetime) and not moment.tzinfo:
        return seconds, moment
    return seconds, None


def _moment(value: Any) -> datetime | float | None:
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
            return _datetime(packed, timezone(_timedelta(offset)))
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


def _timedelta(value: object) -> timedelta:
    if isinstance(value, Call) and value.name == "datetime.timedelta":
        days, seconds, microseconds = value.args
        # Packing refuses an enormous number at once; timedelta would compute with it first.
        struct.pack("3i", days, seconds, microseconds)
        return timedelta(days, seconds, microseconds)
    raise ValueError("not a timedelta")
