"""Reads a pickle without running it.

A pickle is a small program for a stack machine, and `pickle.load` would import and call whatever
it names. This machine only takes notes: where the program asks for a call, it leaves a `Call`.
`pickletools` in the standard library describes every opcode.
"""

import codecs
import io
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rps_gui.storage.transfer.refusals import CUT_SHORT, DAMAGED, TOO_MUCH
from rps_gui.system.errors import TransferError

# A file can hold millions of opcodes. This many take under a second, and are enough for
# 10,000 players in the wordiest form.
MAX_STEPS = 620_000
MAX_WORD = 100  # This limits a number written in digits, and a name in the program.

_UNKNOWN_ESCAPE = re.compile(rb"\\[^'nrtx]")


@dataclass(slots=True)
class Global:
    """A class or function that the file names, such as "datetime.datetime"."""

    name: str


@dataclass(slots=True)
class Call:
    """An object that the file asks for: `name(*args)`, and what it would then put into it."""

    name: str
    args: tuple[Any, ...]
    state: Any = None  # These are its attributes.
    elements: list[Any] = field(default_factory=list)  # A kind of list has these.
    items: dict[object, Any] = field(default_factory=dict)  # A kind of dict has these.


def load(data: bytes) -> list[Any]:
    """The value of each pickle in `data`; mostly there is one. Python 2's str comes as bytes."""
    if re.match(rb"[(c][\w.]+\r\n", data) and data.count(b"\n") == data.count(b"\r\n"):
        data = data.replace(b"\r\n", b"\n")  # Protocol 0 was written in text mode on Windows.
    machine = _Machine(data)
    end = len(data.rstrip())
    try:
        values = [machine.run()]
        while machine.file.tell() < end:
            values.append(machine.run())
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError, struct.error):
        # An unknown opcode, an empty stack, a bad number... Reading past the end ends up here too:
        # it gives too few bytes and then no opcode. That is faster than checking every read.
        raise TransferError(DAMAGED if machine.file.read(1) else CUT_SHORT) from None
    return values


def as_bytes(value: object) -> bytes:
    match value:
        case bytes():
            return value
        case Call("_codecs.encode", (str() as text, "latin1")):  # Python 3, protocols 0 to 2
            return text.encode("latin-1")
    raise ValueError("not bytes")


def as_text(data: bytes) -> str:
    """Python 2 stored what the terminal sent, without saying in which encoding."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


class _Machine:
    def __init__(self, data: bytes) -> None:
        self.file = io.BytesIO(data)
        self.stack: list[Any] = []
        self.marks: list[int] = []  # Each unfinished group of items starts at a mark on the stack.
        self.memo: dict[int, Any] = {}  # The program will use these values again.
        self.steps_left = MAX_STEPS
        self.values = self.value_opcodes()
        self.actions = self.action_opcodes()

    def run(self) -> Any:
        """Read one pickle, up to its full stop."""
        self.memo.clear()
        values = self.values
        actions = self.actions
        read = self.file.read
        push = self.stack.append
        while (opcode := read(1)) != b".":
            if opcode in values:
                push(values[opcode]())
            else:
                actions[opcode]()
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TransferError(TOO_MUCH)
        if len(self.stack) != 1 or self.marks:
            raise TransferError(DAMAGED)
        return self.stack.pop()

    def value_opcodes(self) -> dict[bytes, Callable[[], object]]:
        """The opcodes that put one value on the stack."""
        read = self.file.read
        line = self.file.readline
        number = self.number
        pop = self.stack.pop
        return {
            b"N": lambda: None,
            b"\x88": lambda: True,
            b"\x89": lambda: False,
            b"I": self.int_or_bool,
            b"L": lambda: int(line(MAX_WORD).removesuffix(b"L\n")),
            b"K": lambda: read(1)[0],
            b"M": lambda: number(2),
            b"J": lambda: int.from_bytes(read(4), "little", signed=True),
            b"\x8a": lambda: int.from_bytes(read(read(1)[0]), "little", signed=True),
            b"\x8b": lambda: int.from_bytes(read(number(4)), "little", signed=True),
            b"F": self.float_in_digits,
            b"G": lambda: struct.unpack(">d", read(8))[0],
            # Bytes
            b"S": self.quoted_bytes,
            b"U": lambda: read(read(1)[0]),
            b"C": lambda: read(read(1)[0]),
            b"T": lambda: read(number(4)),
            b"B": lambda: read(number(4)),
            b"\x8e": lambda: read(number(8)),
            b"\x96": lambda: read(number(8)),
            # Text
            b"V": lambda: codecs.raw_unicode_escape_decode(line()[:-1])[0],
            b"\x8c": lambda: self.text(read(1)[0]),
            b"X": lambda: self.text(number(4)),
            b"\x8d": lambda: self.text(number(8)),
            # Collections. Sets become lists, because hashing a crafted value can take for ever.
            b")": tuple,
            b"t": lambda: tuple(self.pop_group()),
            b"\x85": lambda: (pop(),),
            b"\x86": lambda: (pop(-2), pop()),
            b"\x87": lambda: (pop(-3), pop(-2), pop()),
            b"]": list,
            b"\x8f": list,
            b"l": self.pop_group,
            b"\x91": self.pop_group,
            b"}": dict,
            b"d": lambda: _items(self.pop_group()),
            # Values used before
            b"2": lambda: self.stack[-1],
            b"g": lambda: self.memo[int(line(MAX_WORD))],
            b"h": lambda: self.memo[read(1)[0]],
            b"j": lambda: self.memo[number(4)],
            # Classes and objects
            b"c": self.global_from_lines,
            b"\x93": lambda: self.find_global(pop(-2), pop()),
            b"R": lambda: _call(pop(-2), pop()),
            b"\x81": lambda: _call(pop(-2), pop()),
            b"\x92": lambda: _call(pop(-3), pop(-2), pop()),
            b"i": lambda: _call(self.global_from_lines(), tuple(self.pop_group())),
            b"o": self.old_style_object,
        }

    def action_opcodes(self) -> dict[bytes, Callable[[], object]]:
        """The opcodes that do something else."""
        read = self.file.read
        line = self.file.readline
        pop = self.stack.pop
        return {
            b"\x80": self.check_protocol,
            b"\x95": lambda: read(8),  # The size of a frame is only a hint for buffering.
            b"(": lambda: self.marks.append(len(self.stack)),
            b"0": pop,
            b"1": self.pop_group,
            b"p": lambda: self.remember(int(line(MAX_WORD))),
            b"q": lambda: self.remember(read(1)[0]),
            b"r": lambda: self.remember(int.from_bytes(read(4), "little")),
            b"\x94": lambda: self.remember(len(self.memo)),
            b"a": lambda: self.extend([pop()]),
            b"e": lambda: self.extend(self.pop_group()),
            b"\x90": lambda: self.extend(self.pop_group()),
            b"s": lambda: self.update([pop(-2), pop()]),
            b"u": lambda: self.update(self.pop_group()),
            b"b": lambda: self.set_state(pop()),
        }

    def number(self, size: int) -> int:
        return int.from_bytes(self.file.read(size), "little")

    def int_or_bool(self) -> int:
        digits = self.file.readline(MAX_WORD)
        return digits == b"01\n" if digits in (b"00\n", b"01\n") else int(digits)

    def float_in_digits(self) -> float:
        self.spend(1)
        return float(self.file.readline(MAX_WORD))

    def quoted_bytes(self) -> bytes:
        line = self.file.readline()
        if line[:1] + line[-2:] not in (b"''\n", b'""\n'):
            raise ValueError("no quotes")
        self.spend(3 + len(line) // 16)
        # The decoder would print a warning about an escape that Python 2 never wrote.
        if _UNKNOWN_ESCAPE.search(line.replace(b"\\\\", b"")):
            raise ValueError("unknown escape")
        return codecs.escape_decode(line[1:-2])[0]

    def text(self, size: int) -> str:
        data = self.file.read(size)
        try:
            return data.decode()
        except UnicodeDecodeError:
            self.spend(3 + size)
            return data.decode(errors="surrogatepass")  # Pickle can write half a character.

    def spend(self, steps: int) -> None:
        """Charge extra for slow work, before it is done."""
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TransferError(TOO_MUCH)

    def check_protocol(self) -> None:
        if self.number(1) > 5:
            raise TransferError(DAMAGED)

    def pop_group(self) -> list[Any]:
        start = self.marks.pop()
        items = self.stack[start:]
        del self.stack[start:]
        return items

    def remember(self, index: int) -> None:
        if not 0 <= index <= len(self.memo) + 1:  # Pickle counts from 0, and cPickle from 1.
            raise ValueError("memo index out of order")
        self.memo[index] = self.stack[-1]

    def extend(self, items: list[Any]) -> None:
        top = self.stack[-1]
        (top.elements if isinstance(top, Call) else top).extend(items)

    def update(self, items: list[Any]) -> None:
        top = self.stack[-1]
        (top.items if isinstance(top, Call) else top).update(_items(items))

    def set_state(self, state: Any) -> None:
        self.stack[-1].state = state

    def global_from_lines(self) -> Global:
        module = self.file.readline()
        name = self.file.readline()
        if not name.endswith(b"\n"):
            raise ValueError("half a name")
        return self.find_global(module[:-1].decode(), name[:-1].decode())

    def find_global(self, module: str, name: str) -> Global:
        self.spend(4)
        return Global(module[:MAX_WORD] + "." + name[:MAX_WORD])

    def old_style_object(self) -> Call:
        cls, *args = self.pop_group()
        return _call(cls, tuple(args))


def _call(function: object, args: object, _keywords: object = None) -> Call:
    if not isinstance(function, Global | Call) or not isinstance(args, tuple):
        raise TypeError("not a call")
    return Call(function.name, args)


def _items(keys_and_values: list[Any]) -> dict[object, Any]:
    """Pair them up. A key that is no short text gets a stand-in, as its hash could take long."""
    items: dict[object, Any] = {}
    for index in range(0, len(keys_and_values), 2):
        key = keys_and_values[index]
        value = keys_and_values[index + 1]
        if not isinstance(key, str | bytes) or len(key) > MAX_WORD:
            key = object()
        items[as_text(key) if isinstance(key, bytes) else key] = value
    return items
