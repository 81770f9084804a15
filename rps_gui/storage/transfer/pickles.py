"""The players in a save of the classic game, which is a pickled list of its User objects."""

import stat
import struct
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any, NamedTuple

from rps_gui.game.opponent import DEFAULT_OPPONENT
from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.storage.save.connection import storable
from rps_gui.storage.transfer import inert_pickle
from rps_gui.storage.transfer.inert_pickle import Call, Global
from rps_gui.storage.transfer.player_data import PlayerData
from rps_gui.system.errors import TransferError

MAX_BYTES = 16 * 1024 * 1024
MAX_PLAYERS = 20_000

_LATEST = datetime(9999, 1, 1, tzinfo=UTC).timestamp()
_NOT_PLAYERS = "it holds something other than players"

# Each class with its private attributes, to which Python adds the name of the class.
_USER_CLASSES = {
    f"{module}.{cls}": [f"_{cls}__{a}" for a in ("username", "wins", "ties", "losses", "created")]
    for module in ("User", "user", "__main__")
    for cls in ("User", "user")
}
_RECONSTRUCTORS = ("copy_reg._reconstructor", "copyreg._reconstructor")
# None of these is ever called. The list only tells a saved game from some other pickle.
_ALLOWED = {
    *_USER_CLASSES,
    *_RECONSTRUCTORS,
    *(f"datetime.{name}" for name in ("datetime", "date", "timedelta", "timezone")),
    *(
        f"{module}.{name}"
        for module in ("__builtin__", "builtins")
        for name in ("object", "bytes", "bytearray", "set", "frozenset")
    ),
    "time.struct_time",
    "_codecs.encode",
}


class ClassicPlayer(NamedTuple):
    name: str  # exactly as in the file, so today's rules may forbid it
    score: Score
    created: float  # seconds since 1970


def read_classic(path: Path) -> list[ClassicPlayer]:
    """The file's players, or a TransferError whose message is a clause like "it is cut short"."""
    users = inert_pickle.load(_read_pickle(path), _ALLOWED)
    if not isinstance(users, list):
        raise TransferError("it does not hold a list of players")
    if len(users) > MAX_PLAYERS:
        raise TransferError(f"it holds more than {MAX_PLAYERS:,} players")
    players, letters = [], 0
    for user in users:
        players.append(_player(user))
        # A small file can give one enormous name to every player.
        letters += len(players[-1].name)
        if letters > MAX_BYTES:
            raise TransferError(inert_pickle.TOO_MUCH)
    return players


def as_player_data(player: ClassicPlayer) -> PlayerData:
    counts = player.score._asdict()
    original = storable(player.name[:1000])  # a classic name can hold anything
    row = {"name": player.name, "original_name": original, "created": player.created, **counts}
    return PlayerData(row, [{"opponent": DEFAULT_OPPONENT, **counts}])


def _read_pickle(path: Path) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # a pipe or a device could keep us waiting for ever
        raise TransferError("it is not an ordinary file")
    if status.st_size > MAX_BYTES:
        raise TransferError("it is larger than 16 MB")
    with path.open("rb") as file:
        data = file.read(status.st_size)
    if not data:
        raise TransferError("it is empty")
    if data.startswith(b"\xac\xed"):
        raise TransferError("it holds Java objects")
    if data[0] not in b"\x80(]}c":  # how pickles of collections and objects begin
        raise TransferError("it is not a saved game")
    return data


def _player(user: object) -> ClassicPlayer:
    if not isinstance(user, Call) or not isinstance(user.state, dict):
        raise TransferError(_NOT_PLAYERS)
    cls = user.name
    # Protocols 0 and 1 make an object through a helper that is given the class.
    if cls in _RECONSTRUCTORS and user.args and isinstance(user.args[0], Global):
        cls = user.args[0].name
    if cls not in _USER_CLASSES:
        raise TransferError(_NOT_PLAYERS)
    try:
        name, wins, ties, losses, created = [user.state[key] for key in _USER_CLASSES[cls]]
    except KeyError as missing:
        raise TransferError(f"a player in it lacks the attribute {missing}") from None
    score = Score(_count(wins), _count(ties), _count(losses))
    return ClassicPlayer(_name(name), score, _created(created))


def _name(value: object) -> str:
    if isinstance(value, str):
        return value
    try:
        data = _bytes(value)
    except ValueError:
        raise TransferError("a name in it is not text") from None
    # Python 2 stored what the terminal sent, without saying in which encoding.
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _count(value: object) -> int:
    if type(value) is not int:  # isinstance would let True through
        raise TransferError("a count in it is not a whole number")
    if not 0 <= value <= MAX_COUNT:
        raise TransferError(f"a count in it is {'negative' if value < 0 else 'too large'}")
    return value


def _created(value: object) -> float:
    try:
        seconds = _seconds(value)
        if 0 <= seconds < _LATEST:  # false for NaN too
            datetime.fromtimestamp(seconds)  # Windows gives up in the year 3001
            return seconds
    except (OSError, OverflowError, TypeError, ValueError, struct.error):
        pass
    raise TransferError("a creation time in it is not a usable date")


def _seconds(value: Any) -> float:
    """A time as seconds since 1970. One that names no time zone is taken as local."""
    if not isinstance(value, Call):
        if type(value) not in (float, int):
            raise TypeError("not a number")
        return float(value)
    match value.name, value.args:
        case "datetime.datetime", (packed,):
            return _datetime(packed, None).timestamp()
        case "datetime.datetime", (packed, Call("datetime.timezone", (offset, *_))):
            return _datetime(packed, timezone(_timedelta(offset))).timestamp()
        case "time.struct_time", ((year, month, day, hour, minute, second, _, _, dst), extra):
            offset = extra.get("tm_gmtoff") if isinstance(extra, dict) else None
            zone = None if offset is None else timezone(timedelta(seconds=offset))
            # When the clocks go back an hour comes twice, and the second is not summer time.
            fold = dst == 0
            second = min(second, 59)  # datetime knows no leap seconds
            return datetime(year, month, day, hour, minute, second, 0, zone, fold=fold).timestamp()
    raise ValueError("not a time")


def _datetime(packed: object, zone: timezone | None) -> datetime:
    year, month, day, hour, minute, second, micro = struct.unpack(">H5B3s", _bytes(packed))
    fold, month = divmod(month, 128)  # the top bit marks the second of two equal hours
    return datetime(year, month, day, hour, minute, second, int.from_bytes(micro), zone, fold=fold)


def _timedelta(value: object) -> timedelta:
    if isinstance(value, Call) and value.name == "datetime.timedelta":
        days, seconds, microseconds = value.args
        # Packing refuses an enormous number at once; timedelta would compute with it first.
        struct.pack("3i", days, seconds, microseconds)
        return timedelta(days, seconds, microseconds)
    raise ValueError("not a timedelta")


def _bytes(value: object) -> bytes:
    if isinstance(value, bytes):
        return value
    if isinstance(value, Call) and value.name == "_codecs.encode":  # Python 3, protocols 0 to 2
        text, encoding = value.args
        if isinstance(text, str) and encoding == "latin1":
            return text.encode("latin-1")
    raise ValueError("not bytes")
